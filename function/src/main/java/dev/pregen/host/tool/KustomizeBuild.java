package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.gitops.kustomize.RemoteParts;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Builds a kustomization with kustomize, or else with the copy of it in kubectl. */
record KustomizeBuild(BuildRunner runner) {
    static final String UNRESTRICTED = "--load-restrictor=LoadRestrictionsNone";

    Manifests run(Buildable.Overlay overlay) {
        KustomizeGraph graph = overlay.graph();
        UserPath folder = graph.folder();
        Program program = program(folder.name(), folder.at());
        // Without all its kustomizations, pregen cannot tell which files the build reads.
        if (!graph.unreadable().isEmpty()) {
            throw new Problem(graph.unreadable());
        }
        // A component is not built on its own: it counts where a kustomization lists it.
        if (graph.edited().isEmpty() && graph.isComponent(folder.real())) {
            return Manifests.NONE;
        }
        Map<UserPath, Mapping> edited = new LinkedHashMap<>();
        graph.edited().ifPresent(first -> edited.put(graph.layers().get(0).file(), first));
        if (overlay.lacksParts()) {
            edited.putAll(RemoteParts.leftOut(graph));
        }
        // kustomize puts the charts that it fetches beside the kustomization.
        boolean inView = !edited.isEmpty() || !graph.outputs().isEmpty() || graph.hasCharts();
        // kustomize itself takes a base from anywhere, and without its load restriction any file.
        for (UserPath named : graph.named()) {
            if (inView || Files.exists(named.path())) {
                (graph.mayBeValue(named) ? named.with(named.path(), "this entry") : named).requireInside();
            }
        }
        String title = titleOf(graph);
        Path path = inView ? RepositoryView.write(runner.scratch().folder(), graph, edited) : folder.real();
        if (overlay.helm().isPresent() && runner.find("helm").isEmpty()) {
            throw BuildRunner.missing("helm", folder.name(), folder.at());
        }
        Program.Ending ending = start(program, path, flags(overlay), title, folder.at());
        Manifests listed = listed(graph);
        if (!ending.succeeded()) {
            List<String> command = new ArrayList<>(overlay.command());
            if (command.isEmpty()) {
                command.add(String.valueOf(program.file().getFileName()));
                command.addAll(arguments(program, flags(overlay), folder.name()));
                command.removeIf(argument -> argument.startsWith("--helm-api-versions="));
            }
            List<String> causes = BuildErrors.causes(ending.err(), files(graph));
            List<Diagnostic> problems = new ArrayList<>(listed.problems());
            problems.add(BuildRunner.failed(title, folder.at(), ending, causes, command, hint(overlay, ending.err())));
            throw new Problem(problems);
        }
        return withOriginals(printed(title, ending), listed);
    }

    Manifests run(Buildable.Patched patched) {
        Resource owner = patched.owner();
        String title = "kustomize build for " + owner.id();

        Path folder = runner.scratch().folder();
        ScratchFolder.write(
                folder.resolve("objects.yaml"),
                patched.objects().stream()
                        .map(Yaml::writeAsSpelt)
                        .collect(Collectors.joining("---\n"))
                        .getBytes(UTF_8));
        ScratchFolder.write(
                folder.resolve(Kustomizations.FILE_NAME),
                patched.edits().with("resources", Sequence.ofTexts(List.of("objects.yaml"))));
        Program.Ending ending = start(program(owner.id().toString(), owner.at()), folder, List.of(), title, owner.at());
        if (!ending.succeeded()) {
            List<String> causes = BuildErrors.causes(ending.err(), Map.of());
            throw new Problem(BuildRunner.failed(title, owner.at(), ending, causes, List.of(), "mend its patches"));
        }
        return printed(title, ending);
    }

    static String titleOf(KustomizeGraph graph) {
        return "kustomize build " + graph.folder().name();
    }

    Program.Ending start(Program program, Path folder, List<String> flags, String title, Position at) {
        return runner.run(program, arguments(program, flags, folder.toString()), title, at);
    }

    Program program(String what, Position at) {
        return runner.find("kustomize")
                .or(() -> runner.find("kubectl"))
                .orElseThrow(() -> BuildRunner.missing("kustomize", what, at));
    }

