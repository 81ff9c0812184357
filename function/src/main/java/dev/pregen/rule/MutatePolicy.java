package dev.pregen.rule;

import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.Resource;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The mutate rules of one policy.
 *
 * @param firstOnly whether the first rule that changes the object ends the policy: {@code applyRules: One}
 * @param skipsTargets whether Kyverno keeps generated objects from the policy
 */
public record MutatePolicy(
        Resource document, List<MutateRule> rules, Webhook webhook, boolean firstOnly, boolean skipsTargets) {

    /** The policies that Kyverno serves from one group of webhooks, in the order in which a cluster calls them. */
    public enum Family {
        CEL,
        CLASSIC,
        NAMESPACED_CEL
    }

    /**
     * The webhook through which a cluster reaches a policy. Their natural order is the order of the calls.
     *
     * @param owner the policy's id if it has the webhook to itself, and otherwise ""
     */
    public record Webhook(Family family, boolean ignoresFailure, String owner) implements Comparable<Webhook> {
        @Override
        public int compareTo(Webhook other) {
            int order = family.compareTo(other.family);
            order = order != 0 ? order : Boolean.compare(ignoresFailure, other.ignoresFailure);
            return order != 0 ? order : owner.compareTo(other.owner);
        }
    }

    /** Whether an id names a mutate rule of one of the documents, or a policy that has one. */
    public static boolean isDefinedIn(List<Resource> documents, String id) {
        return documents.stream()
                .filter(PolicyKinds::mutates)
                .anyMatch(policy -> Rule.idOf(policy, "").equals(id)
                        || policy.body().list("spec", "rules").stream()
                                .filter(PolicyKinds::isMutateRule)
                                .anyMatch(rule ->
                                        Rule.idOf(policy, rule.text("name")).equals(id)));
    }

    /** This policy with each rule wrapped. */
    public MutatePolicy withRules(UnaryOperator<MutateRule> wrap) {
        return new MutatePolicy(document, rules.stream().map(wrap).toList(), webhook, firstOnly, skipsTargets);
    }
}
