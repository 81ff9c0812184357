package dev.pregen.cel.engine;

import dev.cel.common.CelErrorCode;
import dev.cel.common.exceptions.CelRuntimeException;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.ConditionRecord;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.Optional;

/** An ordinary CEL error, which {@code ||}, {@code &&}, {@code all} and {@code exists} may absorb. */
public final class Fault extends CelRuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Reason reason;
    private final transient Optional<ConditionRecord> condition;

    /** What a fault says. It is the fault's cause, because CEL's runtime keeps only that when it wraps an error. */
    static final class Reason extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Diagnostic diagnostic;
        private final transient Optional<ResourceId> missing;

        private Reason(Diagnostic diagnostic, Optional<ResourceId> missing) {
            super(diagnostic.message(), null, false, false);
            this.diagnostic = diagnostic;
            this.missing = missing;
        }

        Fault at(Position position) {
            return new Fault(new Reason(RuntimeErrors.placed(diagnostic, position), missing));
        }
    }

    /** A fault that takes the position of the call that throws it. */
    public Fault(String message, String hint) {
        this(PolicyCode.EVALUATION_FAILED, message, hint);
    }

    public Fault(Code code, String message, String hint) {
        this(Diagnostic.of(code, Position.NONE, message, hint));
    }

    public Fault(Diagnostic diagnostic) {
        this(new Reason(diagnostic, Optional.empty()));
    }

    private Fault(Reason reason) {
        this(reason, Optional.empty());
    }

    private Fault(Reason reason, Optional<ConditionRecord> condition) {
        super(reason, CelErrorCode.INVALID_ARGUMENT);
        this.reason = reason;
        this.condition = condition;
    }

    /** A fault for an object that is not among the inputs. */
    public static Fault notFound(ResourceId id, String message, String hint) {
        return new Fault(
                new Reason(Diagnostic.of(PolicyCode.NOT_FOUND, Position.NONE, message, hint), Optional.of(id)));
    }

    public Diagnostic diagnostic() {
        return reason.diagnostic;
    }

    /** The object whose absence is the cause. */
    public Optional<ResourceId> missing() {
        return reason.missing;
    }

    /**
     * This fault, met in a match condition, where it only skips the trigger. That is not so for an object that the
     * inputs lack, because the cluster may have it.
     */
    public Fault in(ConditionRecord failed) {
        return diagnostic().code() == PolicyCode.NOT_FOUND ? this : new Fault(reason, Optional.of(failed));
    }

    public Outcome.Failed outcome() {
        return new Outcome.Failed(diagnostic(), missing(), condition);
    }

    /** This fault at a position, unless it has one. */
    public Fault at(Position position) {
        return reason.at(position);
    }

    /** A fault for a value that a function cannot take. */
    public static Fault invalid(String what, String value) {
        return new Fault(Sensitive.mark(Node.of(value)) + " is not " + what, "");
    }
}
