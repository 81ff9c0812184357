package dev.pregen.host.follow;

import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Wildcard;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.Optional;

/** The source that a Kustomization or a HelmRelease reads, and its folder in that source. */
record SourcePath(ResourceId source, Node path) {

    /** Nothing if the object is for another cluster, or does not name the kind and the name of a source. */
    static Optional<SourcePath> of(Resource object) {
        return written(object)
                .filter(use ->
                        !use.source.kind().isEmpty() && !use.source.name().isEmpty());
    }

    private static Optional<SourcePath> written(Resource object) {
        Mapping spec = object.body().mapping("spec");
        Mapping chart = object.kind().equals("HelmChart") ? spec : spec.mapping("chart", "spec");
        if (FluxKinds.isForAnotherCluster(object)) {
            return Optional.empty();
        } else if (object.type().equals(FluxKinds.KUSTOMIZATION)) {
            FluxKustomization kustomization = new FluxKustomization(object);
            return Optional.of(new SourcePath(kustomization.source(), kustomization.path()));
        } else if (spec.has("chartRef")) {
            Node reference = spec.find("chartRef");
            return Optional.of(new SourcePath(FluxKinds.source(reference, object), new Text("", reference.at())));
        }
        return chart.isEmpty()
                ? Optional.empty()
                : Optional.of(new SourcePath(FluxKinds.source(chart.find("sourceRef"), object), chart.find("chart")));
    }

    boolean isTop() {
        return Wildcard.names(path.text()).isEmpty();
    }

    /** Whether this repository has the folder. Every repository has a top, so that tells nothing. */
    boolean isBelowTop(FollowScope scope) {
        if (isTop() || source.kind().equals("HelmRepository") || path.text().contains("\0")) {
            return false;
        }
        return scope.isFolder(here(scope));
    }

    UserPath here(FollowScope scope) {
        return scope.at(path.text(), path.at());
    }
}
