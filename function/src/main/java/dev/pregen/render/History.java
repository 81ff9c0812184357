package dev.pregen.render;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Rule;

/** What earlier renders mean for this one. */
public interface History {
    /** Whether the rule is newer than the trigger. It may then keep the targets that it has, but create none. */
    boolean holdsBack(Rule rule, Resource trigger);

    /** Whether an earlier render gave this target. */
    boolean gave(ResourceId target);
}
