package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Applier;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reconciles what the rules give now with the previous output. */
public final class Planner {
    private final Renderer.Setup setup;
    private final Memory memory;

    private final RunLog log;
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final List<Change> changes = new ArrayList<>();

    private Planner(Renderer.Setup setup, Memory memory, RunLog log) {
        this.setup = setup;
        this.memory = memory;

        this.log = log;
        Policy.rulesOf(setup.policies()).forEach(rule -> rules.put(rule.id(), rule));
    }

    /** Reports the failures that count, and then plans. With no previous output, everything is generated afresh. */
    public static Plan plan(
            Renderer.Setup setup, List<Resource> resources, Rendering rendering, Memory memory, RunLog log) {
        // This comes first, so that no later question about the previous targets has to parse them all.
        memory.previous().ifPresent(previous -> previous.generated().byId(rendering.targets()));
        Planner planner = new Planner(setup, memory, log);
        Failures failures = Failures.report(rendering.firings(), memory, setup.cluster(), planner.rules.keySet(), log);
        if (memory.previous().isEmpty()) {
            return afresh(rendering);
        }
        Previous previous = memory.previous().get();
        RenderRecord record = RenderRecord.of(rendering.firings(), memory, log);
        if (log.failed()) {
            // After an error the plan would be full of deletions that nobody asked for.
            return Plan.NOTHING;
        }

        Plan plan = planner.reconcile(resources, rendering, previous, record, failures);
        PlanReview.review(plan, planner.rules, previous, setup, log);
        return plan;
    }

    private static Plan afresh(Rendering rendering) {
        List<Change> changes = rendering.targets().stream()
                .map(target -> Change.following(Change.Action.CREATE, null, target))
                .toList();
        return new Plan(changes, Optional.empty(), List.of());
    }

    private Plan reconcile(
            List<Resource> resources, Rendering rendering, Previous previous, RenderRecord record, Failures failures) {
        Namespaces namespaces = new Namespaces(setup, memory.ledger());
        int followed = 0;
        for (RenderedTarget target : rendering.targets()) {
            PreviousTarget before = previous.targets().get(target.id());
            followed += before == null ? 0 : 1;
            add(follow(target, before), namespaces);
        }
        if (followed < previous.targets().size()) {
            Map<ResourceId, PreviousTarget> leftOver = new HashMap<>(previous.targets());
            Set<ResourceId> generated =
                    rendering.targets().stream().map(RenderedTarget::id).collect(Collectors.toSet());
            generated.forEach(leftOver::remove);
            Losses losses = new Losses(
                    rules,
                    record,
                    id -> generated.contains(id) || setup.cluster().get(id).isPresent(),
                    resources);
            // Ids sort cluster-scoped objects first, so a generated Namespace is decided before its contents.
            Leftovers leftovers = new Leftovers(rules, record, memory, failures, setup, losses, log);
            for (PreviousTarget object : new TreeMap<>(leftOver).values()) {
                add(leftovers.decide(object, namespaces.hasLeft(object)), namespaces);
            }
            leftovers.reportInDoubt();
            losses.report(log);
            changes.sort((a, b) -> a.id().compareTo(b.id()));
        }
        namespaces.reportStranded(changes, log);
        return new Plan(
                changes,
                Optional.of(NextLedger.of(setup, rendering, memory, changes, namespaces, record)),
                record.withheld());
    }

    private void add(Change change, Namespaces namespaces) {
        changes.add(change);
        if (change.remains()) {
            namespaces.note(change.id());
        }
    }

    private Change follow(RenderedTarget target, @Nullable PreviousTarget before) {
        if (before != null && before.isSameAs(target)) {
            return Change.following(Change.Action.UNCHANGED, before, target);
        }
        if (target.rule().flags().synchronize() || setup.options().isOn(Option.REFRESH)) {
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
        return memory.isDeletedByHand(target)
                ? new Change(
                        Change.Action.KEEP,
                        target.id(),
                        null,
                        target,
                        null,
                        "it was deleted by hand, and is not synchronized")
                : Change.following(Change.Action.CREATE, null, target);
    }
}
