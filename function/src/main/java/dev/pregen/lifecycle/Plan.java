package dev.pregen.lifecycle;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * What a run does to the output.
 *
 * @param changes one for each object, in the order of their ids
 * @param ledger the ledger after the run; a run without previous output keeps none
 */
public record Plan(List<Change> changes, Optional<Ledger> ledger) {
    public static final Plan NOTHING = new Plan(List.of(), Optional.empty());

    public int count(Change.Action action) {
        int count = 0;
        for (Change change : changes) {
            count += change.action() == action ? 1 : 0;
        }
        return count;
    }

    /** The line that ends a run. */
    public String summary() {
        StringJoiner line = new StringJoiner(", ");
        for (Change.Action action : Change.Action.values()) {
            line.add(count(action) + " " + action.done());
        }
        return line.toString();
    }
}
