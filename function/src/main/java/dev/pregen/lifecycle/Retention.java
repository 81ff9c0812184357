package dev.pregen.lifecycle;

import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Marks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The flags that decide about a rule's targets once the rule itself is gone. */
public record Retention(boolean synchronize, Optional<Boolean> orphanOnDelete) {
    /** Those of most rules. */
    static final Retention USUAL = new Retention(true, Optional.empty());

    static Retention of(LifecycleFlags flags) {
        return new Retention(flags.synchronize(), flags.orphanOnDelete());
    }

    /**
     * Whether a target goes with the rule. If a synchronized rule does not say, data goes, and for a clone there is no
     * answer: Kyverno keeps it up to 1.18, and deletes it from 1.19.
     */
    Optional<Boolean> deletes(Marks target) {
        if (!synchronize || orphanOnDelete.isPresent()) {
            return Optional.of(synchronize && !orphanOnDelete.orElseThrow());
        }
        return target.source().isEmpty() ? Optional.of(true) : Optional.empty();
    }

    // A record's own equals and hashCode are linked at run time, which costs start-up time.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Retention that
                && synchronize == that.synchronize
                && orphanOnDelete.equals(that.orphanOnDelete);
    }

    @Override
    public int hashCode() {
        return 31 * orphanOnDelete.hashCode() + Boolean.hashCode(synchronize);
    }
}
