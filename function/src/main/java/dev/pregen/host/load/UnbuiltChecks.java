package dev.pregen.host.load;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.ResourceFilters;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.gitops.kustomize.KustomizeEffects;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.output.Kustomizations;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Rule;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.FileWalk;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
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

/** For folders that are read as files: finds the kustomizations that would show a rule something else. */
final class UnbuiltChecks {

    private final Map<Path, KustomizeGraph> graphs = new HashMap<>();
    private final List<UserPath> folders = new ArrayList<>();
    private final Set<Path> listed = new HashSet<>();
    private final Set<Path> patches = new HashSet<>();
    private final Set<PassedOver> passedOver = new LinkedHashSet<>();
    private final Set<Path> outs;
    private final Request request;

    UnbuiltChecks(Request request, PathListing listing) {
        // In a package any kustomization may be applied, whatever the PolicySet names.
        this(request, request.isPackage() ? kustomized(request.folder().orElseThrow()) : listing.unbuilt, listing.outs);
    }

    private UnbuiltChecks(Request request, List<UserPath> found, Set<Path> outs) {
        this.outs = outs;
        this.request = request;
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

    private static List<UserPath> kustomized(UserPath folder) {
        return new FileWalk(folder, UserPath::isFile, false)
                .entered().stream()
                        .filter(each -> each.has(FileNames.KUSTOMIZATION))
                        .toList();
    }

    /** The files that are listed as patches, and so hold no resources. */
    Set<Path> patches() {
        return patches;
    }

    private String hint() {
        return request.mayBuild()
                ? "let kustomize build the folder: leave out --no-build (option build)"
                : "the function builds nothing: make that change in the object's own file, or use pregen render";
    }

    /** @param read the resources and the context, by the file that they were read from */
    void check(Result run, Map<Path, List<Resource>> read, RunLog warnings) {
        Map<Path, List<Resource>> used = folders.isEmpty() ? Map.of() : used(run, read);
        passedOver.forEach(file -> warnings.add(file.warning(request.nameOf(file.file()))));
        for (UserPath folder : folders) {
            KustomizeGraph graph = graphs.get(folder.real());
            if (graph != null) {
                changes(graph, used, warnings);
                if (!request.isPackage()) {
                    unread(graph, read.keySet(), run, warnings);
                }
            }
        }
        used.forEach((file, resources) -> {
            Optional<Node> above = listed.contains(file) ? Optional.empty() : kustomizationAbove(file);
            for (Resource resource : above.isEmpty() ? List.<Resource>of() : resources) {
                if (!resource.isLocalConfig() && !PolicyKinds.isPolicy(resource)) {
                    warnings.add(warning(above.get(), "leave out", resource)
                            .withHint("list its file there"
                                    + (request.mayBuild() ? "; with option build on, rules would not see it" : "")));
                }
            }
        });
    }

    /** The triggers that a rule watches, the clone sources and the policies that ran. */
    private static Set<ResourceId> usedIds(Result run) {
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
    private static Map<Path, List<Resource>> used(Result run, Map<Path, List<Resource>> read) {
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
                    || graph.isComponent(layer.folder().path())) {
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

    private void unread(KustomizeGraph graph, Set<Path> read, Result run, RunLog warnings) {
        graph.resourceFiles().forEach((real, file) -> {
            for (Node document : read.contains(real) ? List.<Node>of() : graph.documents(file)) {
                String apiVersion = document.text("apiVersion");
                if (run.watches(apiVersion, GroupKind.of(apiVersion, document.text("kind")))) {
                    String name = request.nameOf(file);
                    warnings.add(Diagnostic.of(
                                    InputCode.UNBUILT_KUSTOMIZATION,
                                    graph.layers().get(0).document().at(),
                                    "this kustomization would add a " + document.text("kind") + " from " + name
                                            + ", which is not read",
                                    hint())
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

    private Diagnostic warning(Node kustomization, String verb, Resource resource) {
        return Diagnostic.of(
                        InputCode.UNBUILT_KUSTOMIZATION,
                        kustomization.at(),
                        "this kustomization would " + verb + " an object that rules see as it is in its file",
                        hint())
                .forTrigger(resource.ref());
    }
}
