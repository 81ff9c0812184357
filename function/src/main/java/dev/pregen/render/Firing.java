package dev.pregen.render;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import java.util.List;
import java.util.Optional;

/**
 * What the lifecycle needs to know of a rule that matched a trigger. A run has many of these, so they hold no objects.
 *
 * @param problems why targets could not be made; they still hold {@link Sensitive} marks
 * @param failure the outcome, if the evaluation failed
 * @param heldBack whether the rule is newer than the trigger, so that it may create nothing
 * @param withheld whether a target was left out for that reason
 * @param sensitive whether the evaluation read a Secret
 */
public record Firing(
        Rule rule,
        Resource trigger,
        State state,
        List<Diagnostic> problems,
        Optional<Outcome.Failed> failure,
        boolean gaveTarget,
        List<RuleResult.SourceRequest> sources,
        boolean heldBack,
        boolean withheld,
        boolean sensitive) {

    /** How the evaluation ended. */
    public enum State {
        GENERATED,
        FAILED,
        EXCEPTED
    }

    /** Nothing if the rule is simply not for this trigger. */
    static Optional<Firing> of(RuleResult result, boolean withheld) {
        Outcome outcome = result.outcome();
        if (outcome instanceof Outcome.Skipped skipped && skipped.stage() != Outcome.Stage.EXCEPTION) {
            return Optional.empty();
        }
        State state = outcome instanceof Outcome.Skipped
                ? State.EXCEPTED
                : outcome instanceof Outcome.Generated ? State.GENERATED : State.FAILED;
        return Optional.of(new Firing(
                result.rule(),
                result.trigger(),
                state,
                List.copyOf(result.problems()),
                outcome instanceof Outcome.Failed failed ? Optional.of(failed) : Optional.empty(),
                !result.manifests().isEmpty(),
                List.copyOf(result.sources()),
                result.heldBack(),
                withheld,
                result.sensitive()));
    }

    /** The object whose absence stopped the evaluation, if the rule may also clone it. */
    public Optional<ResourceId> notFound() {
        return failure.isPresent() ? failure.get().notFound() : Optional.empty();
    }

    /** A warning, if the evaluation failed in a way that only skips this trigger. */
    public Optional<Diagnostic> undecided() {
        return failure.isPresent() ? failure.get().warning() : Optional.empty();
    }

    /** Logs a diagnostic about this rule and trigger. */
    public void report(Diagnostic diagnostic, RunLog log) {
        log.add(diagnostic.about(rule.id()).forTrigger(trigger.ref()), sensitive);
    }
}
