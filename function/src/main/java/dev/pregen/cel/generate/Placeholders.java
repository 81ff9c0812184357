package dev.pregen.cel.generate;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Quoting;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Finds the {@code (( expression ))} in a string of a template. */
final class Placeholders {
    static final String OPEN = "((";

    /** Plain text, or with {@code start >= 0} an expression and its index in the string. */
    record Piece(String text, int start) {
        boolean isExpression() {
            return start >= 0;
        }
    }

    private Placeholders() {}

    /**
     * The pieces of a string, in order.
     *
     * @throws Problem for a placeholder that is empty or never ends
     */
    static List<Piece> split(String text, IntFunction<Position> positions, List<Quoting> quotings) {
        List<Piece> pieces = new ArrayList<>();
        int from = 0;
        for (int open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, from)) {
            if (open > from && text.charAt(open - 1) == '\\') {
                pieces.add(new Piece(text.substring(from, open - 1) + OPEN, -1));
                from = open + 2;
                continue;
            }
            if (open > from) {
                pieces.add(new Piece(text.substring(from, open), -1));
            }
            int close = closing(text, open + 2);
            if (close < 0 || text.substring(open + 2, close).isBlank()) {
                String fault = close < 0 ? "is not closed" : "is empty";
                throw new Problem(Diagnostic.of(
                                PolicyCode.INVALID_POLICY,
                                positions.apply(open),
                                "this placeholder " + fault,
                                "close it with )), or write " + Quoting.escape("\\((", quotings)
                                        + " for two plain parentheses")
                        .withColumn());
            }
            pieces.add(new Piece(text.substring(open + 2, close), open + 2));
            from = close + 2;
        }
        if (from < text.length()) {
            pieces.add(new Piece(text.substring(from), -1));
        }
        return pieces;
    }

    /** The index of the first parenthesis outside quotes that has no partner, if a second follows it; else -1. */
    private static int closing(String text, int from) {
        int depth = 0;
        char quote = 0;
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quote != 0) {
                i += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '(') {
                depth++;
            } else if (c == ')' && depth-- == 0) {
                return text.startsWith("))", i) ? i : -1;
            }
        }
        return -1;
    }
}
