package dev.pregen.rule;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;

/**
 * A compiled policy.
 *
 * @param rules the generate rules that pregen runs, in their order
 * @param firstOnly whether the first rule that is not skipped ends the policy for a trigger: {@code applyRules: One}
 * @param left the generate rules that it leaves to a live Kyverno
 */
public record Policy(Resource document, List<Rule> rules, boolean firstOnly, List<LeftRule> left) {
    /**
     * A generate rule that does not run.
     *
     * @param live whether the option live names it. If not, it cannot fire offline
     */
    public record LeftRule(String id, boolean live) {}

    /** The rules that pregen runs, in the order of their policies. */
    public static List<Rule> rulesOf(List<Policy> policies) {
        return policies.stream().flatMap(policy -> policy.rules().stream()).toList();
    }

    public List<String> liveRuleIds() {
        return left.stream().filter(LeftRule::live).map(LeftRule::id).toList();
    }

    /** Whether an entry of the option live names this policy or one of its generate rules. */
    public boolean leavesLive(String entry) {
        return liveRuleIds().stream().anyMatch(id -> names(entry, document, id));
    }

    /** An entry of the option live is a rule's id, or a policy's name with or without its namespace. */
    public static boolean names(String entry, Resource policy, String ruleId) {
        return entry.equals(ruleId) || entry.equals(policy.name()) || entry.equals(Rule.idOf(policy, ""));
    }

    /** The policy for a live Kyverno: without the rules that pregen runs. Empty if no rule would be left. */
    public Optional<Mapping> remainder() {
        List<String> removed = rules.stream().map(Rule::id).toList();
        if (removed.isEmpty()) {
            return Optional.of(document.body());
        }
        // A CEL policy has no list of rules, so nothing is left of it.
        Mapping spec = document.body().mapping("spec");
        List<Node> staying = spec.list("rules").stream()
                .filter(rule -> !removed.contains(Rule.idOf(document, rule.text("name"))))
                .toList();
        return staying.isEmpty()
                ? Optional.empty()
                : Optional.of(document.body().with("spec", spec.with("rules", Sequence.of(staying))));
    }

    /** The shape of a policy or an exception whose spec has the given shape. */
    public static Shape documentShape(Shape spec) {
        return Shape.fields()
                .with(Shape.TEXT, "apiVersion", "kind")
                .with(Shape.ANY_MAP, "metadata", "status")
                .with(spec, "spec");
    }

    /** Something for which Kyverno would refuse a policy or an exception. */
    public static Problem invalid(Position at, String message, String hint) {
        return new Problem(PolicyCode.INVALID_POLICY, at, message, hint);
    }
}
