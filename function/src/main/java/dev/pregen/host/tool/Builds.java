package dev.pregen.host.tool;

import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.process.Progress;
import dev.pregen.tree.Manifests;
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
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.max(2, Runtime.getRuntime().availableProcessors()));
        try (ScratchFolder scratch = new ScratchFolder();
                Progress progress = new Progress(process)) {
            BuildRunner runner = new BuildRunner(process, scratch, seconds);
            Map<List<Object>, CompletableFuture<Manifests>> started = new LinkedHashMap<>();
            wanted.forEach((key, buildable) ->
                    started.put(key, CompletableFuture.supplyAsync(() -> build(buildable, runner), pool)));

            for (Map.Entry<List<Object>, CompletableFuture<Manifests>> build : started.entrySet()) {
                built.put(build.getKey(), progress.timed("waiting for a build", build.getValue()::join));
                progress.step("builds done, of " + started.size());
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

    private static Manifests build(Buildable buildable, BuildRunner runner) {
        return Manifests.attempt(() -> {
            if (buildable instanceof Buildable.Chart chart) {
                return HelmBuild.run(chart.files(), chart.release(), runner);
            }
            return buildable instanceof Buildable.Overlay overlay
                    ? new KustomizeBuild(runner).run(overlay)
                    : new KustomizeBuild(runner).run((Buildable.Patched) buildable);
        });
    }
}
