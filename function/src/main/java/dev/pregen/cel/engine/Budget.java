package dev.pregen.cel.engine;

import dev.cel.common.ast.CelExpr;
import dev.cel.common.values.CelByteString;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What one policy may spend on one trigger. The limits on values are met before a heap of 256 MB is full. */
public final class Budget {
    public static final int MAX_STEPS = 5_000_000;

    /** The characters of a string, the bytes of a byte string, or the items of a list. */
    public static final int MAX_LENGTH = 4_000_000;

    /** Values in all the output. Sixteen characters of a string count as one. */
    public static final int MAX_OUTPUT = 2_000_000;

    /** The items of lists that functions such as {@code in} go through. */
    public static final int MAX_SEARCHED = 100_000_000;

    /** Values in the strings, lists and maps that are made, whether or not they are kept. */
    public static final int MAX_BUILT = 2_000_000;

    /** Even the smallest map takes the room of a few values. */
    private static final int MAP_VALUES = 3;

    private int steps;
    private long built;
    private long searched;
    private long output;

    /** Counts the evaluation of one operator, name or literal. */
    void step(CelExpr part, Object result) {
        if (++steps > MAX_STEPS) {
            throw Halt.limit(
                    "the policy takes more than " + MAX_STEPS + " steps for one trigger",
                    "avoid nested loops over long lists; resource.List can filter by label");
        }
        if (CostModel.parses(part)) {
            measureWhole(part, result);
        } else if (result instanceof String text) {
            measure(part, text.length(), 16);
        } else if (result instanceof List<?> list) {
            measure(part, list.size(), 1);
        } else if (result instanceof CelByteString bytes) {
            measure(part, bytes.size(), 16);
        } else if (result instanceof Map<?, ?> map && part.getKind() == CelExpr.ExprKind.Kind.MAP) {
            measure(part, MAP_VALUES + map.size(), 1);
        }
    }

    private void measureWhole(CelExpr part, Object value) {
        measure(part, value instanceof Map ? MAP_VALUES : value instanceof String text ? 1 + text.length() / 16 : 1, 1);
        Collection<?> parts =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        parts.forEach(each -> measureWhole(part, each));
    }

    private void measure(CelExpr part, int length, int perValue) {
        checkLength(length);
        if (length >= perValue && CostModel.builds(part)) {
            built += length / perValue;
            if (built > MAX_BUILT) {
                throw Halt.limit(
                        "the policy builds more than " + MAX_BUILT + " values for one trigger",
                        "build a long string or list once, in a variable, and not inside a loop");
            }
        }
    }

    void search(long items) {
        searched += items;
        if (searched > MAX_SEARCHED) {
            throw Halt.limit(
                    "the policy searches more than " + MAX_SEARCHED + " list items for one trigger",
                    "search shorter lists; resource.List can filter by label");
        }
    }

    /** Counts output. */
    public void emit(long values) {
        output += values;
        if (output > MAX_OUTPUT) {
            throw Halt.limit(
                    "the policy gives more than " + MAX_OUTPUT + " values for one trigger",
                    "generate fewer or smaller objects");
        }
    }

    /** Refuses a string or a list that is too long. A function that multiplies its input asks before it starts. */
    public static void checkLength(long length) {
        if (length > MAX_LENGTH) {
            throw Halt.limit(
                    "this gives a string or list longer than " + MAX_LENGTH,
                    "Kubernetes stores no object of that size; build a smaller value");
        }
    }
}
