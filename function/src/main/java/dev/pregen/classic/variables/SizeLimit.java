package dev.pregen.classic.variables;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;

/**
 * Limits the size of a computed value. Variables that each hold the one before twice take no memory, yet double the
 * output each time. Many triggers get the same value, so the last one that passed is not measured again.
 */
final class SizeLimit {
    /** Characters, with one more for each value. */
    static final int LARGEST = 16 << 20;

    private Node passed = Null.NULL;

    static Problem tooLarge(String what, Position at) {
        return new Problem(
                PolicyCode.LIMIT_EXCEEDED,
                at,
                what + " is larger than " + (LARGEST >> 20) + " MiB",
                "select only the fields that are needed");
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two values would cost as much as measuring one.
    void check(Node value, String what, Position at) {
        if (value != passed) {
            long left = subtract(value, LARGEST, 0, what, at);
            if (left < 0) {
                throw tooLarge(what, at);
            }
            passed = value;
        }
    }

    private static long subtract(Node value, long budget, int depth, String what, Position at) {
        if (depth > Yaml.MAX_DEPTH) {
            throw new Problem(
                    PolicyCode.LIMIT_EXCEEDED,
                    at,
                    what + " is nested more than " + Yaml.MAX_DEPTH + " deep",
                    "flatten it");
        }
        long left = budget - 1;
        if (value instanceof Text text) {
            left -= text.value().length();
        } else if (value instanceof Mapping map) {
            for (int i = 0; i < map.size() && left >= 0; i++) {
                left = subtract(map.value(i), left - map.key(i).length(), depth + 1, what, at);
            }
        } else if (value instanceof Sequence list) {
            for (int i = 0; i < list.items().size() && left >= 0; i++) {
                left = subtract(list.items().get(i), left, depth + 1, what, at);
            }
        }
        return left;
    }
}
