package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.gitops.kustomize.KustomizeEffects;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;

/** Looks at what a cluster's kustomizations would do with the output folders that they list. */
record OutputListings(Request request, List<Loaded.Part> parts) implements Check {

    @Override
    public void check(Result run, RunLog log) {
        for (Loaded.Part part : parts) {
            if (part.unit().role() == Unit.Role.RESOURCES) {
                if (part.unit().origin() instanceof Unit.Build) {
                    part.graphs().forEach(graph -> graph.outputs().forEach(entry -> checkOwn(request, entry, log)));
                }
                part.graphs().forEach(graph -> check(graph, run, log));
            }
        }
    }

    /** Warns if a path in an output folder, which this cluster gets, is not in its own. */
    static void checkOwn(Request request, UserPath entry, RunLog log) {
        Optional<UserPath> out = request.configuredOut();
        if (out.isPresent() && !entry.isWithin(out.get())) {
            String name = request.nameOf(entry);
            log.add(Diagnostic.of(
                            InputCode.OTHER_OUTPUT_LISTED,
                            entry.at(),
                            "this applies " + name + ", but is read for the cluster whose out is "
                                    + out.get().name(),
                            "correct that cluster's resources or out in the PolicySet, or this entry")
                    .scopedTo(name));
        }
    }

    private void check(KustomizeGraph graph, Result run, RunLog log) {
        if (request.configuredOut()
                .filter(out -> graph.outputs().stream()
                        .noneMatch(entry -> entry.onDisk().isWithin(out)))
                .isPresent()) {
            return;
        }
        for (KustomizeGraph.Layer layer : graph.overOutput()) {
            if (request.destination().isPresent()) {
                unpatched(layer, graph, run).ifPresent(log::add);
            } else if (request.out().isPresent()) {
                moved(run, layer.document(), request.nameOf(request.out().get()))
                        .ifPresent(log::add);
                deleted(layer, graph, run).ifPresent(log::add);
            }
        }
    }

    private static Optional<Diagnostic> moved(Result run, Node kustomization, String out) {
        for (String field : List.of("namespace", "namePrefix", "nameSuffix")) {
            Node value = KustomizeFields.field(kustomization, field);
            boolean moves = field.equals("namespace");
            if (!value.text().isEmpty()
                    && run.plan().changes().stream()
                            .anyMatch(change -> change.remains()
                                    && !(moves
                                            && List.of("", value.text())
                                                    .contains(change.id().namespace())))) {
                return Optional.of(Diagnostic.of(
                                InputCode.OUTPUT_MOVED,
                                value.at(),
                                "this applies " + out + ", and would "
                                        + (moves
                                                ? "move all of it into namespace " + value.text()
                                                : "rename all of it"),
                                "apply the output from a kustomization that sets no "
                                        + (moves ? "namespace or targetNamespace" : field))
                        .scopedTo(out));
            }
        }
        return Optional.empty();
    }

    /** The plugin adds the targets after the build, where no patch reaches them. */
    private static Optional<Diagnostic> unpatched(KustomizeGraph.Layer layer, KustomizeGraph graph, Result run) {
        return patched(layer.document(), layer, graph, run)
                .map(target -> Diagnostic.of(
                                InputCode.OUTPUT_NOT_PATCHED,
                                layer.document().at(),
                                "this kustomization may patch the generated "
                                        + target.id().key() + ", which the plugin prints unpatched",
                                "let Argo CD build this folder itself, with the committed output and without the plugin")
                        .scopedTo(Allowance.nameOf(target.id())));
    }

    private static Optional<Diagnostic> deleted(KustomizeGraph.Layer layer, KustomizeGraph graph, Result run) {
        List<Mapping> deleting = KustomizeFields.patches(layer.document()).stream()
                .filter(patch -> graph.patchDocuments(layer.folder(), patch).stream()
                        .anyMatch(document -> document.text("$patch").equals("delete")))
                .toList();
        return Optional.of(deleting)
                .filter(patches -> !patches.isEmpty())
                .flatMap(patches -> patched(Mapping.of("patches", Sequence.of(patches)), layer, graph, run))
                .map(target -> Diagnostic.of(
                                OutputCode.NOT_LISTED,
                                deleting.get(0).at(),
                                "a patch may delete the generated " + target.id() + " before it is applied",
                                "narrow the patch's target; to leave an object out, write a PolicyException")
                        .scopedTo(Allowance.nameOf(target.id())));
    }

    /** The first target that the patches of a kustomization may reach. */
    private static Optional<Resource> patched(
            Mapping kustomization, KustomizeGraph.Layer layer, KustomizeGraph graph, Result run) {
        KustomizeEffects effects = new KustomizeEffects(
                kustomization, path -> graph.documents(layer.folder().child(path)));
        return run.plan().changes().stream()
                .flatMap(change -> change.after().stream())
                .map(Resource::of)
                .filter(effects::patches)
                .findFirst();
    }
}
