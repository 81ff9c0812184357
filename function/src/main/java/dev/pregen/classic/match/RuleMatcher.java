package dev.pregen.classic.match;

import dev.pregen.classic.variables.RuleEvaluation;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Condition;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Outcome.Skipped;
import dev.pregen.rule.Outcome.Stage;
import dev.pregen.rule.Trigger;
import java.util.List;
import java.util.Optional;

/** Decides whether a rule applies to a trigger, by match, exclude, the webhook's conditions and the exceptions. */
public record RuleMatcher(
        Resource policy,
        MatchBlock match,
        MatchBlock exclude,
        Optional<Condition> matchConditions,
        List<PolicyException> exceptions) {

    /**
     * Nothing if the rule applies, and otherwise the outcome.
     *
     * @throws Problem if the answer depends on something that the inputs do not tell
     */
    public Optional<Outcome> check(RuleEvaluation evaluation) {
        Trigger trigger = evaluation.trigger();
        Unfilled unfilled = evaluation.unfilled();
        Resource resource = trigger.resource();
        if (!policy.namespace().isEmpty() && !policy.namespace().equals(resource.namespace())) {
            return Optional.of(new Skipped(
                    Stage.MATCH,
                    policy.at(),
                    () -> "the Policy sees only namespace " + policy.namespace() + ", and the trigger is in "
                            + (resource.namespace().isEmpty() ? "none" : resource.namespace())));
        }
        MatchResult matched = match.resultFor(trigger, unfilled);
        if (matched == MatchResult.NO) {
            return Optional.of(match.skipped(Stage.MATCH, MatchResult.NO, trigger, unfilled));
        }
        MatchResult excluded = exclude.resultFor(trigger, unfilled);
        if (excluded == MatchResult.YES) {
            return Optional.of(exclude.skipped(Stage.EXCLUDE, MatchResult.YES, trigger, unfilled));
        }
        Optional<Outcome> refused = matchConditions.isEmpty()
                ? Optional.empty()
                : matchConditions.get().check(trigger, evaluation.lookups());
        if (refused.isEmpty() && !exceptions.isEmpty()) {
            refused = PolicyException.check(exceptions, evaluation);
        }
        if (refused.isEmpty() && (matched == MatchResult.UNKNOWN || excluded == MatchResult.UNKNOWN)) {
            throw (matched == MatchResult.UNKNOWN ? match : exclude).undecided(trigger, unfilled);
        }
        return refused;
    }
}
