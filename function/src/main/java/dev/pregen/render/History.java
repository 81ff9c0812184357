package dev.pregen.render;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Rule;

/** What earlier renders mean for this one. */
public interface History {
    /** Whether a rule may only adopt previous targets for a trigger, and create none. */
    boolean holdsBack(Rule rule, Resource trigger);

    /** Whether an earlier render gave this target. */
    boolean gave(ResourceId target);

    /**
     * Hears of every pair, and decides which of its failures count.
     *
     * @param withheld whether something that the pair would give was held back
     */
    void record(RuleResult verdict, boolean withheld);
}
