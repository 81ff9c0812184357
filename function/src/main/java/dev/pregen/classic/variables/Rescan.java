package dev.pregen.classic.variables;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.function.Function;

/**
 * Deals with inserted values that hold variables. Kyverno evaluates those, which lets whoever writes an annotation
 * run any expression. Here they stay text, with a notice, unless the option rescanValues is set.
 */
final class Rescan {
    private static final int DEEPEST = 10;
    private static final int MOST_SCANS = 10_000;

    private final boolean enabled;
    private int depth;
    private int scans;

    Rescan(boolean enabled) {
        this.enabled = enabled;
    }

    /** Text that a query put inside a longer string. */
    String embedded(String text, Query query, Variables variables) {
        return enabled ? scan(text, query, parsed -> parsed.text(variables)) : kept(text, query, variables);
    }

    /** A map or list that a query gave as a whole value. */
    Node within(Node value, Query query, Variables variables) {
        return holdsBraces(value) ? rewrite(value, query, variables) : value;
    }

    private static boolean holdsBraces(Node value) {
        if (value instanceof Text text) {
            return text.value().contains("{{");
        } else if (value instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                if (map.key(i).contains("{{") || holdsBraces(map.value(i))) {
                    return true;
                }
            }
        } else if (value instanceof Sequence list) {
            for (Node item : list.items()) {
                if (holdsBraces(item)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Node rewrite(Node value, Query query, Variables variables) {
        if (value instanceof Text text && text.value().contains("{{")) {
            return enabled
                    ? scan(text.value(), query, parsed -> parsed.value(variables))
                    : Node.of(kept(text.value(), query, variables));
        } else if (value instanceof Sequence list) {
            return Sequence.of(list.items(), item -> rewrite(item, query, variables));
        } else if (value instanceof Mapping map) {
            Mapping.Builder rewritten = Mapping.builder();
            map.forEach((key, item) -> ValueTemplate.Entries.put(
                    rewritten,
                    key,
                    rewrite(Node.of(key), query, variables),
                    rewrite(item, query, variables),
                    query.at()));
            return rewritten.build().withGaps(map.gaps());
        }
        return value;
    }

    private static String kept(String text, Query query, Variables variables) {
        if (Braces.holdsVariable(text) || text.contains("\\{{")) {
            variables
                    .evaluation()
                    .note(Diagnostic.of(
                            PolicyCode.BRACES_STAY_TEXT,
                            query.at(),
                            "an inserted value holds {{ }}, which stays text; Kyverno would evaluate it",
                            "if you trust the value's author, set --rescan-values (option rescanValues)"));
        }
        return text;
    }

    private <T> T scan(String text, Query query, Function<Interpolation, T> evaluate) {
        scans = depth == 0 ? 1 : scans + 1;
        if (depth == DEEPEST || scans > MOST_SCANS) {
            throw new Problem(
                    PolicyCode.LIMIT_EXCEEDED,
                    query.at(),
                    "inserted values hold variables more than " + DEEPEST + " deep, or more than " + MOST_SCANS
                            + " in all",
                    "look for a value that refers to itself; {{- ... }} inserts text without evaluating it");
        }
        depth++;
        try {
            return evaluate.apply(Interpolation.ofData(text, query.at()));
        } finally {
            depth--;
        }
    }
}
