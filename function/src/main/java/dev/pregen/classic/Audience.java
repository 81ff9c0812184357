package dev.pregen.classic;

import dev.pregen.krm.Resource;
import dev.pregen.rule.Condition;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Outcome.Skipped;
import dev.pregen.rule.Outcome.Stage;
import dev.pregen.rule.Trigger;
import java.util.List;
import java.util.Optional;

/** The triggers that a rule is for: all that decides before its context and preconditions. */
record Audience(
        Resource policy, Block match, Block exclude, Optional<Condition> matchConditions, List<Exemption> exemptions) {

    /**
     * Nothing if the trigger is one of them.
     *
     * @throws Problem if the answer depends on something that the inputs do not tell
     */
    Optional<Outcome> check(Evaluation evaluation) {
        Trigger trigger = evaluation.trigger();
        Resource resource = trigger.resource();
        if (!policy.namespace().isEmpty() && !policy.namespace().equals(resource.namespace())) {
            return Optional.of(new Skipped(
                    Stage.MATCH,
                    policy.at(),
                    () -> "the Policy sees only namespace " + policy.namespace() + ", and the trigger is in "
                            + (resource.namespace().isEmpty() ? "none" : resource.namespace())));
        }
        Fit matched = match.fit(trigger);
        if (matched == Fit.NO) {
            return Optional.of(match.skipped(Stage.MATCH, Fit.NO, trigger));
        }
        Fit excluded = exclude.fit(trigger);
        if (excluded == Fit.YES) {
            return Optional.of(exclude.skipped(Stage.EXCLUDE, Fit.YES, trigger));
        }
        Optional<Outcome> refused = matchConditions.isEmpty()
                ? Optional.empty()
                : matchConditions.get().check(trigger, evaluation.lookups());
        if (refused.isEmpty() && !exemptions.isEmpty()) {
            refused = Exemption.check(exemptions, evaluation);
        }
        if (refused.isEmpty() && (matched == Fit.UNKNOWN || excluded == Fit.UNKNOWN)) {
            throw (matched == Fit.UNKNOWN ? match : exclude).undecided(trigger);
        }
        return refused;
    }
}
