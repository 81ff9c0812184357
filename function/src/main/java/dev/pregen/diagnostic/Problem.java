package dev.pregen.diagnostic;

import dev.pregen.yaml.Position;
import java.util.List;

/** A mistake in what the user gave, as opposed to a fault of the machine or a bug. It has no stack trace. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    public Problem(List<Diagnostic> diagnostics) {
        super(diagnostics.get(0).message(), null, false, false);
        this.diagnostics = List.copyOf(diagnostics);
    }

    public Problem(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public Problem(Code code, Position at, String message, String hint) {
        this(Diagnostic.of(code, at, message, hint));
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** This problem at a position, unless it has one. */
    public Problem orAt(Position position) {
        return first().at().known() ? this : new Problem(first().at(position));
    }

    public Diagnostic first() {
        return diagnostics.get(0);
    }

    /** Throws all the diagnostics if one is an error. */
    public static void throwIfAnyError(List<Diagnostic> diagnostics) {
        if (Diagnostic.anyError(diagnostics)) {
            throw new Problem(diagnostics);
        }
    }
}
