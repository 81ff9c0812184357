package dev.pregen.cel.engine;

import dev.cel.common.CelErrorCode;
import dev.cel.runtime.CelEvaluationException;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Position;

/** Turns the exceptions of CEL's runtime into faults, with a position. */
final class RuntimeErrors {
    /** The runtime tells where an error arose only in its message: "evaluation error at NAME:OFFSET: REASON". */
    private static final String LOCATED = "evaluation error at <input>:";

    private RuntimeErrors() {}

    static Fault toFault(CelEvaluationException error, ExpressionText written) {
        String message = String.valueOf(error.getMessage());
        int colon = message.indexOf(": ");
        Position at =
                written.at(message.startsWith(LOCATED) ? Integer.parseInt(message, LOCATED.length(), colon, 10) : 0);
        String reason = message.substring(colon < 0 ? 0 : colon + 2);
        for (Throwable cause = error.getCause(); cause != null; cause = cause.getCause()) {
            if (cause instanceof Fault.Reason own) {
                return own.at(at);
            }
        }
        return new Fault(explain(error.getErrorCode(), reason, at, written).withColumn());
    }

    private static Diagnostic explain(CelErrorCode code, String reason, Position at, ExpressionText written) {
        int open = reason.indexOf('\'');
        int close = reason.lastIndexOf('\'');
        if (code == CelErrorCode.ATTRIBUTE_NOT_FOUND) {
            String key = close > open ? reason.substring(open + 1, close) : reason;
            return Diagnostic.of(
                    PolicyCode.MISSING_KEY,
                    at,
                    "no such key: " + Sensitive.mark(key),
                    "add it, test for it with has(), or give a default: "
                            + written.escape("a.?b.orValue(\"\") or a[?\"b\"].orValue(\"\")"));
        }
        if (code == CelErrorCode.OVERLOAD_NOT_FOUND && close > open) {
            return Diagnostic.of(
                    PolicyCode.EVALUATION_FAILED,
                    at,
                    reason.substring(open, close + 1) + " cannot take values of these types",
                    "convert them first, as with string(), int() or double()");
        }
        return Diagnostic.of(PolicyCode.EVALUATION_FAILED, at, "cannot evaluate this: " + Sensitive.mark(reason), "");
    }

    /** The diagnostic at a position, unless it has one. */
    static Diagnostic placed(Diagnostic diagnostic, Position at) {
        return diagnostic.at().known() ? diagnostic : diagnostic.at(at).withColumn();
    }
}
