package dev.pregen.host.tool;

import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.process.Progress;
import dev.pregen.tree.Manifests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Builds with kustomize and Helm: each thing once, and as many at a time as there are processors. */
public final class Builds {
    private final Map<List<Object>, Manifests> built = new HashMap<>();
    private final Map<List<Object>, Buildable> wanted = new LinkedHashMap<>();
 private final RemoteCharts remoteCharts = new RemoteCharts();

    /** The manifests, or why there are none. Nothing if it has not been built yet: then the next {@link #run} builds it. */
    public Optional<Manifests> result(Buildable buildable) {
        List<Object> key = buildable.key();
        Manifests manifests = built.get(key);
        if (manifests == null) {
            wanted.putIfAbsent(key, buildable);
        }
        return Optional.ofNullable(manifests);
    }

    /** Builds what has been asked for, each for at most so many seconds. */
    public void run(int seconds, ProcessContext process) {
        int threads = Math.max(2, Runtime.getRuntime().availableProcessors());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (Progress progress = new Progress(process)) {
            List<CompletableFuture<Map<List<Object>, Manifests>>> started = groups(threads).stream()
                    .map(group -> CompletableFuture.supplyAsync(() -> build(group, seconds, process), pool))
                    .toList();
            for (CompletableFuture<Map<List<Object>, Manifests>> group : started) {
                progress.timed("waiting for a build", group::join).forEach((key, manifests) -> {
                    built.put(key, manifests);
                    progress.step("builds done, of " + wanted.size());
                });
            }
            wanted.clear();
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed;
        } finally {
            pool.shutdownNow();
        }
    }

    /** Batches that keep every thread busy, and the rest one by one. */
    private List<List<Buildable>> groups(int threads) {
        List<List<Buildable>> groups = new ArrayList<>();
        List<Buildable> together = new ArrayList<>();
        for (Buildable buildable : wanted.values()) {
            if (KustomizeBatch.takes(buildable)) {
                together.add(buildable);
            } else {
                groups.add(List.of(buildable));
            }
        }
        int size = Math.min(KustomizeBatch.LARGEST, (together.size() + threads - 1) / threads);
        for (int start = 0; start < together.size(); start += size) {
            groups.add(together.subList(start, Math.min(start + size, together.size())));
        }
        return groups;
    }

    private Map<List<Object>, Manifests> build(List<Buildable> group, int seconds, ProcessContext process) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            BuildRunner runner = new BuildRunner(process, scratch, seconds);
            Map<List<Object>, Manifests> built = group.size() > 1 ? KustomizeBatch.run(group, runner) : new HashMap<>();
            group.forEach(buildable -> built.computeIfAbsent(buildable.key(), key -> build(buildable, runner)));
            return built;
        }
    }

    private Manifests build(Buildable buildable, BuildRunner runner) {
        return Manifests.attempt(() -> {
            if (buildable instanceof Buildable.Chart chart) {
                return HelmBuild.run(chart, runner, remoteCharts);
            }
            return buildable instanceof Buildable.Overlay overlay
                    ? new KustomizeBuild(runner).run(overlay)
                    : new KustomizeBuild(runner).run((Buildable.Patched) buildable);
        });
    }
}
