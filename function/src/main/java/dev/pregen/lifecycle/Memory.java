package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.History;
import dev.pregen.rule.Rule;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What a run remembers of earlier ones: the ledger, and the targets in the previous output. */
public final class Memory implements History {
    private final Ledger ledger;
    private final Map<ResourceId, PreviousTarget> targets;
    private final boolean generateExisting;
    private final Map<Resource, String> digests = new HashMap<>();

    private Memory(Ledger ledger, Map<ResourceId, PreviousTarget> targets, boolean generateExisting) {
        this.ledger = ledger;
        this.targets = targets;
        this.generateExisting = generateExisting;
    }

    /** A run without previous output remembers nothing. */
    public static Memory of(String set, Optional<Previous> previous, Options options) {
        return new Memory(
                previous.isPresent() ? previous.get().ledger().orElse(Ledger.empty(set)) : Ledger.empty(set),
                previous.isPresent() ? previous.get().targets() : Map.of(),
                options.isOn(Option.GENERATE_EXISTING));
    }

    Ledger ledger() {
        return ledger;
    }

    String digest(Resource trigger) {
        return digests.computeIfAbsent(trigger, Ledger::digest);
    }

    /** Whether this clone source was among the inputs at some time. If it is missing now, it was deleted. */
    boolean knewSource(ResourceId source) {
        return ledger.sources().contains(source.key());
    }

    @Override
    public boolean holdsBack(Rule rule, Resource trigger) {
        if (generateExisting
                || rule.flags().generateExisting()
                || ledger.triggers().isEmpty()) {
            return false;
        }
        if (!ledger.rules().containsKey(rule.id())) {
            return ledger.triggers().contains(trigger.id().key());
        }
        String digest = ledger.skipped().get(Pair.of(rule, trigger));
        return digest != null && digest.equals(digest(trigger));
    }

    @Override
    public boolean gave(ResourceId target) {
        return targets.containsKey(target) || ledger.unsynchronized().containsKey(target.key());
    }
}
