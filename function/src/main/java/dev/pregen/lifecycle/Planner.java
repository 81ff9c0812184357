package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reconciles what the rules give now with the previous output. */
public final class Planner {
    private final Renderer.Setup setup;
    private final Memory memory;
    private final RenderRecord record;
    private final Failures failures;
    private final RunLog log;
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Map<String, String> unsynchronized = new HashMap<>();
    private final Set<String> namespaces = new HashSet<>();
    private final Set<String> departed = new HashSet<>();

    private Planner(Renderer.Setup setup, Memory memory, RenderRecord record, Failures failures, RunLog log) {
        this.setup = setup;
        this.memory = memory;
        this.failures = failures;
        this.record = record;
        this.log = log;
        for (Policy policy : setup.policies()) {
            for (Rule rule : policy.rules()) {
                rules.put(rule.id(), rule);
            }
        }
    }

    /** Reports the failures that count, and then plans. With no previous output, everything is generated afresh. */
    public static Plan plan(
            Renderer.Setup setup, Rendering rendering, Optional<Previous> previous, Memory memory, RunLog log) {
        Failures failures = Failures.report(rendering.firings(), memory, setup.cluster(), log);
        if (previous.isEmpty()) {
            return afresh(rendering);
        }
        RenderRecord record = RenderRecord.of(rendering.firings(), memory, log);
        // After an error the plan would be full of deletions that nobody asked for.
        return log.failed()
                ? Plan.NOTHING
                : new Planner(setup, memory, record, failures, log).reconcile(rendering, previous.get());
    }

    private static Plan afresh(Rendering rendering) {
        List<Change> changes = new ArrayList<>(rendering.targets().size());
        for (RenderedTarget target : rendering.targets()) {
            changes.add(Change.following(Change.Action.CREATE, null, target));
        }
        return new Plan(changes, Optional.empty());
    }

    private Plan reconcile(Rendering rendering, Previous previous) {
        List<Change> changes = changes(rendering.targets(), previous.targets());
        Plan plan = new Plan(changes, Optional.of(ledger(rendering.watched())));
        PlanReview.review(plan, rules, previous, setup.options(), log);
        return plan;
    }

    private List<Change> changes(List<RenderedTarget> targets, Map<ResourceId, PreviousTarget> previous) {
        for (Resource resource : setup.cluster().resources()) {
            if (resource.isNamespace()) {
                namespaces.add(resource.id().key());
            }
        }
        setup.ownership().namespaces().forEach(this::noteNamespace);
        Map<ResourceId, PreviousTarget> leftOver = new HashMap<>(previous);
        List<Change> changes = new ArrayList<>();
        for (RenderedTarget target : targets) {
            add(follow(target, leftOver.remove(target.id())), changes);
        }
        // Ids sort cluster-scoped objects first, so a generated Namespace is decided before its contents.
        Leftovers leftovers = new Leftovers(rules, record, memory, failures, setup, log);
        for (PreviousTarget object : new TreeMap<>(leftOver).values()) {
            add(leftovers.decide(object, hasLeft(object.id().namespace()) || outlivesItsTrigger(object)), changes);
        }
        changes.sort(Comparator.comparing(Change::id));
        changes.forEach(this::noteStranded);
        return changes;
    }

    private void add(Change change, List<Change> changes) {
        changes.add(change);
        if (change.remains()) {
            noteNamespace(change.id());
        }
    }

    private void noteNamespace(ResourceId id) {
        if (id.type().equals(GroupKind.NAMESPACE)) {
            namespaces.add(id.key());
        }
    }

    private Change follow(RenderedTarget target, @Nullable PreviousTarget before) {
        boolean synchronize = target.rule().flags().synchronize();
        if (!synchronize) {
            unsynchronized.put(target.id().key(), memory.digest(target.trigger()));
        }
        if (before != null && before.isSameAs(target)) {
            return Change.following(Change.Action.UNCHANGED, before, target);
        }
        if (synchronize || setup.options().isOn(Option.REFRESH)) {
            return Change.following(before == null ? Change.Action.CREATE : Change.Action.UPDATE, before, target);
        }
        if (before != null) {
            Mapping tree = before.tree();
            Mapping remarked = target.origin()
                    .marks(setup.set())
                    .on(Applier.of(setup.options()).retain(tree));
            return new Change(
                    Change.Action.KEEP,
                    target.id(),
                    before,
                    target,
                    remarked.equals(tree) ? null : remarked,
                    "it is not synchronized");
        }
        return memory.digest(target.trigger())
                        .equals(memory.ledger().unsynchronized().get(target.id().key()))
                ? new Change(
                        Change.Action.KEEP,
                        target.id(),
                        null,
                        target,
                        null,
                        "it was deleted by hand, and is not synchronized")
                : Change.following(Change.Action.CREATE, null, target);
    }

    private boolean hasLeft(String namespace) {
        String key = ResourceId.ofNamespace(namespace).key();
        return !namespaces.contains(key)
                && (memory.ledger().triggers().contains(key)
                        || memory.ledger().departed().contains(key));
    }

    /** Whether the object is in the Namespace that triggered it, and that is gone. After a merge the ledger may not say so. */
    private boolean outlivesItsTrigger(PreviousTarget object) {
        String key = ResourceId.ofNamespace(object.id().namespace()).key();
        return object.marks().trigger().equals(key) && !namespaces.contains(key);
    }

    private void noteStranded(Change change) {
        String namespace = change.id().namespace();
        if (change.remains()
                && hasLeft(namespace)
                && departed.add(ResourceId.ofNamespace(namespace).key())) {
            log.add(Diagnostic.of(
                    OutputCode.NAMESPACE_LEFT,
                    change.target() == null
                            ? Position.NONE
                            : change.target().origin().at(),
                    "Namespace " + namespace + " has left the inputs, but a rule still gives " + change.id(),
                    "restore the Namespace, or remove the trigger or the rule"));
        }
    }

    private Ledger ledger(List<Resource> watched) {
        Map<String, Retention> retentions = new HashMap<>();
        rules.forEach((id, rule) -> retentions.put(id, Retention.of(rule.flags())));
        Set<String> triggers = new HashSet<>(namespaces);
        watched.forEach(trigger -> triggers.add(trigger.id().key()));
        return new Ledger(
                setup.set(), retentions, triggers, departed, record.sources(), record.heldBack(), unsynchronized);
    }
}
