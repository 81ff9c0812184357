package dev.pregen.lifecycle;

import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Owners;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The previous output, which stands in for the cluster.
 *
 * @param targets what this set generated, by id
 * @param otherSets the rule ids in the ledgers of other sets, by set
 */
public record Previous(
        Map<ResourceId, PreviousTarget> targets,
        Optional<Ledger> ledger,
        Map<String, Set<String>> otherSets,
        Owners others) {
    public boolean isEmpty() {
        return targets.isEmpty() && ledger.isEmpty();
    }

    /** Sorts the documents of a folder or a package by owner. */
    public static final class Collector {
        private final String set;
        private final Map<ResourceId, PreviousTarget> targets = new HashMap<>();
        private final Map<String, Set<String>> otherSets = new TreeMap<>();
        private final Owners others = new Owners(new HashMap<>(), new HashMap<>());
        private Optional<Ledger> ledger = Optional.empty();
        private Position ledgerAt = Position.NONE;

        public Collector(String set) {
            this.set = set;
        }

        /** Whether the object is this set's. */
        public boolean generated(PreviousTarget object) {
            if (!object.marks().set().equals(set)) {
                foreign(object.id(), "set " + object.marks().set());
                return false;
            }
            PreviousTarget twin = targets.putIfAbsent(object.id(), object);
            if (twin != null) {
                throw new Problem(
                        OutputCode.DAMAGED_FILE,
                        object.at(),
                        "the generated " + object.id() + " is also at " + twin.at(),
                        "delete one of the two");
            }
            return true;
        }

        public void foreign(ResourceId id, String owner) {
            others.foreign().put(id, owner);
        }

        public void handWritten(ResourceId id, Position at) {
            others.handWritten().putIfAbsent(id, at);
        }

        /** Whether the ledger is this set's. */
        public boolean ledger(Node document) {
            Node name = document.find("metadata", "name");
            if (name instanceof Text other && !other.value().equals(set)) {
                otherSets.put(
                        other.value(),
                        document.list("rules").stream()
                                .map(rule -> rule.text("rule"))
                                .collect(Collectors.toSet()));
                return false;
            }
            if (ledger.isPresent()) {
                throw new Problem(
                        OutputCode.SECOND_LEDGER,
                        document.at(),
                        "set " + set + " has a second ledger at " + ledgerAt,
                        "give each output its own set name, or delete the stale one");
            }
            ledger = Optional.of(LedgerFormat.read(document));
            ledgerAt = document.at();
            return true;
        }

        public Previous build() {
            return new Previous(targets, ledger, otherSets, others);
        }
    }
}
