package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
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
 * @param messages its warnings
 */
public record Step(
        Resource object,
        Optional<Reading> reading,
        Manifests manifests,
        Set<String> unfilled,
        List<Unseen> unseen,
        List<Diagnostic> messages) {

    /**
     * A folder of an artifact, and what reading it takes.
     *
     * @param read the files and kustomizations' folders on the disk
     */
    public record Reading(UserPath folder, Set<Path> read, Buildable build) {}

    static Step nothing(Resource object, List<Unseen> unseen) {
        return new Step(object, Optional.empty(), Manifests.NONE, Set.of(), unseen, List.of());
    }

    /** For a path that its source lacks. Flux then keeps what it has applied, so this must not count as a deletion. */
    static Step missing(Resource object, UserPath path, String what) {
        Diagnostic warning = Diagnostic.of(
                        InputCode.PATH_MISSING,
                        path.at(),
                        object.id() + " needs " + what + " " + path.name() + ", which its source does not have",
                        Files.exists(path.onDisk().path())
                                ? "Flux has no links, no empty folders, and nothing that .sourceignore or the source's ignore lists"
                                : "correct the path; if the source is not the top of this repository, give its folder under sources")
                .scopedTo(Allowance.nameOf(object.id()));
        return new Step(object, Optional.empty(), Manifests.NONE, Set.of(), List.of(), List.of(warning));
    }

    Step plus(Unseen more) {
        List<Unseen> all = Stream.concat(unseen.stream(), Stream.of(more)).toList();
        return new Step(object, reading, manifests, unfilled, all, messages);
    }

    /** Whether it applies to another cluster, and so is passed over. */
    public boolean isElsewhere() {
        return object.body().mapping("spec").has("kubeConfig");
    }

    /** The kustomizations that it builds. */
    public Optional<KustomizeGraph> graph() {
        return reading.map(Reading::build)
                .filter(Buildable.Overlay.class::isInstance)
                .map(build -> ((Buildable.Overlay) build).graph());
    }
}
