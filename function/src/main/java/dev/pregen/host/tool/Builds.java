package dev.pregen.host.tool;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.YamlException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Builds folders with kustomize and Helm: each once, and as many at a time as there are processors. */
public final class Builds {
    private Builds() {}

    /**
     * The manifests of each folder, by its {@linkplain Buildable#key key}.
     *
     * @param outs the output folders, which a build sees empty
     * @param seconds how long one build may take
     * @throws Problem with every build that failed
     */
    public static Map<List<Object>, Manifests> run(
            List<Buildable> folders, Set<Path> outs, int seconds, ProcessContext process) {
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.max(2, Runtime.getRuntime().availableProcessors()));
        try (ScratchFolder scratch = new ScratchFolder()) {
            BuildRunner runner = new BuildRunner(process, scratch, seconds);
            KustomizeBuild kustomize = new KustomizeBuild(runner, new RepositoryView(scratch, outs), outs);
            Map<List<Object>, CompletableFuture<Manifests>> started = new LinkedHashMap<>();
            for (Buildable folder : folders) {
                started.computeIfAbsent(
                        folder.key(),
                        key -> CompletableFuture.supplyAsync(
                                () -> folder.release().isPresent()
                                        ? HelmBuild.run(
                                                folder.folder(),
                                                folder.release().get(),
                                                runner)
                                        : kustomize.run(folder),
                                pool));
            }
            return await(started);
        } finally {
            pool.shutdownNow();
        }
    }

    private static Map<List<Object>, Manifests> await(Map<List<Object>, CompletableFuture<Manifests>> started) {
        Map<List<Object>, Manifests> built = new HashMap<>();
        List<Diagnostic> failures = new ArrayList<>();
        started.forEach((key, build) -> {
            try {
                built.put(key, build.join());
            } catch (CompletionException failed) {
                if (failed.getCause() instanceof Problem problem) {
                    failures.addAll(problem.diagnostics());
                } else if (failed.getCause() instanceof YamlException unreadable) {
                    failures.add(Diagnostic.of(unreadable));
                } else if (failed.getCause() instanceof Error error) {
                    throw error;
                } else {
                    throw failed;
                }
            }
        });
        if (!failures.isEmpty()) {
            throw new Problem(failures.stream().distinct().toList());
        }
        return built;
    }
}
