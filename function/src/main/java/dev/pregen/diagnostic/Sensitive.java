package dev.pregen.diagnostic;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;

/**
 * Keeps Secret values out of messages. Code that quotes a run-time value cannot know where the value came from, so it
 * marks it. The renderer knows whether the evaluation read a Secret, and reveals the marked values only if it did not.
 * A value that nobody revealed is hidden when it is printed.
 */
public final class Sensitive {
    public static final String HIDDEN = "(hidden)";

    // Unicode reserves these noncharacters for a program's internal use.
    private static final String OPEN = "\uFDD0";
    private static final String CLOSE = "\uFDD1";
    private static final int LONGEST = 300;

    private Sensitive() {}

    /** Marks text that may come from a Secret. Very long text is cut. */
    public static String mark(String text) {
        String bare = reveal(text);
        return OPEN + (bare.length() > LONGEST ? bare.substring(0, LONGEST) + "..." : bare) + CLOSE;
    }

    /** Marks a value, written as JSON. */
    public static String mark(Node value) {
        return mark(Json.write(value));
    }

    public static String reveal(String message) {
        return message.replace(OPEN, "").replace(CLOSE, "");
    }

    public static String hide(String message) {
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int open = message.indexOf(OPEN); open >= 0; open = message.indexOf(OPEN, from)) {
            out.append(message, from, open).append(HIDDEN);
            int close = message.indexOf(CLOSE, open);
            from = close < 0 ? message.length() : close + 1;
        }
        return out.append(message, from, message.length()).toString();
    }
}
