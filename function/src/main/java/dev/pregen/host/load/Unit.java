package dev.pregen.host.load;

import dev.pregen.host.follow.Step;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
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
     */
    public record Named(UserPath path, Optional<Buildable.Release> release) implements Origin {}

    /** Resources that the host has read already. */
    public record Items(List<Resource> resources) implements Origin {}

    public record Stdin() implements Origin {}

    /** A file that was named, or else found in a folder. */
    public record File(UserPath path, boolean inFolder) implements Origin {}

    public record Build(UserPath folder, Buildable buildable) implements Origin {}

    /** What a followed object applies. */
    public record Applied(Step step) implements Origin {}
}
