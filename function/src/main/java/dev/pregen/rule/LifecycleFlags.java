package dev.pregen.rule;

import java.util.Optional;

/**
 * What a rule says about the life of its targets.
 *
 * @param orphanOnDelete {@code orphanDownstreamOnPolicyDelete}, for which unset is not the same as false
 * @param chained whether targets of the same run trigger the rule: {@code skipBackgroundRequests: false}
 * @param takesOver whether Kyverno would overwrite an object of the target's name that somebody else made
 */
public record LifecycleFlags(
        boolean synchronize,
        boolean generateExisting,
        Optional<Boolean> orphanOnDelete,
        boolean chained,
        boolean takesOver) {}
