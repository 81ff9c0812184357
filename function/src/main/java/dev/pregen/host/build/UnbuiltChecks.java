package dev.pregen.host.build;

import dev.pregen.config.PolicyKinds;
import dev.pregen.config.ResourceFilters;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.host.input.PassedOver;
import dev.pregen.host.input.ReadingRules;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.output.Kustomizations;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/** For folders that are read as files: finds the kustomizations that would show a rule something else. */
public final class UnbuiltChecks {
    private static final String HINT = "let kustomize build the folder: leave out --no-build (option build)";

    private final Map<Path, KustomizeGraph> graphs = new HashMap<>();
    private final List<UserPath> folders = new ArrayList<>();
    private final Set<Path> listed = new HashSet<>();
    private final Set<Path> patches = new HashSet<>();
    private final Set<PassedOver> passedOver = new LinkedHashSet<>();
    private final Set<Path> outs;
    private final ReadingRules rules;

    /** @param found the folders that have a kustomization */
    UnbuiltChecks(List<UserPath> found, Set<Path> outs, ReadingRules rules) {
        this.outs = outs;
        this.rules = rules;
        for (UserPath folder : found) {
            KustomizeGraph graph = new KustomizeGraph(folder, outs);
            passedOver.addAll(graph.passedOver());
            if (!graph.layers().isEmpty()
                    && !Kustomizations.isOurs(graph.layers().get(0).document())
                    && graphs.put(folder.real(), graph) == null) {
                folders.add(folder);
                listed.addAll(graph.resourceFiles().keySet());
                patches.addAll(graph.patchFiles());
            }
        }
        patches.removeAll(listed);
    }

    /** The files that are listed as patches, and so are no resources. */
    Set<Path> patchFiles() {
        return patches;
    }

    /** @param read the resources and the context, by the file that they were read from */
    List<Diagnostic> warnings(Run run, Map<Path, List<Resource>> read) {
        List<Rule> running = run.rules();
        BiPredicate<String, GroupKind> watched =
                (apiVersion, type) -> running.stream().anyMatch(rule -> rule.watches(apiVersion, type));
        Map<Path, List<Resource>> used = used(run, read);
        RunLog warnings = new RunLog();
        passedOver.forEach(file -> warnings.add(file.warning(rules)));
        for (UserPath folder : folders) {
            KustomizeGraph graph = graphs.get(folder.real());
            if (graph != null) {
                changes(graph, used, warnings);
                unread(graph, read.keySet(), watched, warnings);
            }
        }
        used.forEach((file, resources) -> {
            Optional<Node> above = listed.contains(file) ? Optional.empty() : kustomizationAbove(file);
            for (Resource resource : above.isEmpty() ? List.<Resource>of() : resources) {
                if (!resource.isLocalConfig() && !PolicyKinds.isPolicy(resource)) {
                    warnings.add(warning(above.get(), "leave out", resource)
                            .withHint("list its file there; with option build on, rules would not see it"));
                }
            }
        });
        return warnings.list();
    }

    /** The triggers that a rule watches, the clone sources and the policies that ran. */
    public static Set<ResourceId> usedIds(Run run) {
        List<Rule> rules = run.rules();
        Set<ResourceId> ids = new HashSet<>();
        ResourceFilters filters = run.inputs().options().resourceFilters();
        for (Resource trigger : run.triggers()) {
            if (rules.stream().anyMatch(rule -> rule.watches(trigger.apiVersion(), trigger.type()))
                    && filters.find(trigger).isEmpty()) {
                ids.add(trigger.id());
            }
        }
        for (Change change : run.plan().changes()) {
            RenderedTarget target = change.target();
            ResourceId source = target == null ? null : target.origin().source();
            if (source != null) {
                run.cluster()
                        .source(source)
                        .ifPresent(found -> ids.add(found.resource().id()));
            }
        }
        run.policies().stream()
                .filter(policy -> !policy.rules().isEmpty())
                .forEach(policy -> ids.add(policy.document().id()));
        return ids;
    }

    /** Those objects by their file, each in its namespace. */
    static Map<Path, List<Resource>> used(Run run, Map<Path, List<Resource>> read) {
        Set<ResourceId> ids = usedIds(run);
        Map<Path, List<Resource>> used = new LinkedHashMap<>();
        read.forEach((file, resources) -> used.put(
                file,
                resources.stream()
                        .map(resource -> resource.in(run.idOf(resource).namespace()))
                        .filter(resource -> ids.contains(resource.id()))
                        .toList()));
        return used;
    }

    private void changes(KustomizeGraph graph, Map<Path, List<Resource>> used, RunLog warnings) {
        List<KustomizeEffects> effects = new ArrayList<>();
        for (KustomizeGraph.Layer layer : graph.layers()) {
            // A component acts on the resources of the kustomization that lists it.
            if (layer.equals(graph.layers().get(0))
                    || layer.document().text("kind").equals("Component")) {
                effects.add(new KustomizeEffects(
                        layer.document(), path -> graph.documents(layer.folder().child(path))));
            }
        }
        for (Path file : graph.resourceFiles().keySet()) {
            for (Resource resource : used.getOrDefault(file, List.of())) {
                for (KustomizeEffects effect : effects) {
                    effect.on(resource).ifPresent(verb -> warnings.add(warning(effect.document(), verb, resource)));
                }
            }
        }
    }

    private void unread(KustomizeGraph graph, Set<Path> read, BiPredicate<String, GroupKind> watched, RunLog warnings) {
        graph.resourceFiles().forEach((real, file) -> {
            for (Node document : read.contains(real) ? List.<Node>of() : graph.documents(file)) {
                String apiVersion = document.text("apiVersion");
                if (watched.test(apiVersion, GroupKind.of(apiVersion, document.text("kind")))) {
                    String name = rules.nameOf(real, file.name());
                    warnings.add(Diagnostic.of(
                                    InputCode.UNBUILT_KUSTOMIZATION,
                                    graph.layers().get(0).document().at(),
                                    "this kustomization would add a " + document.text("kind") + " from " + name
                                            + ", which is not read",
                                    HINT)
                            .scopedTo(name));
                    return;
                }
            }
        });
    }

    private Optional<Node> kustomizationAbove(Path file) {
        for (Path folder = file.getParent(); folder != null && !outs.contains(folder); folder = folder.getParent()) {
            KustomizeGraph graph = graphs.get(folder);
            if (graph != null) {
                return Optional.of(graph.layers().get(0).document());
            }
        }
        return Optional.empty();
    }

    private static Diagnostic warning(Node kustomization, String verb, Resource resource) {
        return Diagnostic.of(
                        InputCode.UNBUILT_KUSTOMIZATION,
                        kustomization.at(),
                        "this kustomization would " + verb + " an object that rules see as it is in its file",
                        HINT)
                .forTrigger(resource.ref());
    }
}
