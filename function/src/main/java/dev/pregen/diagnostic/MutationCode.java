package dev.pregen.diagnostic;

import static dev.pregen.diagnostic.Severity.NOTICE;
import static dev.pregen.diagnostic.Severity.WARNING;

/** The codes of messages about mutate rules. */
public enum MutationCode implements Code {
    MUTATE_NOT_RUN(WARNING, "pregen cannot run a mutate rule that matches."),
    MUTATE_FAILED(WARNING, "A mutate rule fails, as it would in Kyverno."),
    MUTATE_EXISTING(WARNING, "A mutate-existing rule, which only Kyverno runs, concerns a trigger or target."),
    MUTATE_UNKNOWN_FIELD(WARNING, "A mutate rule gives a trigger an unknown field."),
    MUTATE_TARGETS_OFF(WARNING, "A mutate rule would change a target, but mutateTargets is off."),
    MUTATE_REPEATS(WARNING, "A mutate rule would change a target again when the output is applied."),
    MUTATE_KEEPS_TARGETS(NOTICE, "These targets stay until a mutate rule's warning is allowed."),
    MUTATE_SKIPS_TARGETS(NOTICE, "A MutatingPolicy matches a target, but skips generated objects.");

    private final Entry entry;

    MutationCode(Severity severity, String meaning) {
        this.entry = new Entry(severity, meaning);
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
