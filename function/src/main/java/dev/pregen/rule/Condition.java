package dev.pregen.rule;

import dev.pregen.cluster.Lookups;
import java.util.Optional;

/** A test of a trigger that comes before a rule. Compiling one throws a {@link Problem} if it is invalid. */
public interface Condition {
    /** Nothing if the trigger passes; otherwise the skipped or failed outcome. */
    Optional<Outcome> check(Trigger trigger, Lookups lookups);
}
