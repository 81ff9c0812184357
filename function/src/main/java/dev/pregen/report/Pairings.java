package dev.pregen.report;

import static java.util.Objects.requireNonNull;

import dev.pregen.krm.Diagnostic;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Sensitive;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Existing;
import dev.pregen.pipeline.Run;
import dev.pregen.render.Manifest;
import dev.pregen.render.Verdict;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins each verdict with the diagnostics and the changes that came of it. */
final class Pairings {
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
                                    requireNonNull(diagnostic.trigger()).id().key()),
                            pair -> new ArrayList<>())
                    .add(diagnostic.reworded(Sensitive::reveal));
        }
        for (Change change : run.plan().changes()) {
            Existing before = change.before();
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
    static List<Pairing> of(Run run, List<Verdict> verdicts) {
        Map<String, Integer> order = new HashMap<>();
        rules(run).forEach(rule -> order.put(rule.id(), order.size()));
        return verdicts.stream()
                .map(new Pairings(run)::pairing)
                .sorted(Comparator.comparing(
                                (Pairing pairing) -> pairing.trigger().id())
                        .thenComparing(
                                pairing -> order.getOrDefault(pairing.rule().id(), 0)))
                .toList();
    }

    static List<Rule> rules(Run run) {
        return run.policies().stream()
                .flatMap(policy -> policy.rules().stream())
                .toList();
    }

    private static String key(String rule, String trigger) {
        return rule + "\n" + trigger;
    }

    private Pairing pairing(Verdict verdict) {
        String key = key(verdict.rule().id(), verdict.trigger().id().key());
        return new Pairing(
                verdict,
                said.getOrDefault(key, List.of()),
                Stream.concat(
                                verdict.manifests().stream().map(target -> fate(verdict, target)),
                                leftovers.getOrDefault(key, List.of()).stream().map(Pairing.Fate::of))
                        .toList());
    }

    private Pairing.Fate fate(Verdict verdict, Manifest target) {
        ResourceId id = target.id();
        if (verdict.heldBack()
                && run.inputs()
                        .previous()
                        .filter(previous -> previous.targets().containsKey(id))
                        .isEmpty()) {
            return new Pairing.Fate(id, Pairing.Fate.HELD, "");
        } else if (run.failed()) {
            return new Pairing.Fate(id, Pairing.Fate.UNWRITTEN, "the render fails");
        }
        Change change = changes.get(id);
        return change == null
                ? new Pairing.Fate(id, Change.Action.KEEP.done(), "it is written by hand")
                : Pairing.Fate.of(change);
    }
}
