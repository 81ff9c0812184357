package dev.pregen.jmespath;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.yaml.Position;

/** An expression that cannot be compiled or evaluated. Run-time values in the reason are marked as sensitive. */
public final class JmesPathException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final PolicyCode code;
    private final String reason;
    private final String hint;
    private final String example;

    JmesPathException(PolicyCode code, String reason, String hint) {
        this(code, reason, hint, "");
    }

    /** The example is JMESPath that follows the hint, for the user to paste. */
    JmesPathException(PolicyCode code, String reason, String hint, String example) {
        super(reason, null, false, false);
        this.code = code;
        this.reason = reason;
        this.hint = hint;
        this.example = example;
    }

    /** A failure that Kyverno would have too. */
    JmesPathException(String reason, String hint) {
        this(PolicyCode.EVALUATION_FAILED, reason, hint);
    }

    static JmesPathException limit(String reason, String hint) {
        return new JmesPathException(PolicyCode.LIMIT_EXCEEDED, reason, hint);
    }

    public String reason() {
        return reason;
    }

    public Code code() {
        return code;
    }

    /** What to do about it, or "". */
    public String hint() {
        return hint(Quoting.NONE);
    }

    /** The hint for an expression that stands in a YAML string with this quoting. */
    public String hint(Quoting quoting) {
        return example.isEmpty() ? hint : hint + ": " + quoting.escape(example);
    }

    public boolean missingKey() {
        return code == PolicyCode.MISSING_KEY;
    }

    /** This failure as a mistake in the expression that is written at a position. */
    public Problem at(Position expression) {
        return new Problem(code, expression, reason, hint(Quoting.at(expression)));
    }

    /** Whether Kyverno might have an answer where pregen has none. A default must not replace such a failure. */
    public boolean refused() {
        return code != PolicyCode.EVALUATION_FAILED && !missingKey();
    }
}
