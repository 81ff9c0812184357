package dev.pregen.report.explain;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A run's diagnostics and changes, indexed by the rule and the trigger that they came from. */
final class RunIndex {
    private final Run run;
    private final Map<String, List<Diagnostic>> reported = new HashMap<>();
    private final Map<ResourceId, Change> changes = new HashMap<>();
    private final Map<String, List<Change>> leftovers = new HashMap<>();

    RunIndex(Run run) {
        this.run = run;
        for (Diagnostic diagnostic : run.byTrigger()) {
            reported.computeIfAbsent(
                            key(
                                    diagnostic.subject(),
                                    ResourceId.of(requireNonNull(diagnostic.trigger()))
                                            .key()),
                            absent -> new ArrayList<>())
                    .add(diagnostic.revealed());
        }
        for (Change change : run.plan().changes()) {
            PreviousTarget before = change.before();
            if (change.target() != null) {
                changes.put(change.id(), change);
            } else if (before != null) {
                leftovers
                        .computeIfAbsent(
                                key(before.marks().rule(), before.marks().trigger()), absent -> new ArrayList<>())
                        .add(change);
            }
        }
    }

    private static String key(String rule, String trigger) {
        return rule + "\n" + trigger;
    }

    ExplainedRule explain(RuleResult result) {
        String key = key(result.rule().id(), result.trigger().key());
        return new ExplainedRule(
                result,
                reported.getOrDefault(key, List.of()),
                Stream.concat(
                                result.manifests().stream().map(target -> fate(result, target)),
                                leftovers.getOrDefault(key, List.of()).stream().map(TargetFate::of))
                        .toList());
    }

    private TargetFate fate(RuleResult result, RenderedTarget target) {
        ResourceId id = target.id();
        if (result.heldBack()
                && run.result()
                        .inputs()
                        .previous()
                        .filter(previous -> previous.targets().containsKey(id))
                        .isEmpty()) {
            return new TargetFate(id, TargetFate.HELD, "");
        } else if (run.failed()) {
            return new TargetFate(id, TargetFate.UNWRITTEN, "the render fails");
        }
        Change change = changes.get(id);
        return change == null
                ? new TargetFate(id, Change.Action.KEEP.done(), "it is written by hand")
                : TargetFate.of(change);
    }
}
