package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about mutate rules. */
public enum MutationCode implements Code {
    MUTATE_NOT_RUN(WARNING, "A mutate rule matches a trigger or a target, and pregen cannot run it."),
    MUTATE_FAILED(WARNING, "A mutate rule fails for a trigger or a target, as it would in Kyverno."),
    MUTATE_EXISTING(
            WARNING,
            "A rule that changes existing objects, which only a live Kyverno does, concerns a trigger or a target."),
    MUTATE_UNKNOWN_FIELD(WARNING, "A mutate rule gives a trigger a field that its kind does not have."),
    MUTATE_TARGETS_OFF(WARNING, "A mutate rule would change a target, and the option mutateTargets is off."),
    MUTATE_REPEATS(WARNING, "A mutate rule would change a target again when the output is applied."),
    MUTATE_KEEPS_TARGETS(
            NOTICE,
            "Beside the warning of a mutate rule that was not applied: these targets of its trigger stay until that is allowed."),
    MUTATE_SKIPS_TARGETS(NOTICE, "A MutatingPolicy matches a target, but is set to pass over generated objects.");

    private final Entry entry;

    MutationCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
