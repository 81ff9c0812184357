package dev.pregen.classic;

import dev.pregen.krm.Diagnostic;
import dev.pregen.yaml.Position;

/**
 * A value that Kyverno could not have worked out either, such as a missing key or a 404. A variable's default may
 * stand in for it. What only pregen cannot do is a {@link Problem}, which no default hides.
 */
final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    Unresolved(Position at, String message, String hint) {
        super(message, null, false, false);
        this.diagnostic = Diagnostic.error(at, message, hint);
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
