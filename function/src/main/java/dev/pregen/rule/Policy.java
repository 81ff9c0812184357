package dev.pregen.rule;

import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/**
 * A compiled policy.
 *
 * @param rules the generate rules that can fire offline, in their order
 * @param firstOnly whether the first rule that is not skipped ends the policy for a trigger: {@code applyRules: One}
 * @param remainder the policy without those rules, for a live Kyverno; empty if nothing would be left
 */
public record Policy(Resource document, List<Rule> rules, boolean firstOnly, Optional<Mapping> remainder) {
    /** The shape of a policy or an exception whose spec has the given shape. */
    public static Shape documentShape(Shape spec) {
        return Shape.fields()
                .with(Shape.TEXT, "apiVersion", "kind")
                .with(Shape.ANY_MAP, "metadata", "status")
                .with(spec, "spec");
    }
}
