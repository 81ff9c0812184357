package dev.pregen.gotemplate;

import java.util.Map;

/** Bounds the work of all the templates of one set. A step is an action, a round of a loop, a value or 16 characters. */
final class StepLimit {
    static final int MAX_STEPS = 10_000_000;
    static final int MAX_LENGTH = 4_000_000;
    static final int MAX_DEPTH = 100;

    private long used;

    void spend(long steps) {
        used += steps;
        if (used > MAX_STEPS) {
            throw TemplateFault.tooLarge("the templates of this set take more than 10,000,000 steps");
        }
    }

    void spendText(long length) {
        spend(1 + checkLength((double) length) / 16);
    }

    /** For the length of a text or a list, before it is made. */
    static int checkLength(double length) {
        if (length > MAX_LENGTH) {
            throw TemplateFault.tooLarge("the template makes more than 4,000,000 characters or items");
        }
        return (int) length;
    }

    static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw TemplateFault.tooLarge("the template or its values nest more than " + MAX_DEPTH + " deep");
        }
    }

    /** Pays for a walk through a value, which may hold itself or one part many times. Returns the value. */
    Object weigh(Object value) {
        weigh(value, 0, 0);
        return value;
    }

    private long weigh(Object value, int depth, long before) {
        checkDepth(depth);
        int own = Unknowable.known(value) instanceof String text ? text.length() : 1;
        spendText(own);
        long length = checkLength((double) before + own);
        if (value instanceof Slice list) {
            for (Object item : list.items()) {
                length = weigh(item, depth + 1, length);
            }
        } else if (value instanceof Dict dict) {
            for (Map.Entry<String, Object> entry : dict.entries().entrySet()) {
                length = weigh(
                        entry.getValue(), depth + 1, length + entry.getKey().length());
            }
        }
        return length;
    }
}
