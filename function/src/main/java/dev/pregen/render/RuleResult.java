package dev.pregen.render;

import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.List;

/**
 * What came of one rule and one trigger.
 *
 * @param manifests the targets that could be finished
 * @param problems why others could not; they still hold {@link Sensitive} marks
 * @param sources the clone sources that were asked for
 * @param heldBack whether the rule is new and the trigger is not, so that nothing new may come of the pair
 * @param sensitive whether the evaluation read a Secret
 */
public record RuleResult(
        Rule rule,
        Resource trigger,
        Outcome outcome,
        List<RenderedTarget> manifests,
        List<Diagnostic> problems,
        List<SourceRequest> sources,
        List<Lookups.Read> reads,
        boolean heldBack,
        boolean sensitive) {

    /** A clone's source, and whether the inputs have it. Only the ledger can tell a typo from a deletion. */
    public record SourceRequest(ResourceId id, boolean found, Position at) {}

    /** A text of this evaluation as it may be shown. */
    public String show(String marked) {
        return sensitive ? Sensitive.hide(marked) : Sensitive.reveal(marked);
    }

    /** A diagnostic that names this rule and trigger. */
    public Diagnostic blame(Diagnostic diagnostic) {
        return diagnostic.about(rule.id()).forTrigger(trigger.ref());
    }
}
