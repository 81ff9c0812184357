package dev.pregen.jmespath;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.PolicyCode;

/** An expression that cannot be compiled or evaluated. Run-time values in the reason are marked as sensitive. */
public final class JmesPathException extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Kind {
        /** Kyverno fails too. */
        INVALID,
        MISSING_KEY,
        /** Kyverno would have an answer, so no part of an expression may pass over this. */
        REFUSED
    }

    private final Kind kind;
    private final String reason;
    private final String hint;

    JmesPathException(Kind kind, String reason, String hint) {
        super(reason, null, false, false);
        this.kind = kind;
        this.reason = reason;
        this.hint = hint;
    }

    JmesPathException(String reason, String hint) {
        this(Kind.INVALID, reason, hint);
    }

    static JmesPathException refusal(String reason, String hint) {
        return new JmesPathException(Kind.REFUSED, reason, hint);
    }

    public String reason() {
        return reason;
    }

    public Code code() {
        return switch (kind) {
            case INVALID -> PolicyCode.EVALUATION_FAILED;
            case MISSING_KEY -> PolicyCode.MISSING_KEY;
            case REFUSED -> PolicyCode.NEEDS_CLUSTER;
        };
    }

    /** What to do about it, or "". */
    public String hint() {
        return hint;
    }

    public boolean missingKey() {
        return kind == Kind.MISSING_KEY;
    }

    /** Whether pregen refused what a cluster might do. No default may hide that. */
    public boolean refused() {
        return kind == Kind.REFUSED;
    }
}
