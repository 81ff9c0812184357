package dev.pregen.cel.engine;

import dev.cel.common.CelErrorCode;
import dev.cel.common.exceptions.CelRuntimeException;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;

/** An ordinary CEL error, which {@code ||}, {@code &&}, {@code all} and {@code exists} may absorb. */
public final class Fault extends CelRuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    /** A fault that takes the position of the call that throws it. */
    public Fault(String message, String hint) {
        this(Diagnostic.of(PolicyCode.EVALUATION_FAILED, Position.NONE, message, hint));
    }

    public Fault(Diagnostic diagnostic) {
        super(new Problem(diagnostic), CelErrorCode.INVALID_ARGUMENT);
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    /** This fault at a position, unless it has one. */
    public Fault at(Position position) {
        return new Fault(RuntimeErrors.placed(diagnostic, position));
    }

    /** A fault for a value that a function cannot take. */
    public static Fault invalid(String what, String value) {
        return new Fault(Sensitive.mark(Node.of(value)) + " is not " + what, "");
    }
}
