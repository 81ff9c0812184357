package dev.pregen.host.load;

import dev.pregen.host.follow.Step;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Wildcard;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.PathPattern;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A part of a run's input that is loaded by itself. */
public record Unit(Role role, Origin origin) {
    /** What its resources are to the run. */
    public enum Role {
        POLICIES,
        CONTEXT,
        RESOURCES
    }

    /** Where they come from. */
    public sealed interface Origin {}

    /**
     * A path as the user wrote it, which stands for the files and builds under it.
     *
     * @param release what Helm is told, if the path was written as a chart
     * @param matched whether it was not written itself, but fits a glob
     */
    public record Named(UserPath path, Optional<ListedRelease> release, boolean matched) implements Origin {
        public Named(UserPath path, Optional<ListedRelease> release) {
            this(path, release, false);
        }

        /** What it stands for, if it is a glob. A glob that fits nothing stays, and is reported as a missing path is. */
        List<Named> expanded() {
            if (!isGlob()) {
                return List.of(this);
            }
            List<Named> found = new ArrayList<>();
            for (UserPath match : PathPattern.matches(path, Named::fits)) {
                boolean input = match.isFolder()
                        || FileNames.isManifest(match.fileName())
                        || !Wildcard.isPattern(path.fileName());
                if (input
                        && (found.isEmpty()
                                || !match.path()
                                        .startsWith(
                                                found.get(found.size() - 1).path.path()))) {
                    found.add(new Named(match, release, true));
                }
            }
            return found.isEmpty() ? List.of(this) : found;
        }

        boolean isGlob() {
            return Wildcard.isPattern(path.name()) && path.kind() == Tree.Kind.ABSENT;
        }

        /** As in a shell, a wildcard does not fit the dot of a hidden name. */
        private static boolean fits(String pattern, String name) {
            return Wildcard.matches(pattern, name) && (pattern.startsWith(".") || !name.startsWith("."));
        }
    }

    /** Resources that the host has read already. */
    public record Items(List<Resource> resources) implements Origin {}

    public record Stdin() implements Origin {}

    /** A file that was named, or else found in a folder. */
    public record File(UserPath path, boolean inFolder) implements Origin {}

    public record Build(UserPath folder, Buildable buildable) implements Origin {}

    /** What a followed object applies. */
    public record Applied(Step step) implements Origin {}
}
