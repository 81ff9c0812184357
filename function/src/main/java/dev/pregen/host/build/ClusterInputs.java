package dev.pregen.host.build;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.host.input.Boundary;
import dev.pregen.host.input.Buildable;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputListing;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.UserPath;
import dev.pregen.output.KustomizeFields;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The inputs of one cluster, read and built. */
public record ClusterInputs(InputPaths request, InputListing listing, InputFiles.Loaded loaded, UnbuiltChecks unbuilt) {
    /** What there is to say about the files, now that it is known what the rules made of them. */
    public List<Diagnostic> warnings(Run run) {
        List<Diagnostic> warnings = new ArrayList<>(loaded.warnings());
        if (!listing.unbuilt().isEmpty()) {
            warnings.addAll(unbuilt.warnings(run, loaded.byFile()));
        }
        if (FluxSyncs.anyIn(run)) {
            Path base = UserPath.real(request.rules().base());
            Path top = Boundary.repository(base).map(Boundary::root).orElse(base);
            warnings.addAll(FluxSyncs.warnings(
                    run, loaded.byFile(), top, request.rules().variables()));
        }
        if (request.out().isPresent() && !listing.buildables().isEmpty()) {
            checkListings(request.out().get(), run, warnings);
        }
        return warnings;
    }

    /** Looks at how the cluster's kustomizations list output folders. */
    private void checkListings(UserPath out, Run run, List<Diagnostic> warnings) {
        List<UserPath> outputs = new ArrayList<>();
        for (Buildable folder : listing.buildables()) {
            if (folder.release().isEmpty()) {
                KustomizeGraph graph = new KustomizeGraph(folder.folder(), listing.outs());
                warnIfMoved(graph, out, run, warnings);
                for (UserPath named : graph.named()) {
                    Path real = named.real();
                    if (listing.outs().stream().anyMatch(real::startsWith)) {
                        outputs.add(named);
                    }
                }
            }
        }
        boolean own = request.rules().outs().contains(out);
        if (own && !outputs.isEmpty() && outputs.stream().noneMatch(named -> named.isWithin(out))) {
            warnings.add(Diagnostic.of(
                    InputCode.OTHER_OUTPUT_LISTED,
                    outputs.get(0).at(),
                    "this kustomization lists " + outputs.get(0).name() + ", but its cluster's out is " + out.name(),
                    "correct the cluster's out in the PolicySet, or this entry"));
        }
    }

    private void warnIfMoved(KustomizeGraph graph, UserPath out, Run run, List<Diagnostic> warnings) {
        for (KustomizeGraph.Layer layer : graph.layers()) {
            Node namespace = KustomizeFields.field(layer.document(), "namespace");
            if (!namespace.text().isEmpty()
                    && lists(layer.folder(), out.real())
                    && run.plan().changes().stream()
                            .anyMatch(change -> change.remains()
                                    && !List.of("", namespace.text())
                                            .contains(change.id().namespace()))) {
                warnings.add(Diagnostic.of(
                        InputCode.OUTPUT_MOVED,
                        namespace.at(),
                        "this kustomization lists " + out.name() + ", and would move all of it into namespace "
                                + namespace.text(),
                        "list the output in a kustomization that sets no namespace, such as one above this"));
            }
        }
    }

    private boolean lists(UserPath folder, Path out) {
        return new KustomizeGraph(folder, listing.outs())
                .named().stream().anyMatch(path -> path.real().startsWith(out));
    }
}
