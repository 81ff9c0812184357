package dev.pregen.host.follow;

import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What came of following one object.
 *
 * @param reading what it reads here
 * @param manifests as it applies them
 * @param unfilled the variables that are left in those
 */
public record Step(
        Resource object, Optional<Reading> reading, Manifests manifests, Set<String> unfilled, List<Unseen> unseen) {

    /**
     * A folder of an artifact, and what reading it takes.
     *
     * @param read the files and kustomizations' folders on the disk
     */
    public record Reading(UserPath folder, Set<Path> read, Buildable build) {}

    static Step nothing(Resource object, List<Unseen> unseen) {
        return new Step(object, Optional.empty(), Manifests.NONE, Set.of(), unseen);
    }

    /** @param what such as "the folder" */
    static Step missing(Resource object, UserPath path, String what) {
        return nothing(
                object,
                List.of(Unseen.missing(
                        object.id(),
                        what + " " + path.name(),
                        Files.exists(path.onDisk().path()))));
    }

    Step plus(Unseen more) {
        return new Step(
                object,
                reading,
                manifests,
                unfilled,
                Stream.concat(unseen.stream(), Stream.of(more)).toList());
    }

    /** Whether its object passes over one of its manifests. Helm has no such marks. */
    public boolean skips(Resource resource) {
        return object.type().equals(FluxKinds.KUSTOMIZATION) && FluxKinds.isSkipped(resource);
    }

    /** The kustomizations that it builds. */
    public Optional<KustomizeGraph> graph() {
        return reading.map(Reading::build)
                .filter(Buildable.Overlay.class::isInstance)
                .map(build -> ((Buildable.Overlay) build).graph());
    }
}
