package dev.pregen.gotemplate;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Position;
import java.util.function.IntFunction;

/** Why a template or a function gives no text. {@link TemplateEngine} adds the position. */
final class TemplateFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final InputCode code;
    private final String hint;
    private final boolean missingKey;
    private int offset = -1;

    private TemplateFault(InputCode code, String reason, String hint, boolean missingKey) {
        super(reason, null, false, false);
        this.code = code;
        this.hint = hint;
        this.missingKey = missingKey;
    }

    /** Go fails too. */
    static TemplateFault fails(String reason) {
        return fails(reason, "");
    }

    static TemplateFault fails(String reason, String hint) {
        return new TemplateFault(InputCode.EXPANSION_FAILED, "the template fails: " + reason, hint, false);
    }

    static TemplateFault missingKey(String reason, String hint) {
        return new TemplateFault(InputCode.EXPANSION_FAILED, "the template fails: " + reason, hint, true);
    }

    /** Go may give a text, and pregen cannot tell which. */
    static TemplateFault unsupported(String what, String hint) {
        return new TemplateFault(InputCode.TEMPLATE_UNSUPPORTED, "pregen does not support " + what, hint, false);
    }

    static TemplateFault tooLarge(String reason) {
        return new TemplateFault(
                InputCode.INPUT_TOO_LARGE, reason, "look for a loop that runs away, or split the set", false);
    }

    /** The innermost place wins. */
    TemplateFault at(int place) {
        offset = offset < 0 ? place : offset;
        return this;
    }

    boolean isMissingKey() {
        return missingKey;
    }

    Problem problem(IntFunction<Position> positions) {
        return new Problem(code, positions.apply(Math.max(offset, 0)), String.valueOf(getMessage()), hint);
    }
}
