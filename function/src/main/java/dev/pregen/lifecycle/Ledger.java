package dev.pregen.lifecycle;

import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the output of a set cannot tell about itself. Resources are named by their {@linkplain ResourceId#key key}.
 *
 * @param retired the rules that have vanished. One that returns is not new, so a slip can be undone
 * @param triggers every Namespace, and every resource of a kind that some rule matches; any other is new
 * @param departed Namespaces that have left the inputs while targets remain in them
 * @param sources the clone sources that a rule asks for, and that existed at some time
 * @param skipped the pairs that are held back, each with the digest of its trigger
 * @param unsynchronized the targets that were created once
 * @param deletedByHand those of them that a render found missing, each with the digest of its trigger
 * @param onRuleDelete whether a target goes with its rule, for the few that differ from {@link Retention#USUAL}; empty
 *     if that is not known. A Git revert removes a rule's own line, but not the lines of targets that were added later
 */
public record Ledger(
        String set,
        Map<String, Retention> rules,
        Map<String, Retention> retired,
        Set<String> triggers,
        Set<String> departed,
        Set<String> sources,
        Map<Pair, String> skipped,
        Set<String> unsynchronized,
        Map<String, String> deletedByHand,
        Optional<Map<String, Boolean>> onRuleDelete,
        Routes routes) {

    /**
     * How the triggers that have targets reach the cluster.
     *
     * @param followed the followed objects on the way to them
     * @param unpruned those triggers and Flux objects that stay in the cluster when they leave Git
     */
    public record Routes(Set<String> followed, Set<String> unpruned) {
        public static final Routes NONE = new Routes(Set.of(), Set.of());
    }

    Ledger with(Routes other) {
        return new Ledger(
                set,
                rules,
                retired,
                triggers,
                departed,
                sources,
                skipped,
                unsynchronized,
                deletedByHand,
                onRuleDelete,
                other);
    }
    /** No ledger. */
    static Ledger empty(String set) {
        return new Ledger(
                set,
                Map.of(),
                Map.of(),
                Set.of(),
                Set.of(),
                Set.of(),
                Map.of(),
                Set.of(),
                Map.of(),
                Optional.empty(),
                Routes.NONE);
    }

    boolean knows(String rule) {
        return rules.containsKey(rule) || retired.containsKey(rule);
    }

    /** Whether a target is to be deleted now that its rule is gone; empty if nothing says. */
    Optional<Boolean> deletesWithRule(PreviousTarget target) {
        Marks marks = target.marks();
        Retention retention = rules.getOrDefault(marks.rule(), retired.get(marks.rule()));
        String key = target.id().key();
        if (retention != null) {
            return retention.deletes(marks);
        } else if (unsynchronized.contains(key)) {
            return Optional.of(false);
        } else if (onRuleDelete.isEmpty() || !triggers.contains(marks.trigger())) {
            // A ledger that does not know the trigger is older than the target, as when one side of a conflict was
            // taken.
            return Optional.empty();
        }
        return Optional.ofNullable(onRuleDelete.get().get(key)).or(() -> Retention.USUAL.deletes(marks));
    }
}
