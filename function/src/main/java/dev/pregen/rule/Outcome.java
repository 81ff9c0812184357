package dev.pregen.rule;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a rule made of one trigger. Run-time values in its texts are marked as {@link Sensitive}. */
public sealed interface Outcome {
    /** The rule applies. There may be no targets, as for an empty list. */
    record Generated(List<Target> targets, List<Diagnostic> notices) implements Outcome {}

    /**
     * The rule does not apply.
     *
     * @param at the clause that decided
     * @param reason that clause and the values that it compared; most runs never ask
     */
    record Skipped(Stage stage, Position at, Supplier<String> reason) implements Outcome {}

    /**
     * The rule could not be evaluated. The renderer adds the rule and the trigger to the diagnostic.
     *
     * @param notFound the object whose absence was the cause, if the rule may also clone it
     */
    record Failed(Diagnostic problem, Optional<ResourceId> notFound) implements Outcome {
        public Failed(Diagnostic problem) {
            this(problem, Optional.empty());
        }
    }

    /** The step at which a trigger was turned away. */
    enum Stage {
        FILTER,
        MATCH,
        EXCLUDE,
        EXCEPTION,
        PRECONDITION,
        EARLIER_RULE
    }
}
