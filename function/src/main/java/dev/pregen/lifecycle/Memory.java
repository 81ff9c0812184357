package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.History;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Rule;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run remembers of earlier ones: the ledger, and the targets in the previous output. */
public final class Memory implements History {
    private final Ledger ledger;

    private final Optional<Previous> previous;
    private final Options options;
    private final Digests digests = new Digests();
    private @Nullable Map<String, Set<String>> rulesByTrigger;
    private @Nullable Set<String> cloned;

    private Memory(String set, Optional<Previous> previous, Options options) {
        this.ledger = previous.flatMap(Previous::ledger).orElse(Ledger.empty(set));
        this.previous = previous;
        this.options = options;
    }

    /** A run without previous output remembers nothing. */
    public static Memory of(String set, Optional<Previous> previous, Options options) {
        return new Memory(set, previous, options);
    }

    Optional<Previous> previous() {
        return previous;
    }

    Ledger ledger() {
        return ledger;
    }

    Digests digests() {
        return digests;
    }

    /** The rules that have a target for this trigger in the previous output, orphans aside. */
    Set<String> rulesWithTargets(Resource trigger) {
        if (rulesByTrigger == null) {
            rulesByTrigger = liveMarks()
                    .collect(
                            Collectors.groupingBy(Marks::trigger, Collectors.mapping(Marks::rule, Collectors.toSet())));
        }
        return rulesByTrigger.getOrDefault(trigger.key(), Set.of());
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

    /** A policy's own word beats the option, unless the user has turned the option on. */
    boolean reachesExisting(Rule rule) {
        boolean on = options.isOn(Option.GENERATE_EXISTING);
        return (on && options.has(Option.GENERATE_EXISTING))
                || rule.flags().generateExisting().orElse(on);
    }

    /** Whether an unsynchronized target that has no file is to stay without one. A change to its trigger ends that. */
    boolean isDeletedByHand(RenderedTarget target) {
        String key = target.id().key();
        String digest = ledger.deletedByHand().get(key);
        return digest == null ? ledger.unsynchronized().contains(key) : digests.matches(digest, target.trigger());
    }

    @Override
    public boolean holdsBack(Rule rule, Resource trigger) {
        if (reachesExisting(rule) || ledger.triggers().isEmpty()) {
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
                || ledger.unsynchronized().contains(target.key());
    }
}
