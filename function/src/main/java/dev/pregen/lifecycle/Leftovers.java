package dev.pregen.lifecycle;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Firing;
import dev.pregen.render.Renderer;
import dev.pregen.rule.Marks;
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
    private final Losses losses;
    private final RunLog log;
    private final List<String> inDoubt = new ArrayList<>();

    Leftovers(
            Map<String, Rule> rules,
            RenderRecord record,
            Memory memory,
            Failures failures,
            Renderer.Setup setup,
            Losses losses,
            RunLog log) {
        this.losses = losses;
        this.rules = rules;
        this.record = record;
        this.memory = memory;
        this.failures = failures;
        this.setup = setup;
        this.log = log;
    }

    /** An orphan whose Namespace has left the inputs is deleted, since it could not be applied. */
    Change decide(PreviousTarget object, boolean namespaceLeft) {
        Optional<Position> twin = setup.ownership().handWritten(object.id());
        if (twin.isPresent()) {
            return Change.leftover(Change.Action.DELETE, object, "it is now written by hand, at " + twin.get());
        } else if (object.marks().rule().equals(Marks.IMPLIED_NAMESPACES)) {
            return losses.released(Change.leftover(Change.Action.RELEASE, object, Change.NEVER_PRUNED));
        }
        Change change = decide(object);
        if (!change.isOrphan()) {
            return change.remains() ? change : losses.deleted(change);
        } else if (namespaceLeft) {
            return losses.deleted(Change.leftover(Change.Action.DELETE, object, "its Namespace has left the inputs"));
        }
        boolean open = isOpenQuestion(object);
        if (!setup.options().isOn(Option.PRUNE_ORPHANS)) {
            // With no rule left at all, the policies were more likely forgotten than removed.
            return open || (rules.isEmpty() && isNewlyRuleless(object)) ? losses.orphaned(change) : change;
        }
        Change pruned = delete(object, "it is an orphan, and option pruneOrphans is on", rules.get(change.rule()));
        return open || object.marks().orphaned() ? pruned : losses.deleted(pruned);
    }

    /** Whether the object's rule has just gone, and nothing says what becomes of the object. */
    private boolean isOpenQuestion(PreviousTarget object) {
        return isNewlyRuleless(object)
                && memory.ledger().deletesWithRule(object).isEmpty();
    }

    private boolean isNewlyRuleless(PreviousTarget object) {
        String rule = object.marks().rule();
        return !object.marks().orphaned()
                && !rules.containsKey(rule)
                && setup.leftRule(rule).filter(Policy.LeftRule::live).isEmpty();
    }

    /** The mutate rule's warning offers --allow, so the user must learn what that would delete. */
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
            return Change.leftover(
                    rule.flags().synchronize() ? Change.Action.DELETE : Change.Action.KEEP,
                    object,
                    "its source " + lost.get() + " was deleted");
        }
        if (interrupted) {
            return Change.leftover(Change.Action.KEEP, object, "its policy stopped at a deleted source");
        }
        if (record.isUndecided(pair)) {
            return Change.leftover(Change.Action.KEEP, object, "a condition of its rule cannot be evaluated");
        }
        if (record.is(pair, Firing.State.EXCEPTED)) {
            return lapsed(object, "an exception now covers its trigger", rule);
        }
        // The rule now asks for a source that was deleted long ago, which would otherwise be only a notice.
        record.missingSource(pair)
                .filter(source -> record.givesAnything(rule.id()))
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
                : losses.hasTrigger(marks) ? "its trigger no longer matches" : "its trigger is gone";
        return lapsed(object, reason, rule);
    }

    private Change lapsed(PreviousTarget object, String reason, Rule rule) {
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
        String reason = left.isPresent() ? "its rule can no longer fire offline" : "its rule was deleted";
        return memory.ledger().deletesWithRule(object).orElse(false)
                ? delete(object, reason, null)
                : orphan(object, reason);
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
