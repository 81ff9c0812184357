package dev.pregen.lifecycle;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a run does to the output.
 *
 * @param changes one for each object, in the order of their ids
 * @param withheld the rules and triggers for which a target was held back
 * @param ledger the ledger after the run; a run without previous output keeps none
 */
public record Plan(List<Change> changes, Optional<Ledger> ledger, List<Pair> withheld) {
    public static final Plan NOTHING = new Plan(List.of(), Optional.empty(), List.of());

    public int count(Change.Action action) {
        return (int)
                changes.stream().filter(change -> change.counted() == action).count();
    }

    public List<Change> deletions() {
        return changes.stream()
                .filter(change -> change.action() == Change.Action.DELETE)
                .toList();
    }

    /** The kept objects that no rule gives any more. */
    public List<Change> orphans() {
        return changes.stream().filter(Change::isOrphan).toList();
    }

    /** The keys of the triggers that each rule skips because they are older than it, by the rule's id. */
    public SortedMap<String, SortedSet<String>> heldBack() {
        SortedMap<String, SortedSet<String>> byRule = new TreeMap<>();
        for (Pair pair : withheld) {
            byRule.computeIfAbsent(pair.rule(), rule -> new TreeSet<>()).add(pair.trigger());
        }
        return byRule;
    }

    /** What does not follow the rules, as in "; 2 held back, 1 orphaned", or "" if all does. */
    public String reservations() {
        StringJoiner text = new StringJoiner(", ", "; ", "").setEmptyValue("");
        if (ledger.isPresent()) {
            int held = withheld.size();
            int orphans = orphans().size();
            if (held > 0) {
                text.add(held + " held back");
            }
            if (orphans > 0) {
                text.add(orphans + " orphaned");
            }
            long outOfStep = changes.stream().filter(Change::isOutOfStep).count();
            if (outOfStep > 0) {
                text.add(outOfStep + " edited or outdated");
            }
            if (count(Change.Action.RELEASE) > 0) {
                text.add(count(Change.Action.RELEASE) + " released");
            }
        }
        return text.toString();
    }

    private String onlyMarks() {
        long count = changes.stream().filter(Change::changesOnlyMarks).count();
        return count == 0 ? "" : " (" + count + " only in pregen's marks)";
    }

    /** The line that ends a run that only says what it would do. */
    public String preview() {
        return count(Change.Action.CREATE) + " to create, " + count(Change.Action.UPDATE) + " to update" + onlyMarks()
                + ", "
                + count(Change.Action.DELETE) + " to delete, " + count(Change.Action.KEEP) + " kept, "
                + count(Change.Action.UNCHANGED) + " unchanged" + reservations();
    }

    /** The line that ends a run. One without previous output writes no file, so it only counts its objects. */
    public String summary() {
        if (ledger.isEmpty()) {
            return changes.size() + " generated";
        }
        StringJoiner line = new StringJoiner(", ");
        for (Change.Action action : Change.Action.values()) {
            if (action != Change.Action.RELEASE) {
                line.add(count(action) + " " + action.done() + (action == Change.Action.UPDATE ? onlyMarks() : ""));
            }
        }
        return line + reservations();
    }

    /** This plan, with a ledger that remembers how its triggers reach the cluster. */
    public Plan with(Ledger.Routes routes) {
        return new Plan(changes, ledger.map(next -> next.with(routes)), withheld);
    }
}
