package dev.pregen.formats;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Node;

/** Text that is not in the format asked for. Values in the reason are marked as sensitive. */
public final class FormatException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    public FormatException(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    static FormatException notA(String expected, String text) {
        return new FormatException(Sensitive.mark(Node.of(text)) + " is not " + expected);
    }

    public String reason() {
        return reason;
    }
}
