package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Firing;
import dev.pregen.render.Marks;
import dev.pregen.render.Renderer;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides about previous targets that no rule gives any more. */
final class Leftovers {

    private final Map<String, Rule> rules;
    private final RenderRecord record;
    private final Memory memory;
    private final Failures failures;
    private final Renderer.Setup setup;
    private final RunLog log;
    private final List<String> inDoubt = new ArrayList<>();

    Leftovers(
            Map<String, Rule> rules,
            RenderRecord record,
            Memory memory,
            Failures failures,
            Renderer.Setup setup,
            RunLog log) {
        this.rules = rules;
        this.record = record;
        this.memory = memory;
        this.failures = failures;
        this.setup = setup;
        this.log = log;
    }

    /** An orphan whose Namespace has left the inputs is deleted, since it could not be applied. */
    Change decide(PreviousTarget object, boolean namespaceLeft) {
        Change change = decide(object);
        if (change.isOrphan() && namespaceLeft) {
            return Change.leftover(Change.Action.DELETE, object, "its Namespace has left the inputs");
        }
        return change.isOrphan() && setup.options().isOn(Option.PRUNE_ORPHANS)
                ? delete(object, "it is an orphan, and option pruneOrphans is on", rules.get(change.rule()))
                : change;
    }

    /** Under strict, the mutate rule's warning offers --allow, so the user must learn what that would delete. */
    void reportInDoubt() {
        if (!inDoubt.isEmpty()) {
            log.add(Diagnostic.of(
                            MutationCode.MUTATE_KEEPS_TARGETS,
                            Position.NONE,
                            "no rule generates these now, and they stay only because a mutate rule was not applied to their trigger:",
                            "make that rule run. If you allow its warning instead, the synchronized ones are deleted")
                    .listing(inDoubt, PlanReview.EXAMPLES));
        }
    }

    private Change decide(PreviousTarget object) {
        Optional<Position> twin = setup.ownership().handWritten(object.id());
        if (twin.isPresent()) {
            return Change.leftover(Change.Action.DELETE, object, "it is now written by hand, at " + twin.get());
        }
        Marks marks = object.marks();
        Rule rule = rules.get(marks.rule());
        if (marks.orphaned()) {
            return orphan(object, "it is an orphan");
        }
        if (rule == null) {
            return ruleDeleted(object);
        }
        Pair pair = Pair.of(marks);
        boolean interrupted = record.isInterrupted(pair);
        boolean fired = record.is(pair, Firing.State.GENERATED);
        Optional<ResourceId> lost = ResourceId.fromKey(marks.source())
                .filter(source -> setup.cluster().source(source).isEmpty());
        if (lost.isPresent() && (interrupted || fired)) {
            return sourceDeleted(object, rule, lost.get());
        }
        if (interrupted) {
            return Change.leftover(Change.Action.KEEP, object, "its policy stopped at a deleted source");
        }
        if (record.isUndecided(pair)) {
            return Change.leftover(Change.Action.KEEP, object, "a condition of its rule cannot be evaluated");
        }
        if (record.is(pair, Firing.State.EXCEPTED)) {
            return orphan(object, "an exception now covers its trigger");
        }
        // The rule now asks for a source that was deleted long ago, which would otherwise be only a notice.
        record.missingSource(pair)
                .ifPresent(source -> log.add(MissingSources.deleted(source.id(), rule, source.at(), "")
                        .about(rule.id())));
        if (setup.mutator().isPresent()
                && ResourceId.fromKey(marks.trigger())
                        .filter(setup.mutator().get()::isInDoubt)
                        .isPresent()) {
            inDoubt.add(object.id().toString());
            return Change.leftover(Change.Action.KEEP, object, "a mutate rule was not applied to its trigger");
        }
        String reason = fired
                ? "its rule no longer gives it"
                : ResourceId.fromKey(marks.trigger())
                                .flatMap(setup.cluster()::get)
                                .isPresent()
                        ? "its trigger no longer matches"
                        : "its trigger is gone";
        return rule.flags().synchronize() ? delete(object, reason, rule) : orphan(object, reason);
    }

    private Change ruleDeleted(PreviousTarget object) {
        Optional<Policy.LeftRule> left = setup.leftRule(object.marks().rule());
        if (left.isPresent() && left.get().live()) {
            return orphan(object, "its rule is left to a live Kyverno");
        }
        // The rule that cannot decide may be this object's rule under a new name.
        if (record.isAnyUndecided(object.marks().trigger())) {
            return Change.leftover(Change.Action.KEEP, object, "a condition cannot be evaluated for its trigger");
        }
        Optional<Boolean> deletes = memory.ledger().deletesWithRule(object);
        if (deletes.isEmpty()) {
            log.add(Diagnostic.of(
                            OutputCode.RULE_FORGOTTEN,
                            Position.NONE,
                            "no ledger says whether this deleted rule was synchronized, so its targets stay as orphans",
                            "restore the rule if it went by mistake")
                    .about(object.marks().rule()));
        }
        String reason = left.isPresent() ? "its rule can no longer fire offline" : "its rule was deleted";
        return deletes.orElse(false) ? delete(object, reason, null) : orphan(object, reason);
    }

    private Change sourceDeleted(PreviousTarget object, Rule rule, ResourceId source) {
        boolean synchronize = rule.flags().synchronize();
        // A source that a rule still names has had its warning. This one dropped out of a cloneList.
        if (synchronize && !record.sources().contains(source.key())) {
            log.add(MissingSources.deleted(source, rule, rule.at(), "").about(rule.id()));
        }
        return Change.leftover(
                synchronize ? Change.Action.DELETE : Change.Action.KEEP, object, "its source was deleted");
    }

    private Change delete(PreviousTarget object, String reason, @Nullable Rule owner) {
        failures.reportExcused(object.marks().trigger(), owner);
        return Change.leftover(Change.Action.DELETE, object, reason);
    }

    private static Change orphan(PreviousTarget object, String reason) {
        Mapping remarked =
                object.marks().orphaned() ? null : object.marks().asOrphan().on(object.tree());
        return new Change(Change.Action.KEEP, object.id(), object, null, remarked, reason);
    }
}
