package dev.pregen.classic.conditions;

import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.List;

/** Stops a condition whose answer would depend on a gap in its key or value. */
final class OperandGaps {
    private OperandGaps() {}

    static void check(Node key, Operator operator, Node value, Unfilled unfilled) {
        if (key instanceof Null || value instanceof Null || (key instanceof Mapping && value.isScalar())) {
            return;
        }
        Gap.requireNone(key);
        Gap.requireNone(value);
        if (unfilled.isEmpty()) {
            return;
        }
        switch (operator) {
            case EQUALS, NOT_EQUALS -> checkPair(key, value, unfilled);
            case ANY_IN, ALL_IN, ANY_NOT_IN, ALL_NOT_IN, IN, NOT_IN -> {
                for (Node one : members(key)) {
                    for (Node other : members(value)) {
                        checkPair(one, other, unfilled);
                        // A set operator also takes its key for a pattern.
                        if (Wildcard.isPattern(one.text())) {
                            checkPair(other, one, unfilled);
                        }
                    }
                }
            }
            default -> {
                unfilled.requireFilled(key);
                unfilled.requireFilled(value);
            }
        }
    }

    private static void checkPair(Node key, Node value, Unfilled unfilled) {
        if (key instanceof Text && value instanceof Text && !mayBeParsed(key.text(), value.text())) {
            unfilled.requireMatch(value.text(), key.text());
        } else if (!key.equals(value)) {
            unfilled.requireFilled(key);
            unfilled.requireFilled(value);
        }
    }

    /** Operators read some strings as JSON, or as amounts, which can be equal however they are spelt. */
    private static boolean mayBeParsed(String key, String value) {
        return key.startsWith("[") || value.startsWith("[") || (mayBeAmount(key) && mayBeAmount(value));
    }

    private static boolean mayBeAmount(String text) {
        return Comparisons.startsLikeNumber(text) || text.startsWith("$");
    }

    private static List<Node> members(Node node) {
        return node instanceof Sequence list ? list.items() : List.of(node);
    }
}
