package dev.pregen.cel.engine;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Position;
import java.util.function.Supplier;

/**
 * The end of an evaluation that a cluster would have continued: a limit, or something that cannot be known offline.
 * Absorbing it could silently drop a resource, so it is an {@link Error}, which CEL's operators do not catch.
 */
public final class Halt extends Error {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;
    private final String word;

    public Halt(Code code, String message, String hint) {
        this(Diagnostic.of(code, Position.NONE, message, hint));
    }

    public Halt(Diagnostic diagnostic) {
        this(diagnostic, "");
    }

    /** A halt that no function call causes, and that is shown at a word of the expression. */
    Halt(Diagnostic diagnostic, String word) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
        this.word = word;
    }

    public static Halt limit(String message, String hint) {
        return new Halt(PolicyCode.LIMIT_EXCEEDED, message, hint);
    }

    public static Halt needsCluster(String message, String hint) {
        return new Halt(PolicyCode.NEEDS_CLUSTER, message, hint);
    }

    /** The result of a step that may meet a gap, which then ends the evaluation. */
    public static <T> T onGap(Supplier<T> step) {
        try {
            return step.get();
        } catch (Problem gap) {
            throw new Halt(gap.first());
        }
    }

    /** As {@link #onGap}, for a step that only checks. */
    public static void check(Runnable check) {
        try {
            check.run();
        } catch (Problem gap) {
            throw new Halt(gap.first());
        }
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    String word() {
        return word;
    }

    /** This halt at a position, unless it has one. */
    public Halt at(Position position) {
        return new Halt(RuntimeErrors.placed(diagnostic, position), word);
    }
}
