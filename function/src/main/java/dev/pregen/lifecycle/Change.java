package dev.pregen.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What happens to one object.
 *
 * @param before the object in the previous output
 * @param target what a rule gives now
 * @param remarked for a kept object whose marks change: its edited content with the new marks
 * @param reason why it is deleted or kept, or ""
 */
public record Change(
        Action action,
        ResourceId id,
        @Nullable PreviousTarget before,
        @Nullable RenderedTarget target,
        @Nullable Mapping remarked,
        String reason) {

    /**
     * A kept object is one that no longer follows its rule: edited, outdated, orphaned, or deleted by hand. A released
     * one leaves the output and stays in the cluster, as an implied Namespace does.
     */
    public enum Action {
        CREATE("created"),
        UPDATE("updated"),
        DELETE("deleted"),
        RELEASE("released"),
        KEEP("kept"),
        UNCHANGED("unchanged");

        private final String done;

        Action(String done) {
            this.done = done;
        }

        public String done() {
            return done;
        }
    }

    /** Why an implied Namespace is released. */
    public static final String NEVER_PRUNED = "its file goes, but no applier prunes it, so it stays in the cluster";

    static Change following(Action action, @Nullable PreviousTarget before, RenderedTarget target) {
        return new Change(action, target.id(), before, target, null, "");
    }

    static Change leftover(Action action, PreviousTarget before, String reason) {
        return new Change(action, before.id(), before, null, null, reason);
    }

    /** The id of the rule that gives the object, or that last gave it. */
    public String rule() {
        return target != null
                ? target.rule().id()
                : requireNonNull(before).marks().rule();
    }

    /** The target, if its text is to be written. */
    public @Nullable RenderedTarget written() {
        return action == Action.CREATE || action == Action.UPDATE ? target : null;
    }

    /** Whether the object is in the output after the run. */
    public boolean remains() {
        return action != Action.DELETE && action != Action.RELEASE && (before != null || action == Action.CREATE);
    }

    /** Whether the object is in the output after the run, and marked as an orphan. */
    public boolean isOrphan() {
        return action == Action.KEEP
                && target == null
                && (remarked != null || requireNonNull(before).marks().orphaned());
    }

    /** Whether it is an unsynchronized target whose file is not there. */
    public boolean isMissing() {
        return action == Action.KEEP && before == null;
    }

    /** Whether it is an unsynchronized target that was edited, or whose rule now gives something else. */
    boolean isOutOfStep() {
        return action == Action.KEEP && target != null && before != null && !after().equals(Optional.of(target.tree()));
    }

    /** What a summary counts it as. A kept object whose marks change has its file rewritten. */
    Action counted() {
        return remarked == null ? action : Action.UPDATE;
    }

    /** Whether it changes only in the origin that its marks name, as when its policy is renamed. */
    boolean changesOnlyMarks() {
        // The marks are compared first, to spare parsing.
        return before != null
                && target != null
                && counted() == Action.UPDATE
                && !before.marks().equals(target.origin().marks(before.marks().set()))
                && Marks.aloneDiffer(before.tree(), after().orElseThrow());
    }

    /** The object after the run, if it {@link #remains}. */
    public Optional<Mapping> after() {
        RenderedTarget written = written();
        if (written != null) {
            return Optional.of(written.tree());
        }
        return before == null || !remains()
                ? Optional.empty()
                : Optional.of(remarked != null ? remarked : before.tree());
    }
}
