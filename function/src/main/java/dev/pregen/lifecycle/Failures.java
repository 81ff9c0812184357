package dev.pregen.lifecycle;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.render.Firing;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which failures of a rendering count, and reports them. */
final class Failures {
    private final Memory memory;
    private final OfflineCluster cluster;
    private final Set<String> rules;
    private final RunLog log;

    /** The failed firings of held-back rules, by the key of their trigger. */
    private final Map<String, List<Firing>> excused = new HashMap<>();

    private Failures(Memory memory, OfflineCluster cluster, Set<String> rules, RunLog log) {
        this.memory = memory;
        this.cluster = cluster;
        this.rules = rules;
        this.log = log;
    }

    /** Reports every failure but those of held-back rules, which Kyverno would not have run for that trigger. */
    static Failures report(List<Firing> firings, Memory memory, OfflineCluster cluster, Set<String> rules, RunLog log) {
        Failures failures = new Failures(memory, cluster, rules, log);
        for (Firing firing : firings) {
            if (!firing.heldBack()) {
                failures.report(firing);
            } else if (!firing.problems().isEmpty() || !firing.sources().isEmpty()) {
                failures.excused
                        .computeIfAbsent(firing.trigger().key(), key -> new ArrayList<>())
                        .add(firing);
            }
        }
        return failures;
    }

    /**
     * Reports the failures of held-back rules after all, because a target of this trigger is about to be deleted. The
     * failing rule may be that target's rule under a new name, and a rename with a mistake must delete nothing.
     *
     * @param owner the target's rule, if it still exists. Only its own failures count then
     */
    void reportExcused(String trigger, @Nullable Rule owner) {
        for (Firing firing : excused.getOrDefault(trigger, List.of())) {
            if (owner == null || owner.id().equals(firing.rule().id())) {
                report(firing);
            }
        }
    }

    /** Whether the trigger has targets of the rule, or of a vanished rule, which may be this one under its old name. */
    private boolean hasTargets(Firing firing) {
        return memory.rulesWithTargets(firing.trigger()).stream()
                .anyMatch(rule -> rule.equals(firing.rule().id()) || !rules.contains(rule));
    }

    /** A missing source is no error if the ledger lists it: it was deleted, not mistyped. */
    private void report(Firing firing) {
        if (firing.notFound().isPresent() && memory.knewSource(firing.notFound().get())) {
            return;
        }
        // For a failed condition the usual hint offers a default, with which the rule's targets would be deleted.
        boolean atRisk = firing.failure().isPresent()
                && firing.failure().get().condition().isPresent()
                && hasTargets(firing);
        Optional<Diagnostic> undecided = firing.undecided();
        if (undecided.isPresent() && !atRisk && memory.previous().isPresent()) {
            // Kyverno skips the trigger too, and no target is at stake.
            undecided = Optional.of(undecided.get().as(Severity.NOTICE));
        }
        for (Diagnostic problem : undecided.isPresent() ? List.of(undecided.get()) : firing.problems()) {
            firing.report(
                    atRisk
                            ? problem.withHint("restore what the condition reads; its targets are kept until then")
                            : problem,
                    log);
        }
        for (RuleResult.SourceRequest source : firing.sources()) {
            if (!source.found() && !memory.knewSource(source.id())) {
                firing.report(MissingSources.neverSeen(source, cluster), log);
            }
        }
    }
}
