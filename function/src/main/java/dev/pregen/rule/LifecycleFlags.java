package dev.pregen.rule;

import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import java.util.Optional;

/**
 * What a rule says about the life of its targets.
 *
 * @param generateExisting empty if the policy does not say
 * @param orphanOnDelete {@code orphanDownstreamOnPolicyDelete}, for which unset is not the same as false
 * @param chained whether targets of the same run trigger the rule: {@code skipBackgroundRequests: false}
 * @param takesOver whether Kyverno would overwrite an object of the target's name that somebody else made
 */
public record LifecycleFlags(
        boolean synchronize,
        Optional<Boolean> generateExisting,
        Optional<Boolean> orphanOnDelete,
        boolean chained,
        boolean takesOver) {

    /** The value of a policy's switch, if the policy sets it. */
    public static Optional<Boolean> stated(Node field) {
        return field instanceof Bool set ? Optional.of(set.value()) : Optional.empty();
    }
}