    private static List<String> arguments(Program program, List<String> flags, String folder) {
        List<String> arguments = new ArrayList<>(List.of(program.file().endsWith("kubectl") ? "kustomize" : "build"));
        arguments.addAll(flags);
        arguments.add(folder);
        return arguments;
    }

    private static List<String> flags(Buildable.Overlay overlay) {
        List<String> flags = new ArrayList<>(overlay.unrestricted() ? List.of(UNRESTRICTED) : List.of());
        overlay.helm()
                .ifPresent(cluster -> flags.addAll(List.of(
                        "--enable-helm",
                        "--helm-kube-version=" + cluster.version(),
                        "--helm-api-versions=" + String.join(",", cluster.apiVersions()))));
        return flags;
    }

    private static Manifests printed(String title, Program.Ending ending) {
        Source printed = Source.decode(title, ending.out());
        printed.setOrigins(offset -> Optional.of(title));
        return new Manifests(BuildRunner.manifests(printed), List.of(), List.of());
    }

    /**
     * What the files under {@code resources} hold. kustomize passes over an empty one without a word. What pregen finds
     * wrong with them matters only if kustomize fails too.
     */
    static Manifests listed(KustomizeGraph graph) {
        List<Manifests> all = new ArrayList<>(List.of(new Manifests(List.of(), List.of(), graph.passedOver())));
        graph.resourceFiles().values().forEach(file -> all.add(Manifests.read(file.onDisk(), file.source(), false)));
        return Manifests.joined(all);
    }

    /** kustomize names a file by its whole path, or in quotes as the kustomization does. */
    private static Map<String, UserPath> files(KustomizeGraph graph) {
        Map<String, UserPath> files = new HashMap<>();
        for (UserPath file : graph.named().stream()
                .skip(1)
                .filter(path -> !graph.mayBeValue(path))
                .toList()) {
            files.put(file.real().toString(), file);
            for (KustomizeGraph.Layer layer : graph.layers()) {
                if (layer.document().at().source().equals(file.at().source())) {
                    files.put("'" + layer.folder().path().relativize(file.path()) + "'", file);
                }
            }
        }
        return files;
    }

    private static String hint(Buildable.Overlay overlay, String said) {
        KustomizeGraph graph = overlay.graph();
        if (graph.hasCharts() && overlay.helm().isEmpty()) {
            return "Flux builds no helmCharts: use a HelmRelease";
        } else if (said.contains(BuildErrors.PLUGINS)) {
            return "pregen runs kustomize without plugins, so pipe its output into pregen";
        } else if (!overlay.unrestricted() && said.contains("is not in or below")) {
            return "if Flux applies this folder, set --applier flux (option applier)";
        } else if (!graph.remote().isEmpty()) {
            return overlay.offline()
                    ? "it may need its remote parts, which option offline leaves out"
                    : "if kustomize cannot fetch its remote parts here, leave them out with --offline (option offline)";
        }
        return !graph.outputs().isEmpty() && has(graph, "patches", "patchesStrategicMerge", "replacements")
                ? "the build sees the output folder empty, so a patch of a generated object needs target: {kind, name, namespace}"
                : "";
    }

    private static boolean has(KustomizeGraph graph, String... lists) {
        return graph.layers().stream()
                .anyMatch(layer ->
                        !KustomizeFields.entries(layer.document(), lists).isEmpty());
    }

    /**
     * An object that the build left as it was is taken from its file, so that messages can give its line. So are those
     * marked local-config: kustomize does not print them, and a policy that is not to be applied is often one.
     */
    static Manifests withOriginals(Manifests built, Manifests listed) {
        Map<ResourceId, Manifests.Entry> originals = new LinkedHashMap<>();
        listed.entries().forEach(entry -> originals.putIfAbsent(entry.resource().id(), entry));
        List<Manifests.Entry> entries = new ArrayList<>();
        Set<ResourceId> printed = new HashSet<>();
        for (Manifests.Entry entry : built.entries()) {
            Resource resource = entry.resource();
            Manifests.Entry original = originals.get(resource.id());
            entries.add(original != null && original.resource().body().equals(resource.body()) ? original : entry);
            printed.add(resource.id());
        }
        for (Manifests.Entry original : originals.values()) {
            if (original.resource().isLocalConfig()
                    && !printed.contains(original.resource().id())) {
                entries.add(original);
            }
        }
        return new Manifests(entries, List.of(), listed.passedOver());
    }
}
