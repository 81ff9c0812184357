package dev.pregen.jmespath;

import static java.util.Objects.requireNonNull;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.YamlException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Readies a text for Smithy's parser. It bounds the size, since that parser recurses, and it takes the literals out and
 * reads them by Kyverno's rules for escapes and numbers. Every character keeps its place.
 */
final class Prescan {
    static final int MAX_OPERATORS = 1000;

    private final String text;
    private final char[] masked;
    private final Map<Integer, Node> literals = new HashMap<>();

    Prescan(String text) {
        this.text = text;
        this.masked = text.toCharArray();
        int operators = 0;
        int at = 0;
        while (at < masked.length) {
            char c = masked[at];
            if (c == '\'' || c == '`' || c == '"') {
                at = quoted(at, c);
            } else if (c == '\n' || c == '\r' || c == '\t') {
                masked[at] = ' ';
            } else if (c == '[') {
                dropThirdColon(at + 1);
            }
            if (".[({|&!<>=*".indexOf(c) >= 0 && ++operators > MAX_OPERATORS) {
                throw JmesPathException.refusal(
                        "the expression has more than " + MAX_OPERATORS + " operators and brackets",
                        "split it into context variables");
            }
            at++;
        }
    }

    /** The text on one line, with each literal replaced by a raw string of spaces. */
    String masked() {
        return new String(masked);
    }

    Node literalAt(int column) {
        return requireNonNull(literals.get(column - 1));
    }

    /** Returns the index of the closing quote. */
    private int quoted(int open, char quote) {
        int close = open + 1;
        while (close < text.length() && text.charAt(close) != quote) {
            // In a raw string a backslash escapes only a quote, and never another backslash.
            close += text.charAt(close) == '\\' && (quote != '\'' || text.startsWith("'", close + 1)) ? 2 : 1;
        }
        if (close >= text.length()) {
            throw syntaxError(open, "the " + quote + " is never closed", "");
        }
        String body = text.substring(open + 1, close);
        if (quote != '"') {
            String content = body.replace("\\" + quote, String.valueOf(quote));
            literals.put(open, quote == '`' ? json(content, open) : Node.of(content));
            Arrays.fill(masked, open, close, ' ');
            masked[open] = '\'';
            masked[close] = '\'';
        } else if (body.indexOf('\n') >= 0 || body.indexOf('\r') >= 0) {
            throw syntaxError(open, "a quoted key holds a line break", "");
        } else if (text.substring(close + 1).stripLeading().startsWith("(")) {
            throw syntaxError(open, "the name of a function cannot be quoted", "");
        }
        return close;
    }

    private static Node json(String content, int open) {
        try {
            return Json.parse(content);
        } catch (YamlException malformed) {
            throw syntaxError(open, "the text between backticks is not JSON", "write a string as 'text'");
        }
    }

    private static JmesPathException syntaxError(int at, String reason, String hint) {
        return new JmesPathException("syntax error at column " + (at + 1) + ": " + reason, hint);
    }

    /** Kyverno lets a slice end in a colon too many, as in {@code [1:2:3:]}. */
    private void dropThirdColon(int from) {
        int colons = 0;
        for (int i = from; i < masked.length && "0123456789-: ".indexOf(masked[i]) >= 0; i++) {
            if (masked[i] == ':' && ++colons == 3 && text.startsWith("]", i + 1)) {
                masked[i] = ' ';
            }
        }
    }
}
