package dev.pregen.rule;

import dev.pregen.cluster.Lookups;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Position;
import java.util.List;

/** A compiled generate rule, in any dialect. What it makes of one trigger never depends on the others. */
public interface Rule {
    /** The name in marks, ledgers and messages: {@code [namespace:]policy[/rule]}. */
    String id();

    Position at();

    LifecycleFlags flags();

    /** Whether some resource of this kind could match. No other is ever passed to {@link #evaluate}. */
    boolean watches(String apiVersion, GroupKind type);

    /** Whether it can match no other kind. */
    boolean watchesOnly(GroupKind type);

    /** Never throws for a fault in the policy or the trigger: that is a failed outcome. */
    Outcome evaluate(Trigger trigger, Lookups lookups);

    /** The kinds of target that the policy spells out. An expression may give others. */
    default List<Declared> declared() {
        return List.of();
    }

    /** A kind of target, and whether it is copied from a source. */
    record Declared(GroupKind type, boolean cloned) {}

    /** The hint for a rule that pregen cannot run, or not wholly. */
    static String liveHint(String id) {
        return "leave the rule to a live Kyverno with --live " + id + " (option live)";
    }

    /** The {@link #id} of a policy's rule. A policy without named rules passes "". */
    static String idOf(Resource policy, String rule) {
        String name = rule.isEmpty() ? policy.name() : policy.name() + "/" + rule;
        return policy.namespace().isEmpty() ? name : policy.namespace() + ":" + name;
    }
}
