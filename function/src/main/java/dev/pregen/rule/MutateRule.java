package dev.pregen.rule;

import dev.pregen.krm.GroupKind;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/** A compiled mutate rule, in any dialect. */
public interface MutateRule {
    /** As {@link Rule#id}. */
    String id();

    Position at();

    /** Whether some resource of this kind could match. No other is ever passed to {@link #apply}. */
    boolean watches(String apiVersion, GroupKind type);

    /**
     * The object as the rule leaves it, which is {@link MutateRequest#object} if the rule does not apply.
     *
     * @throws Problem if the rule matches, and fails or cannot be run. Only then is a fault in the rule reported
     */
    Mapping apply(MutateRequest request);
}
