package dev.pregen.cel.engine;

import dev.pregen.yaml.Position;
import java.util.function.IntFunction;

/** The text of an expression, and where each of its characters stands in a file. */
record ExpressionText(String text, IntFunction<Position> positions) {
    /** The index in the text of one of CEL's offsets, which count code points. */
    int index(int offset) {
        return text.offsetByCodePoints(0, Math.max(0, Math.min(offset, text.codePointCount(0, text.length()))));
    }

    Position at(int offset) {
        return positions.apply(index(offset));
    }
}
