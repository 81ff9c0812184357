package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about compiling policies and evaluating their rules. */
public enum PolicyCode implements Code {
    INVALID_POLICY(ERROR, "Kyverno would refuse this policy or exception."),
    INVALID_EXPRESSION(ERROR, "A JMESPath or CEL expression cannot be compiled."),
    MISSING_KEY(ERROR, "An expression reads a key that is absent."),
    NOT_FOUND(ERROR, "A rule reads an object that is not among the inputs."),
    EVALUATION_FAILED(ERROR, "A rule fails for a trigger, as it would in Kyverno."),
    NEEDS_CLUSTER(ERROR, "A rule needs something that only a live cluster has."),
    NEEDS_REQUESTER(ERROR, "A rule depends on the requester, and none is named."),
    ENCRYPTED_VALUE(ERROR, "A rule needs an encrypted or external secret value."),
    PLACEHOLDER_DECIDES(ERROR, "A rule's result depends on an unlisted Flux variable."),
    LIMIT_EXCEEDED(ERROR, "A rule or a run exceeds a limit."),
    NOTHING_TO_RUN(ERROR, "There is no policy, and no earlier output to prune."),
    NO_GENERATE_RULE(WARNING, "No policy has a generate rule that can run offline."),
    CANNOT_FIRE(WARNING, "A rule never fires on a creation."),
    PARTLY_OFFLINE(
            WARNING,
            "A rule also matches deletions or subresources, which are not rendered. It is a notice if a synchronized rule only adds DELETE."),
    NEVER_MATCHES(WARNING, "A part of a rule's match cannot fit any resource."),
    IGNORED_FILTER(WARNING, "Kyverno ignores a misplaced part of match or exclude."),
    SPLIT_POLICY(WARNING, "A policy with applyRules: One is partly live, so two rules may apply."),
    TRIGGER_SKIPPED(
            WARNING, "A condition fails for a trigger, which keeps its targets. It is a notice if there are none."),
    UNKNOWN_EXCEPTED_RULE(WARNING, "An exception names a rule that its policy does not have."),
    EXCEPTION_FAILED(WARNING, "An exception's condition failed, so no exception applies."),
    UNUSED_EXCEPTION(WARNING, "An exception among the resources, not the policies, has no effect."),
    EMPTY_LOOKUP(WARNING, "A lookup or cloneList found nothing; an input may be missing."),
    BRACES_STAY_TEXT(WARNING, "An inserted value holds braces, which Kyverno would evaluate and pregen does not."),
    IGNORED_FIELD(NOTICE, "A field of a rule has no effect."),
    EMPTY_CLONE_LIST(NOTICE, "A cloneList finds no source, though its namespace holds inputs."),
    RULE_REMOVED(NOTICE, "A rule that matched nothing is removed from the printed policy."),
    UNKNOWN_LIVE_RULE(WARNING, "Option live names something that is no generate rule or policy."),
    IDLE_RULE(NOTICE, "A rule matched no trigger.");

    private final Entry entry;

    PolicyCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
