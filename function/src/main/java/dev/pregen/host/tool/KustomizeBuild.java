package dev.pregen.host.tool;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Source;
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

/** Builds a kustomization with kustomize, or else with the copy of it in kubectl. */
record KustomizeBuild(BuildRunner runner, RepositoryView view, Set<Path> outs) {
    Manifests run(Buildable buildable) {
        UserPath folder = buildable.folder();
        Optional<Program> kustomize = runner.find("kustomize");
        Program program =
                kustomize.or(() -> runner.find("kubectl")).orElseThrow(() -> BuildRunner.missing("kustomize", folder));
        KustomizeGraph graph = new KustomizeGraph(folder, outs);
        // Without all its kustomizations, pregen cannot tell which files the build reads.
        if (!graph.unreadable().isEmpty()) {
            throw new Problem(graph.unreadable());
        }
        // A component is not built on its own: it counts where a kustomization lists it.
        if (graph.layers().stream()
                .limit(1)
                .anyMatch(layer -> layer.document().text("kind").equals("Component"))) {
            return Manifests.NONE;
        }
        // kustomize itself takes a base from anywhere, and without its load restriction any file.
        for (UserPath named : graph.named()) {
            if (Files.exists(named.path())) {
                named.requireInside();
            }
        }
        boolean inView = view.isNeededFor(graph);
        if (inView) {
            view.add(graph);
        }
        List<String> arguments = new ArrayList<>(List.of(kustomize.isPresent() ? "build" : "kustomize"));
        if (buildable.unrestricted()) {
            arguments.add("--load-restrictor=LoadRestrictionsNone");
        }
        List<String> command = new ArrayList<>(List.of(kustomize.isPresent() ? "kustomize" : "kubectl"));
        command.addAll(arguments);
        command.add(folder.name());
        arguments.add((inView ? view.of(folder.real()) : folder.real()).toString());

        String title = "kustomize build " + folder.name();
        Program.Ending ending = runner.run(program, arguments, title, folder);
        Manifests listed = listed(graph);
        if (!ending.succeeded()) {
            List<String> causes = BuildErrors.causes(ending.err(), files(graph));
            List<Diagnostic> problems = new ArrayList<>(listed.problems());
            problems.add(BuildRunner.failed(title, folder, ending, causes, command, hint(graph, inView)));
            throw new Problem(problems);
        }
        Source printed = Source.decode(title, ending.out());
        printed.setOrigins(offset -> Optional.of(title));
        return new Manifests(
                withOriginals(BuildRunner.manifests(printed), listed.entries()), List.of(), listed.passedOver());
    }

    /**
     * What the files under {@code resources} hold. kustomize passes over an empty one without a word. What pregen finds
     * wrong with them matters only if kustomize fails too.
     */
    private static Manifests listed(KustomizeGraph graph) {
        Manifests all = new Manifests(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(graph.passedOver()));
        for (UserPath file : graph.resourceFiles().values()) {
            Manifests own = Manifests.read(file, file.source(), false);
            all.entries().addAll(own.entries());
            all.problems().addAll(own.problems());
            all.passedOver().addAll(own.passedOver());
        }
        return all;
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

    private static String hint(KustomizeGraph graph, boolean inView) {
        if (has(graph, "helmCharts", "generators", "transformers")) {
            return "pregen runs kustomize without Helm and without plugins; if it needs them, pipe its output into pregen";
        }
        return inView && has(graph, "patches", "patchesStrategicMerge", "replacements")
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
    private static List<Manifests.Entry> withOriginals(List<Manifests.Entry> built, List<Manifests.Entry> listed) {
        Map<ResourceId, Manifests.Entry> originals = new LinkedHashMap<>();
        listed.forEach(entry -> originals.putIfAbsent(entry.resource().id(), entry));
        List<Manifests.Entry> entries = new ArrayList<>();
        Set<ResourceId> printed = new HashSet<>();
        for (Manifests.Entry entry : built) {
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
        return entries;
    }
}
