package dev.pregen.report.explain;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins each verdict with the diagnostics and the changes that came of it. */
public final class Pairings {
    private final Run run;
    private final Map<String, List<Diagnostic>> said = new HashMap<>();
    private final Map<ResourceId, Change> changes = new HashMap<>();
    private final Map<String, List<Change>> leftovers = new HashMap<>();

    private Pairings(Run run) {
        this.run = run;
        for (Diagnostic diagnostic : run.byTrigger()) {
            said.computeIfAbsent(
                            key(
                                    diagnostic.subject(),
                                    ResourceId.of(requireNonNull(diagnostic.trigger()))
                                            .key()),
                            pair -> new ArrayList<>())
                    .add(diagnostic.revealed());
        }
        for (Change change : run.plan().changes()) {
            PreviousTarget before = change.before();
            if (change.target() != null) {
                changes.put(change.id(), change);
            } else if (before != null) {
                leftovers
                        .computeIfAbsent(
                                key(before.marks().rule(), before.marks().trigger()), pair -> new ArrayList<>())
                        .add(change);
            }
        }
    }

    /** In the order of the triggers, and for each in that of the rules. */
    public static List<ExplainedRule> of(Run run, List<RuleResult> verdicts) {
        Map<String, Integer> order = new HashMap<>();
        rules(run).forEach(rule -> order.put(rule.id(), order.size()));
        return verdicts.stream()
                .map(new Pairings(run)::pairing)
                .sorted(Comparator.comparing(
                                (ExplainedRule pairing) -> pairing.trigger().id())
                        .thenComparing(
                                pairing -> order.getOrDefault(pairing.rule().id(), 0)))
                .toList();
    }

    public static List<Rule> rules(Run run) {
        return run.policies().stream()
                .flatMap(policy -> policy.rules().stream())
                .toList();
    }

    private static String key(String rule, String trigger) {
        return rule + "\n" + trigger;
    }

    private ExplainedRule pairing(RuleResult verdict) {
        String key = key(verdict.rule().id(), verdict.trigger().id().key());
        return new ExplainedRule(
                verdict,
                said.getOrDefault(key, List.of()),
                Stream.concat(
                                verdict.manifests().stream().map(target -> fate(verdict, target)),
                                leftovers.getOrDefault(key, List.of()).stream().map(ExplainedRule.Fate::of))
                        .toList());
    }

    private ExplainedRule.Fate fate(RuleResult verdict, RenderedTarget target) {
        ResourceId id = target.id();
        if (verdict.heldBack()
                && run.inputs()
                        .previous()
                        .filter(previous -> previous.targets().containsKey(id))
                        .isEmpty()) {
            return new ExplainedRule.Fate(id, ExplainedRule.Fate.HELD, "");
        } else if (run.failed()) {
            return new ExplainedRule.Fate(id, ExplainedRule.Fate.UNWRITTEN, "the render fails");
        }
        Change change = changes.get(id);
        return change == null
                ? new ExplainedRule.Fate(id, Change.Action.KEEP.done(), "it is written by hand")
                : ExplainedRule.Fate.of(change);
    }
}
