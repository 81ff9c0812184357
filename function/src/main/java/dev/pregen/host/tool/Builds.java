package dev.pregen.host.tool;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.process.Progress;
import dev.pregen.tree.Manifests;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Builds with kustomize and Helm: each thing once, and as many at a time as there are processors. */
public final class Builds {
    private final Map<List<Object>, Manifests> built = new HashMap<>();
    private final Map<List<Object>, Buildable> wanted = new LinkedHashMap<>();
    private final RemoteCharts remoteCharts = new RemoteCharts();
    private @Nullable Manifests timedOut;

    /** The manifests, or why there are none. Nothing if it has not been built yet: then the next {@link #run} builds it. */
    public Optional<Manifests> result(Buildable buildable) {
        List<Object> key = buildable.key();
        Manifests manifests = built.get(key);
        if (manifests == null) {
            wanted.putIfAbsent(key, buildable);
        }
        return Optional.ofNullable(manifests);
    }

    /** Builds what has been asked for, each for at most so many seconds. Once one takes longer, the rest share its error. */
    public void run(int seconds, ProcessContext process) {
        int threads = Math.max(2, Runtime.getRuntime().availableProcessors());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (Progress progress = new Progress(process)) {
            CompletionService<Map<List<Object>, Manifests>> ended = new ExecutorCompletionService<>(pool);
            List<List<Buildable>> groups = timedOut == null ? groups(threads) : List.of();
            for (List<Buildable> group : groups) {
                Path place = placeOf(group.get(0));
                var unused = ended.submit(() -> build(group, seconds, place, process));
            }
            for (int i = 0; i < groups.size() && timedOut == null; i++) {
                progress.timed("waiting for a build", () -> next(ended)).forEach((key, manifests) -> {
                    built.put(key, manifests);
                    timedOut = isTimedOut(manifests) ? manifests : timedOut;
                    progress.step("builds done, of " + wanted.size());
                });
            }
            Manifests failure = timedOut;
            if (failure != null) {
                wanted.keySet().forEach(key -> built.putIfAbsent(key, failure));
            }
            wanted.clear();
        } finally {
            pool.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(pool);
        }
    }

    private static <T> T next(CompletionService<T> ended) {
        try {
            return ended.take().get();
        } catch (ExecutionException failed) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(failed.getCause(), failed));
            throw new IllegalStateException(failed);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(cancelled);
        }
    }

    private static boolean isTimedOut(Manifests manifests) {
        return manifests.problems().stream().anyMatch(problem -> problem.code() == InputCode.BUILD_TIMED_OUT);
    }

    /** The folder that is built, or the nearest one above it that is on the disk. */
    private static Path placeOf(Buildable buildable) {
        Path folder = buildable.place().onDisk().real();
        while (!Files.isDirectory(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        return folder;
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

    private Map<List<Object>, Manifests> build(List<Buildable> group, int seconds, Path place, ProcessContext process) {
        try (ScratchFolder scratch = new ScratchFolder(process)) {
            BuildRunner runner = new BuildRunner(process, scratch, seconds, place);
            Map<List<Object>, Manifests> built = group.size() > 1 ? KustomizeBatch.run(group, runner) : new HashMap<>();
            for (Buildable buildable : group) {
                if (Thread.currentThread().isInterrupted()
                        || isTimedOut(built.computeIfAbsent(buildable.key(), key -> build(buildable, runner)))) {
                    break;
                }
            }
            return built;
        }
    }

    private Manifests build(Buildable buildable, BuildRunner runner) {
        return Manifests.attempt(() -> {
            if (buildable instanceof Buildable.Chart chart) {
                return RandomBuilds.of(chart, () -> HelmBuild.run(chart, runner, remoteCharts));
            }
            return buildable instanceof Buildable.Patched patched
                    ? RandomBuilds.patched(patched, new KustomizeBuild(runner).run(patched))
                    : RandomBuilds.of(
                            (Buildable.Overlay) buildable,
                            () -> new KustomizeBuild(runner).run((Buildable.Overlay) buildable));
        });
    }
}
