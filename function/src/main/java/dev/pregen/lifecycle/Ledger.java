package dev.pregen.lifecycle;

import dev.pregen.render.Marks;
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
 * @param unsynchronized the targets that were created once, each with the digest of its trigger
 * @param onRuleDelete whether a target goes with its rule, for the few that differ from {@link Retention#USUAL}. A Git
 *     revert removes a rule's own line, but not the lines of targets that were added later
 */
public record Ledger(
        String set,
        Map<String, Retention> rules,
        Map<String, Retention> retired,
        Set<String> triggers,
        Set<String> departed,
        Set<String> sources,
        Map<Pair, String> skipped,
        Map<String, String> unsynchronized,
        Map<String, Boolean> onRuleDelete,
        int format) {

    /** The format that this release writes. Format 1 has neither {@code retired} nor {@code onRuleDelete}. */
    static final int FORMAT = 2;

    /** No ledger. Like one of format 1, it cannot tell what a rule that it does not list wanted. */
    static Ledger empty(String set) {
        return new Ledger(set, Map.of(), Map.of(), Set.of(), Set.of(), Set.of(), Map.of(), Map.of(), Map.of(), 1);
    }

    boolean knows(String rule) {
        return rules.containsKey(rule) || retired.containsKey(rule);
    }

    /** Whether a target is to be deleted now that its rule is gone; empty if the ledger cannot tell. */
    Optional<Boolean> deletesWithRule(PreviousTarget target) {
        Marks marks = target.marks();
        Retention retention = rules.getOrDefault(marks.rule(), retired.get(marks.rule()));
        if (retention != null) {
            return Optional.of(retention.deletes(marks));
        } else if (format < 2 || !triggers.contains(marks.trigger())) {
            // A ledger that does not know the trigger is older than the target, as when one side of a conflict was
            // taken.
            return Optional.empty();
        }
        String key = target.id().key();
        return Optional.of(
                !unsynchronized.containsKey(key) && onRuleDelete.getOrDefault(key, Retention.USUAL.deletes(marks)));
    }
}
