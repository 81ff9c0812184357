package dev.pregen.classic.mutate;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Wildcard;
import dev.pregen.rule.MutateRequest;
import dev.pregen.rule.MutateRule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.List;

/**
 * The {@code mutate.targets} of a rule: the stored objects that a live Kyverno patches when something else matches.
 * This reports those that are triggers or targets of pregen's.
 */
public record ExistingRule(String id, Position at, List<Node> targets) implements MutateRule {
    /** Why such a rule is not run. */
    public static Diagnostic reason(Position at) {
        return Diagnostic.of(
                MutationCode.MUTATE_EXISTING,
                at,
                "it has mutate.targets, and only a live Kyverno changes existing objects",
                "to change an object as it is created, match it directly and remove mutate.targets");
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return targets.stream()
                .anyMatch(target -> fits(target, "kind", type.kind()) && fits(target, "apiVersion", apiVersion));
    }

    @Override
    public Mapping apply(MutateRequest request) {
        Resource resource = request.current().resource();
        for (Node target : targets) {
            if (fits(target, "kind", resource.kind())
                    && fits(target, "name", resource.name())
                    && (resource.namespace().isEmpty() || fits(target, "namespace", resource.namespace()))) {
                throw new Problem(reason(target.at()));
            }
        }
        return request.object();
    }

    /** A variable may stand for anything. */
    private static boolean fits(Node target, String field, String value) {
        String pattern = target.text(field);
        return pattern.isEmpty() || pattern.contains("{{") || Wildcard.matches(pattern, value);
    }
}
