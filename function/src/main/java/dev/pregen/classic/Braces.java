package dev.pregen.classic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the variables in a string, as Kyverno does: two braces not after a backslash, then text in which braces come
 * only as other variables or as pairs one deep, then two closing braces. Anything else is text.
 */
final class Braces {
    private static final int DEEPEST = 16;

    private final String text;
    private final BitSet opensNothing = new BitSet();

    /** A variable, from its first brace to after its last, and the variables within it. */
    record Span(int start, int end, List<Span> inner) {}

    private Braces(String text) {
        this.text = text;
    }

    static List<Span> find(String text) {
        Braces braces = new Braces(text);
        List<Span> spans = new ArrayList<>();
        for (int i = text.indexOf("{{"); i >= 0; ) {
            Span span = braces.variableAt(i, 0);
            if (span != null) {
                spans.add(span);
            }
            i = text.indexOf("{{", span == null ? i + 1 : span.end());
        }
        return spans;
    }

    static boolean holdsVariable(String text) {
        return text.contains("{{") && !find(text).isEmpty();
    }

    private @Nullable Span variableAt(int start, int depth) {
        if (depth > DEEPEST
                || !text.startsWith("{{", start)
                || text.startsWith("\\", start - 1)
                || opensNothing.get(start)) {
            return null;
        }
        List<Span> inner = new ArrayList<>();
        boolean inPair = false;
        for (int i = start + 2; i < text.length(); i++) {
            char c = text.charAt(i);
            Span nested = c == '{' ? variableAt(i, depth + 1) : null;
            if (nested != null) {
                inner.add(nested);
                i = nested.end() - 1;
            } else if (c == '{' || c == '}') {
                if (!inPair && text.startsWith("}}", i)) {
                    return new Span(start, i + 2, inner);
                } else if (inPair == (c == '{')) {
                    break;
                }
                inPair = !inPair;
            }
        }
        opensNothing.set(start);
        return null;
    }
}
