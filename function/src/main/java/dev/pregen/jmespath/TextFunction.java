package dev.pregen.jmespath;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Kyverno's functions on strings. They count in code points, and change case one code point at a time, as Go does. */
enum TextFunction implements Builtin {
    COMPARE(2),
    EQUAL_FOLD(2),
    PATH_CANONICALIZE(1),
    REPLACE(4),
    REPLACE_ALL(3),
    SPLIT(2),
    TO_BOOLEAN(1),
    TO_LOWER(1),
    TO_UPPER(1),
    TRIM(2),
    TRIM_PREFIX(2),
    TRUNCATE(2);

    private final int arity;

    TextFunction(int arity) {
        this.arity = arity;
    }

    @Override
    public int arity() {
        return arity;
    }

    @Override
    public Node apply(Arguments in) {
        String text = in.text(0);
        return switch (this) {
            case COMPARE -> Node.of(Integer.signum(Json.KEY_ORDER.compare(text, in.text(1))));
            case EQUAL_FOLD -> Node.of(Arrays.equals(folded(text), folded(in.text(1))));
            case PATH_CANONICALIZE -> Node.of(canonical(text));
            case REPLACE -> replace(in, (long) in.number(3));
            case REPLACE_ALL -> replace(in, -1);
            case SPLIT -> split(in);
            case TO_BOOLEAN -> toBoolean(in);
            case TO_LOWER -> Node.of(recase(text, false));
            case TO_UPPER -> Node.of(recase(text, true));
            case TRIM -> Node.of(trim(text, in.text(1)));
            case TRIM_PREFIX ->
                Node.of(text.startsWith(in.text(1)) ? text.substring(in.text(1).length()) : text);
            case TRUNCATE -> Node.of(truncate(text, (int) in.number(1)));
        };
    }

    /** Unicode's simple folding leaves the dotted and dotless Turkish i alone. */
    private static int[] folded(String text) {
        return text.codePoints()
                .map(c -> c == 'İ' || c == 'ı' ? c : Character.toLowerCase(Character.toUpperCase(c)))
                .toArray();
    }

    private static String recase(String text, boolean upper) {
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            out.appendCodePoint(upper ? Character.toUpperCase(c) : Character.toLowerCase(c));
        }
        return out.toString();
    }

    private static String canonical(String path) {
        boolean rooted = path.startsWith("/");
        Deque<String> kept = new ArrayDeque<>();
        for (String segment : path.split("/", -1)) {
            boolean up = segment.equals("..");
            if (up && !kept.isEmpty() && !kept.getLast().equals("..")) {
                kept.removeLast();
            } else if (up ? !rooted : !segment.isEmpty() && !segment.equals(".")) {
                kept.addLast(segment);
            }
        }
        return rooted ? "/" + String.join("/", kept) : kept.isEmpty() && !path.isEmpty() ? "." : String.join("/", kept);
    }

    /** A negative limit is none. The empty string is found around every code point. */
    private static Node replace(Arguments in, long limit) {
        String text = in.text(0);
        String old = in.text(1);
        String replacement = in.text(2);
        StringBuilder out = new StringBuilder();
        int from = 0;
        int found = text.indexOf(old);
        for (long done = 0; found >= 0 && done != limit; done++) {
            // A text that grows is held three times over while it is copied.
            in.run().spend(3L * replacement.length());
            out.append(text, from, found).append(replacement);
            from = found + old.length();
            found = !old.isEmpty()
                    ? text.indexOf(old, from)
                    : from < text.length() ? text.offsetByCodePoints(from, 1) : -1;
        }
        return Node.of(out.append(text, from, text.length()).toString());
    }

    private static Node split(Arguments in) {
        String text = in.text(0);
        String separator = in.text(1);
        List<Node> pieces = new ArrayList<>();
        int from = 0;
        while (separator.isEmpty() ? from < text.length() : from <= text.length()) {
            int found = separator.isEmpty() ? text.offsetByCodePoints(from, 1) : text.indexOf(separator, from);
            int end = found < 0 ? text.length() : found;
            in.run().spend(4L * Evaluation.VALUE_COST + end - from);
            pieces.add(Node.of(text.substring(from, end)));
            from = end + separator.length();
        }
        return Sequence.of(pieces);
    }

    private static Node toBoolean(Arguments in) {
        return switch (recase(in.text(0), false)) {
            case "true" -> Bool.TRUE;
            case "false" -> Bool.FALSE;
            default -> throw in.invalid(Sensitive.mark(in.get(0)) + " is neither \"true\" nor \"false\"");
        };
    }

    private static String trim(String text, String characters) {
        int start = 0;
        int end = text.length();
        while (start < end && characters.indexOf(text.codePointAt(start)) >= 0) {
            start = text.offsetByCodePoints(start, 1);
        }
        while (end > start && characters.indexOf(text.codePointBefore(end)) >= 0) {
            end = text.offsetByCodePoints(end, -1);
        }
        return text.substring(start, end);
    }

    private static String truncate(String text, int length) {
        return length >= text.codePointCount(0, text.length())
                ? text
                : text.substring(0, text.offsetByCodePoints(0, Math.max(0, length)));
    }
}
