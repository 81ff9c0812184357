package dev.pregen.classic.variables;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.rule.ConditionRecord;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Position;
import java.util.Optional;

/**
 * A value that Kyverno could not have worked out either, such as a missing key or a 404. A variable's default may
 * stand in for it. What only pregen cannot do is a {@link Problem}, which no default hides.
 */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;
    private final transient Optional<ConditionRecord> condition;

    public Unresolved(Code code, Position at, String message, String hint) {
        this(Diagnostic.of(code, at, message, hint), Optional.empty());
    }

    private Unresolved(Diagnostic diagnostic, Optional<ConditionRecord> condition) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
        this.condition = condition;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    /** This failure, met in a condition. A missing key there only skips the trigger. */
    public Unresolved in(ConditionRecord failed) {
        return diagnostic.code() == PolicyCode.MISSING_KEY ? new Unresolved(diagnostic, Optional.of(failed)) : this;
    }

    public Outcome.Failed outcome() {
        return new Outcome.Failed(diagnostic, Optional.empty(), condition);
    }
}
