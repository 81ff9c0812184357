package dev.pregen.rule;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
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
     * @param condition the condition that failed, if Kyverno would only pass over the trigger for that
     */
    record Failed(Diagnostic problem, Optional<ResourceId> notFound, Optional<ConditionRecord> condition)
            implements Outcome {
        public Failed(Diagnostic problem) {
            this(problem, Optional.empty(), Optional.empty());
        }

        /**
         * The warning to give in place of the error, if the failure only skips this trigger. Ask once all triggers are
         * done: a condition that fails for every trigger that reaches it stays an error.
         */
        public Optional<Diagnostic> warning() {
            if (condition.isEmpty() || !condition.get().wasDecided()) {
                return Optional.empty();
            }
            Diagnostic warning = Diagnostic.of(
                    PolicyCode.TRIGGER_SKIPPED,
                    problem.at(),
                    "the trigger is skipped, because a condition cannot be evaluated: " + problem.message(),
                    problem.hint());
            return Optional.of(problem.showsColumn() ? warning.withColumn() : warning);
        }

        /** This failure as a rule reports it. If only a cluster could go on, the hint also offers the option live. */
        public Failed in(Rule rule) {
            if (problem.code() != PolicyCode.NEEDS_CLUSTER) {
                return this;
            }
            String hint = (problem.hint().isEmpty() ? "" : problem.hint() + "; or ") + Rule.liveHint(rule.id());
            return new Failed(problem.withHint(hint), notFound, condition);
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
