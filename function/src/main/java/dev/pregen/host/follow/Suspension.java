package dev.pregen.host.follow;

import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.flux.FluxKinds;
import java.util.List;
import java.util.Optional;

/** What Git does not tell about Flux objects that are switched off. Listing an object's folder says that the cluster has it. */
record Suspension(FollowScope scope) {
    /** Flux neither applies nor prunes such an object, so the cluster may have it in any earlier form, or not at all. */
    Step unlessPaused(Step step) {
        return unlisted(step)
                .filter(folder -> !Appliers.isArgo(step.object()) && FluxKinds.isSkipped(step.object()))
                .map(folder -> Step.nothing(
                        step.object(),
                        List.of(Unseen.of(
                                step.object().id(),
                                "Flux passes over a " + step.object().kind()
                                        + " that the cluster may have, and it is not followed",
                                "if the cluster has it, list " + folder + " under resources"))))
                .orElse(step);
    }

    /**
     * The objects of a suspended Kustomization stay, so it is followed. But one that holds further Kustomizations is
     * often a switch that was never turned on.
     */
    Optional<Unseen> closing(Step step) {
        return unlisted(step)
                .filter(folder -> step.object().body().isTrue("spec", "suspend")
                        && step.manifests().resources().stream().anyMatch(FluxKinds::isKustomization))
                .map(folder -> Unseen.of(
                        step.object().id(),
                        "the Kustomizations in a suspended one may never have been applied, and are not followed",
                        "if the cluster has them, list " + folder + " under resources"));
    }

    private Optional<String> unlisted(Step step) {
        return step.readings().stream()
                .filter(reading -> !scope.isListed(reading.path()))
                .map(reading -> reading.folder().onDisk().name())
                .findFirst();
    }
}
