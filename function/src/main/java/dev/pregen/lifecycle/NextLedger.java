package dev.pregen.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.pregen.cluster.Cluster;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Firing;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the ledger that goes with a plan. */
final class NextLedger {
    private final Ledger before;
    private final Digests digests;
    private final Rendering rendering;
    private final Map<String, Retention> rules = new HashMap<>();
    private final Map<String, Retention> retired = new HashMap<>();
    private final Map<Pair, String> skipped = new HashMap<>();
    private final Map<String, String> unsynchronized = new HashMap<>();
    private final Map<String, Boolean> onRuleDelete = new HashMap<>();

    /** Whether each digest that the ledger had still fits its trigger, though it may be of an older kind. */
    private boolean digestsFit = true;

    private NextLedger(Memory memory, Rendering rendering) {
        this.before = memory.ledger();
        this.digests = memory.digests();
        this.rendering = rendering;
    }

    /** The earlier ledger, whatever its format, if it still says the same. An upgrade alone then changes no file. */
    static Ledger of(
            Renderer.Setup setup,
            Rendering rendering,
            Memory memory,
            List<Change> changes,
            Namespaces namespaces,
            Set<String> sources) {
        NextLedger next = new NextLedger(memory, rendering);
        next.noteRules(setup);
        next.noteSkipped(setup.cluster());
        for (Change change : changes) {
            next.noteTarget(change, setup.set());
        }
        Set<String> triggers = new HashSet<>(namespaces.present());
        rendering.watched().forEach(trigger -> triggers.add(trigger.id().key()));
        Ledger ledger = new Ledger(
                setup.set(),
                next.rules,
                next.retired,
                triggers,
                namespaces.departed(),
                sources,
                next.skipped,
                next.unsynchronized,
                next.onRuleDelete,
                Ledger.FORMAT);
        return memory.hasLedger() && next.isAsBefore(ledger) ? next.before : ledger;
    }

    private void noteRules(Renderer.Setup setup) {
        for (Policy policy : setup.policies()) {
            for (Rule rule : policy.rules()) {
                rules.put(rule.id(), Retention.of(rule.flags()));
            }
        }
        retired.putAll(before.retired());
        retired.putAll(before.rules());
        retired.keySet().removeAll(rules.keySet());
    }

    private void noteSkipped(Cluster cluster) {
        for (Firing firing : rendering.firings()) {
            if (firing.withheld()) {
                Pair pair = Pair.of(firing.rule(), firing.trigger());
                skipped.put(pair, digest(firing.trigger(), before.skipped().get(pair)));
            }
        }
        // What was held back for a vanished rule still is when the rule returns.
        before.skipped().forEach((pair, digest) -> {
            Optional<Resource> trigger = retired.containsKey(pair.rule())
                    ? ResourceId.fromKey(pair.trigger()).flatMap(cluster::get)
                    : Optional.empty();
            if (trigger.isPresent() && digests.matches(digest, trigger.get())) {
                skipped.put(pair, digest(trigger.get(), digest));
            }
        });
    }

    private void noteTarget(Change change, String set) {
        RenderedTarget target = change.target();
        if (target != null && !target.rule().flags().synchronize()) {
            String key = change.id().key();
            unsynchronized.put(
                    key, digest(target.trigger(), before.unsynchronized().get(key)));
        } else if (change.remains() && !change.isOrphan()) {
            Retention retention = rules.get(change.rule());
            if (retention != null
                    && (!retention.synchronize() || retention.orphanOnDelete().isPresent())) {
                Marks marks = target != null
                        ? target.origin().marks(set)
                        : requireNonNull(change.before()).marks();
                if (retention.deletes(marks) != Retention.USUAL.deletes(marks)) {
                    onRuleDelete.put(change.id().key(), retention.deletes(marks));
                }
            }
        }
    }

    private String digest(Resource trigger, @Nullable String earlier) {
        digestsFit = digestsFit && digests.matches(earlier, trigger);
        return digests.of(trigger, rendering.madeFromSecrets().contains(trigger));
    }

    private boolean isAsBefore(Ledger next) {
        return digestsFit
                && next.rules().equals(before.rules())
                && next.retired().equals(before.retired())
                && next.triggers().equals(before.triggers())
                && next.departed().equals(before.departed())
                && next.sources().equals(before.sources())
                && next.skipped().keySet().equals(before.skipped().keySet())
                && next.unsynchronized().keySet().equals(before.unsynchronized().keySet())
                && (before.format() < 2 || next.onRuleDelete().equals(before.onRuleDelete()));
    }
}
