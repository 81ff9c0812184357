package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.History;
import dev.pregen.render.Marks;
import dev.pregen.rule.Rule;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run remembers of earlier ones: the ledger, and the targets in the previous output. */
public final class Memory implements History {
    private final Ledger ledger;
    private final boolean hasLedger;
    private final Optional<Previous> previous;
    private final boolean generateExisting;
    private final Digests digests = new Digests();
    private @Nullable Set<Pair> pairs;
    private @Nullable Set<String> cloned;

    private Memory(String set, Optional<Previous> previous, Options options) {
        this.hasLedger = previous.isPresent() && previous.get().ledger().isPresent();
        this.ledger = hasLedger ? previous.orElseThrow().ledger().orElseThrow() : Ledger.empty(set);
        this.previous = previous;
        this.generateExisting = options.isOn(Option.GENERATE_EXISTING);
    }

    /** A run without previous output remembers nothing. */
    public static Memory of(String set, Optional<Previous> previous, Options options) {
        return new Memory(set, previous, options);
    }

    Optional<Previous> previous() {
        return previous;
    }

    boolean hasLedger() {
        return hasLedger;
    }

    Ledger ledger() {
        return ledger;
    }

    Digests digests() {
        return digests;
    }

    /** Whether the previous output has a target of this rule and trigger that is no orphan. */
    boolean hasTargets(Pair pair) {
        if (pairs == null) {
            pairs = liveMarks().map(Pair::of).collect(Collectors.toSet());
        }
        return pairs.contains(pair);
    }

    /** Whether the previous output has a clone of this source that is no orphan. */
    boolean hasClones(ResourceId source) {
        if (cloned == null) {
            cloned = liveMarks().map(Marks::source).collect(Collectors.toSet());
        }
        return cloned.contains(source.key());
    }

    private Stream<Marks> liveMarks() {
        return previous.stream()
                .flatMap(output -> output.targets().values().stream())
                .map(PreviousTarget::marks)
                .filter(marks -> !marks.orphaned());
    }

    /** Whether this clone source was among the inputs at some time. If it is missing now, it was deleted. */
    boolean knewSource(ResourceId source) {
        return ledger.sources().contains(source.key());
    }

    @Override
    public boolean holdsBack(Rule rule, Resource trigger) {
        if (generateExisting
                || rule.flags().generateExisting().orElse(false)
                || ledger.triggers().isEmpty()) {
            return false;
        }
        if (!ledger.knows(rule.id())) {
            return ledger.triggers().contains(trigger.key());
        }
        return digests.matches(ledger.skipped().get(Pair.of(rule, trigger)), trigger);
    }

    @Override
    public boolean gave(ResourceId target) {
        return (previous.isPresent() && previous.get().targets().containsKey(target))
                || ledger.unsynchronized().containsKey(target.key());
    }
}
