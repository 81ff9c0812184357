package dev.pregen.cel.engine;

import dev.pregen.diagnostic.Quoting;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.function.IntFunction;

/**
 * The text of an expression, and where each of its characters stands in a file.
 *
 * @param quotings those of the YAML strings that it stands in, the innermost first
 */
record ExpressionText(String text, IntFunction<Position> positions, List<Quoting> quotings) {
    /** CEL for a hint, as it must be written in the expression's place. */
    String escape(String pasted) {
        return Quoting.escape(pasted, quotings);
    }

    /** The index in the text of one of CEL's offsets, which count code points. */
    int index(int offset) {
        return text.offsetByCodePoints(0, Math.max(0, Math.min(offset, text.codePointCount(0, text.length()))));
    }

    Position at(int offset) {
        return positions.apply(index(offset));
    }
}
