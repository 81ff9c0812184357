package dev.pregen.lifecycle;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Marks;
import dev.pregen.render.Renderer;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides about previous targets that no rule gives any more. */
final class Leftovers {
    private final Map<String, Rule> rules;
    private final RenderRecord journal;
    private final Renderer.Setup setup;
    private final RunLog findings;

    Leftovers(Map<String, Rule> rules, RenderRecord journal, Renderer.Setup setup, RunLog findings) {
        this.rules = rules;
        this.journal = journal;
        this.setup = setup;
        this.findings = findings;
    }

    /** An orphan whose Namespace has left the inputs is deleted, since it could not be applied. */
    Change decide(PreviousTarget object, boolean namespaceLeft) {
        Position twin = setup.owners().handWritten().get(object.id());
        if (twin != null) {
            return Change.leftover(Change.Action.DELETE, object, "it is now written by hand, at " + twin);
        }
        Marks marks = object.marks();
        Rule rule = rules.get(marks.rule());
        if (marks.orphaned()) {
            return orphan(object, namespaceLeft, "it is an orphan");
        }
        if (rule == null) {
            return ruleDeleted(object, namespaceLeft);
        }
        Pair pair = Pair.of(marks);
        boolean interrupted = journal.interrupted.contains(pair);
        Optional<ResourceId> lost = ResourceId.fromKey(marks.source())
                .filter(source -> setup.cluster().source(source).isEmpty());
        if (lost.isPresent() && (interrupted || journal.fired.contains(pair))) {
            return sourceDeleted(object, rule, lost.get());
        }
        if (interrupted) {
            return Change.leftover(Change.Action.KEEP, object, "its policy stopped at a deleted source");
        }
        if (journal.excepted.contains(pair)) {
            return orphan(object, namespaceLeft, "an exception now covers its trigger");
        }
        String reason = journal.fired.contains(pair)
                ? "its rule no longer gives it"
                : "its trigger is gone, or no longer matches";
        return rule.flags().synchronize() ? delete(object, reason, rule) : orphan(object, namespaceLeft, reason);
    }

    private Change ruleDeleted(PreviousTarget object, boolean namespaceLeft) {
        Retention retention = journal.ledger.rules().get(object.marks().rule());
        if (retention == null) {
            findings.add(Diagnostic.of(
                            OutputCode.RULE_FORGOTTEN,
                            Position.NONE,
                            "no ledger says whether this deleted rule was synchronized, so its targets stay as orphans",
                            "delete the files that you no longer want")
                    .about(object.marks().rule()));
        }
        return retention != null && retention.deletes(object.marks())
                ? delete(object, "its rule was deleted", null)
                : orphan(object, namespaceLeft, "its rule was deleted");
    }

    private Change sourceDeleted(PreviousTarget object, Rule rule, ResourceId source) {
        boolean synchronize = rule.flags().synchronize();
        // The journal has warned of a source that a rule still asks for. One that left a list is asked for no more.
        if (synchronize && !journal.sources.contains(source.key())) {
            findings.add(MissingSources.deleted(source, rule, rule.at(), "").about(rule.id()));
        }
        return Change.leftover(
                synchronize ? Change.Action.DELETE : Change.Action.KEEP, object, "its source was deleted");
    }

    /**
     * A held-back rule that fails for the same trigger may be this object's rule under a new name. Its failure then
     * counts, so that a rename with a mistake deletes nothing.
     */
    private Change delete(PreviousTarget object, String reason, @Nullable Rule owner) {
        for (RuleResult verdict : journal.excused.getOrDefault(object.marks().trigger(), List.of())) {
            if (owner == null || owner.id().equals(verdict.rule().id())) {
                journal.report(verdict, journal.failures(verdict));
            }
        }
        return Change.leftover(Change.Action.DELETE, object, reason);
    }

    private static Change orphan(PreviousTarget object, boolean namespaceLeft, String reason) {
        if (namespaceLeft) {
            return Change.leftover(Change.Action.DELETE, object, "its Namespace has left the inputs");
        }
        Mapping remarked =
                object.marks().orphaned() ? null : object.marks().asOrphan().on(object.tree());
        return new Change(Change.Action.KEEP, object.id(), object, null, remarked, reason);
    }
}
