package dev.pregen.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Firing;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out the ledger that goes with a plan. */
final class NextLedger {
    private final Ledger before;
    private final Digests digests;
    private final Rendering rendering;
    private final Map<String, Retention> rules = new HashMap<>();
    private final Map<String, Retention> retired = new HashMap<>();

    /** The rules that hold nothing back. */
    private final Set<String> released = new HashSet<>();

    private final Map<Pair, String> skipped = new HashMap<>();
    private final Set<String> unsynchronized = new HashSet<>();
    private final Map<String, String> deletedByHand = new HashMap<>();
    private final Map<String, Boolean> onRuleDelete = new HashMap<>();

    private NextLedger(Memory memory, Rendering rendering) {
        this.before = memory.ledger();
        this.digests = memory.digests();
        this.rendering = rendering;
    }

    static Ledger of(
            Renderer.Setup setup,
            Rendering rendering,
            Memory memory,
            List<Change> changes,
            Namespaces namespaces,
            RenderRecord record) {
        NextLedger next = new NextLedger(memory, rendering);
        next.noteRules(setup, memory);
        next.noteSkipped(setup, record);
        for (Change change : changes) {
            next.noteTarget(change, setup.set());
        }
        next.keepDeletedByHand(setup.cluster(), changes);
        Set<String> sources = new HashSet<>(record.sources());
        sources.addAll(deletedSources(setup.cluster(), memory, changes));
        Set<String> triggers = new HashSet<>(namespaces.present());
        rendering.watched().forEach(trigger -> triggers.add(trigger.key()));
        return new Ledger(
                setup.set(),
                next.rules,
                next.retired,
                triggers,
                namespaces.departed(),
                sources,
                next.skipped,
                next.unsynchronized,
                next.deletedByHand,
                Optional.of(next.onRuleDelete),
                Ledger.Routes.NONE);
    }

    private void noteRules(Renderer.Setup setup, Memory memory) {
        for (Rule rule : Policy.rulesOf(setup.policies())) {
            rules.put(rule.id(), Retention.of(rule.flags()));
            if (memory.reachesExisting(rule)) {
                released.add(rule.id());
            }
        }
        retired.putAll(before.retired());
        retired.putAll(before.rules());
        retired.keySet().removeAll(rules.keySet());
    }

    private void noteSkipped(Renderer.Setup setup, RenderRecord record) {
        for (Firing firing : rendering.firings()) {
            if (firing.withheld()) {
                Pair pair = Pair.of(firing.rule(), firing.trigger());
                skipped.put(pair, digest(firing.trigger()));
            }
        }
        // A rule that has vanished or stopped matching may be a slip. If it returns, it is still held back.

        before.skipped().forEach((pair, digest) -> {
            Optional<Resource> trigger = record.matched(pair) || released.contains(pair.rule())
                    ? Optional.empty()
                    : ResourceId.fromKey(pair.trigger()).flatMap(setup.cluster()::get);
            if (trigger.isPresent() && digests.matches(digest, trigger.get())) {
                skipped.put(pair, digest(trigger.get()));
            }
        });
    }

    private void noteTarget(Change change, String set) {
        RenderedTarget target = change.target();
        if (target != null && !target.rule().flags().synchronize()) {
            String key = change.id().key();
            unsynchronized.add(key);
            if (change.isMissing()) {
                deletedByHand.put(key, digest(target.trigger()));
            }
        } else if (change.remains() && !change.isOrphan()) {
            Retention retention = rules.get(change.rule());
            if (retention != null
                    && (!retention.synchronize() || retention.orphanOnDelete().isPresent())) {
                Marks marks = target != null
                        ? target.origin().marks(set)
                        : requireNonNull(change.before()).marks();
                if (!retention.deletes(marks).equals(Retention.USUAL.deletes(marks))) {
                    onRuleDelete.put(change.id().key(), retention.deletes(marks).orElseThrow());
                }
            }
        }
    }

    /** A target that was deleted by hand stays deleted while its trigger is unchanged, even if its rule lapses meanwhile. */
    private void keepDeletedByHand(OfflineCluster cluster, List<Change> changes) {
        Map<String, String> lapsed = new HashMap<>(before.deletedByHand());
        lapsed.keySet().removeAll(unsynchronized);
        if (!lapsed.isEmpty()) {
            changes.forEach(change -> lapsed.remove(change.id().key()));
        }
        if (!lapsed.isEmpty()) {
            lapsed.values()
                    .retainAll(cluster.resources().stream()
                            .map(input -> digests.of(input, false))
                            .collect(Collectors.toSet()));
            unsynchronized.addAll(lapsed.keySet());
            deletedByHand.putAll(lapsed);
        }
    }

    /**
     * The sources that are gone stay known while no rule asks for them, so that a rule which lapses and returns does not
     * fail on them. One is forgotten if its last clones go in a run that does not ask for it, as after a rename.
     */
    private static List<String> deletedSources(OfflineCluster cluster, Memory memory, List<Change> changes) {
        List<ResourceId> gone = new ArrayList<>();
        for (String key : memory.ledger().sources()) {
            ResourceId.fromKey(key)
                    .filter(source -> cluster.source(source).isEmpty())
                    .ifPresent(gone::add);
        }
        if (gone.isEmpty()) {
            return List.of();
        }
        Set<String> stillCloned = changes.stream()
                .filter(change -> change.action() == Change.Action.KEEP)
                .map(Change::before)
                .filter(Objects::nonNull)
                .map(clone -> clone.marks().source())
                .collect(Collectors.toSet());
        return gone.stream()
                .filter(source -> !memory.hasClones(source) || stillCloned.contains(source.key()))
                .map(ResourceId::key)
                .toList();
    }

    private String digest(Resource trigger) {
        return digests.of(trigger, rendering.madeFromSecrets().contains(trigger));
    }
}
