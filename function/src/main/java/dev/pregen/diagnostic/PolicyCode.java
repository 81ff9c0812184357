package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.ERROR;
import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about compiling policies and evaluating their rules. */
public enum PolicyCode implements Code {
    INVALID_POLICY(ERROR, "Kyverno would refuse this policy or exception."),
    INVALID_EXPRESSION(ERROR, "A JMESPath or CEL expression cannot be compiled."),
    MISSING_KEY(ERROR, "An expression reads a key that the trigger, or another object, does not have."),
    NOT_FOUND(ERROR, "A rule reads an object that is not among the inputs."),
    EVALUATION_FAILED(ERROR, "A rule cannot be evaluated for a trigger, and would fail in Kyverno too."),
    NEEDS_CLUSTER(ERROR, "A rule needs something that only a live cluster has, such as a uid, a status or a network."),
    NEEDS_REQUESTER(ERROR, "A rule depends on who creates the trigger, and no requester is named."),
    ENCRYPTED_VALUE(ERROR, "A rule needs a value that is encrypted, or that only a controller can fetch."),
    PLACEHOLDER_DECIDES(ERROR, "What a rule gives depends on a Flux variable that is not listed under variables."),
    LIMIT_EXCEEDED(ERROR, "A rule or a run is past one of pregen's limits."),
    NOTHING_TO_RUN(ERROR, "There is no policy, and no earlier output to prune."),
    NO_GENERATE_RULE(WARNING, "No policy has a generate rule that can run offline."),
    CANNOT_FIRE(WARNING, "A rule fires only for requests that pregen does not make, such as an update or a deletion."),
    PARTLY_OFFLINE(
            WARNING,
            "A rule also matches deletions or subresources, and is rendered only for creations. It is a notice if the rule is synchronized and only adds DELETE."),
    NEVER_MATCHES(WARNING, "A part of a rule's match cannot fit any resource."),
    IGNORED_FILTER(WARNING, "A part of a rule's match or exclude stands where Kyverno does not read it."),
    SPLIT_POLICY(
            WARNING, "A policy with applyRules: One is partly live, so two of its rules may apply to one trigger."),
    TRIGGER_SKIPPED(
            WARNING,
            "A condition cannot be evaluated for a trigger. It is skipped, and keeps its targets. If the output shows that it has none, this is a notice."),
    UNKNOWN_EXCEPTED_RULE(WARNING, "An exception names a rule that its policy does not have."),
    EXCEPTION_FAILED(WARNING, "A condition of an exception cannot be evaluated, so no exception applies."),
    UNUSED_EXCEPTION(WARNING, "An exception is among the resources and not the policies, so it is not honoured."),
    EMPTY_LOOKUP(WARNING, "A lookup or a cloneList found nothing, perhaps only because an input is missing."),
    BRACES_STAY_TEXT(WARNING, "An inserted value holds braces, which Kyverno would evaluate and pregen does not."),
    IGNORED_FIELD(NOTICE, "A field of a rule has no effect."),
    EMPTY_CLONE_LIST(NOTICE, "A cloneList finds no source, though its namespace holds inputs."),
    RULE_REMOVED(NOTICE, "A rule matched no trigger and is removed from the printed policy, so nothing will run it."),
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
