package dev.pregen.classic.variables;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.yaml.Position;

/**
 * A value that Kyverno could not have worked out either, such as a missing key or a 404. A variable's default may
 * stand in for it. What only pregen cannot do is a {@link Problem}, which no default hides.
 */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public Unresolved(Code code, Position at, String message, String hint) {
        super(message, null, false, false);
        this.diagnostic = Diagnostic.of(code, at, message, hint);
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
