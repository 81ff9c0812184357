package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What came of following one object.
 *
 * @param readings what it reads here
 * @param manifests as it applies them
 * @param skipped those of them that it passes over
 * @param unfilled the variables that are left in those
 */
public record Step(
        Resource object,
        List<Reading> readings,
        Manifests manifests,
        Set<Resource> skipped,
        Set<String> unfilled,
        List<Unseen> unseen) {
    /** For an object that reads no folder. */
    static Step giving(Resource object, Manifests manifests, List<Unseen> unseen) {
        return new Step(object, List.of(), manifests, Set.of(), Set.of(), unseen);
    }

    static Step nothing(Resource object, List<Unseen> unseen) {
        return giving(object, Manifests.NONE, unseen);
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
                readings,
                manifests,
                skipped,
                unfilled,
                Stream.concat(unseen.stream(), Stream.of(more)).toList());
    }

    /** What it applies, and does not pass over. */
    public List<Resource> applied() {
        return manifests.resources().stream()
                .filter(resource -> !skipped.contains(resource))
                .toList();
    }

    /** How many of its sources, generators or providers are not read. A folder that lacks just a remote part is read. */
    public int unread() {
        if (object.type().equals(ArgoKinds.APPLICATION) && !readings.isEmpty()) {
            return new Application(object, "").applying().size() - readings.size();
        }
        return readings.isEmpty()
                ? unseen.size()
                : (int) unseen.stream()
                        .filter(gap -> gap.cause() != Unseen.Cause.CONTAINED
                                && gap.name().equals(Allowance.nameOf(object.id())))
                        .count();
    }
}
