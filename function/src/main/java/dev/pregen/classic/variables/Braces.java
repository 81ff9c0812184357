package dev.pregen.classic.variables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the variables in a string, as Kyverno does: two braces not after a backslash, then text in which braces come
 * only as other variables or as pairs one deep, then two closing braces. Anything else is text.
 */
public final class Braces {
    private final String text;
    private final Map<Integer, Span> byStart = new HashMap<>();

    /**
     * A variable, from its first brace to after its last, and the variables within it.
     *
     * @param levels 1 if it holds no other
     */
    record Span(int start, int end, List<Span> inner, int levels) {}

    private Braces(String text) {
        this.text = text;
        // From the right, so that inner variables are known first and no depth needs recursion.
        for (int i = text.lastIndexOf("{{"); i >= 0; i = text.lastIndexOf("{{", i - 1)) {
            if (!text.startsWith("\\", i - 1)) {
                scanFrom(i);
            }
        }
    }

    public static List<Span> find(String text) {
        Braces braces = new Braces(text);
        List<Span> spans = new ArrayList<>();
        for (int i = text.indexOf("{{"); i >= 0; ) {
            Span span = braces.byStart.get(i);
            if (span != null) {
                spans.add(span);
            }
            i = text.indexOf("{{", span == null ? i + 1 : span.end());
        }
        return spans;
    }

    public static boolean holdsVariable(String text) {
        return text.contains("{{") && !find(text).isEmpty();
    }

    private void scanFrom(int start) {
        List<Span> inner = new ArrayList<>();
        int levels = 0;
        boolean inPair = false;
        for (int i = start + 2; i < text.length(); i++) {
            char c = text.charAt(i);
            Span nested = c == '{' ? byStart.get(i) : null;
            if (nested != null) {
                inner.add(nested);
                levels = Math.max(levels, nested.levels());
                i = nested.end() - 1;
            } else if (c == '{' || c == '}') {
                if (!inPair && text.startsWith("}}", i)) {
                    byStart.put(start, new Span(start, i + 2, inner, levels + 1));
                    return;
                } else if (inPair == (c == '{')) {
                    return;
                }
                inPair = !inPair;
            }
        }
    }
}
