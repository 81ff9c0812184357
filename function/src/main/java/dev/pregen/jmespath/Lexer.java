package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.jmespath.Token.Kind;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;

/** Splits an expression into tokens. */
final class Lexer {
    /** Parsing and evaluation recurse once for each operator or bracket, so this limit protects the stack. */
    static final int MAX_OPERATORS = 1000;

    private static final Kind[] KINDS = Kind.values();

    private final String text;
    private int at;

    private Lexer(String text) {
        this.text = text;
    }

    static List<Token> read(String text) {
        Lexer lexer = new Lexer(text);
        List<Token> tokens = new ArrayList<>();
        int operators = 0;
        Token token;
        do {
            token = lexer.next();
            tokens.add(token);
            if ((token.kind().power > 0 || token.kind() == Kind.REFERENCE) && ++operators > MAX_OPERATORS) {
                throw JmesPathException.limit(
                        "the expression has more than " + MAX_OPERATORS + " operators and brackets",
                        "split it into context variables");
            }
        } while (token.kind() != Kind.END);
        return tokens;
    }

    /** Whether a key can be written without quotes. */
    static boolean isName(String key) {
        return !key.isEmpty() && endOfName(key, 0) == key.length();
    }

    static JmesPathException unexpected(String text, int offset) {
        if (offset == text.length()) {
            return new JmesPathException(
                    text.isBlank() ? "the expression is empty" : "syntax error: the expression ends too soon", "");
        }
        int found = text.codePointAt(offset);
        String reason = "unexpected " + Sensitive.mark(Node.of(Character.toString(found)));
        if (found == '-' || found == '/') {
            return syntaxError(offset, reason, "put a key with - or / in double quotes", withKeyQuoted(text, offset));
        }
        return isDigit(text, offset)
                ? syntaxError(offset, reason, "put a number in backticks", "`1`")
                : syntaxError(offset, reason, "", "");
    }

    /** The step of a path that holds the given character, with its key in quotes. A label's key may hold dots too. */
    private static String withKeyQuoted(String text, int offset) {
        int start = offset;
        while (start > 0 && isInPath(text.charAt(start - 1))) {
            start--;
        }
        int end = offset;
        while (end < text.length() && isInPath(text.charAt(end))) {
            end++;
        }
        if (start == offset) {
            return "labels.\"example.com/cost-centre\"";
        }
        for (String map : List.of("labels.", "annotations.", "data.")) {
            int at = text.lastIndexOf("." + map, offset) + 1;
            if (at > start) {
                return Sensitive.mark(map + '"' + text.substring(at + map.length(), end) + '"');
            }
        }
        int dot = text.indexOf('.', offset);
        return Sensitive.mark('"'
                + text.substring(Math.max(start, text.lastIndexOf('.', offset) + 1), dot < 0 ? end : Math.min(dot, end))
                + '"');
    }

    private static boolean isInPath(char c) {
        return Character.isLetterOrDigit(c) || "_-./".indexOf(c) >= 0;
    }

    private static JmesPathException syntaxError(int offset, String reason, String hint, String example) {
        return new JmesPathException(
                PolicyCode.EVALUATION_FAILED, "syntax error at column " + (offset + 1) + ": " + reason, hint, example);
    }

    private Token next() {
        while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        int start = at;
        if (start == text.length()) {
            return new Token(Kind.END, start, Null.NULL);
        }
        at = endOfName(text, start);
        char first = text.charAt(start);
        if (at > start) {
            return new Token(Kind.NAME, start, Node.of(text.substring(start, at)));
        } else if (first == '\'' || first == '`' || first == '"') {
            return quoted(start, first);
        } else if (isDigit(text, first == '-' ? start + 1 : start)) {
            return number(start);
        }
        for (Kind kind : KINDS) {
            if (!kind.sign.isEmpty() && text.startsWith(kind.sign, start)) {
                at += kind.sign.length();
                return new Token(kind, start, Null.NULL);
            }
        }
        throw unexpected(text, start);
    }

    /** An index or a bound. No list is longer than an int, so a larger one is cut to that. */
    private Token number(int start) {
        do {
            at++;
        } while (isDigit(text, at));
        return new Token(Kind.NUMBER, start, Node.of((int) Double.parseDouble(text.substring(start, at))));
    }

    private Token quoted(int open, char quote) {
        int close = open + 1;
        while (close < text.length() && text.charAt(close) != quote) {
            // In a raw string a backslash escapes only a quote, and never another backslash.
            close += text.charAt(close) == '\\' && (quote != '\'' || text.startsWith("'", close + 1)) ? 2 : 1;
        }
        if (close >= text.length()) {
            throw syntaxError(open, "the " + quote + " is never closed", "", "");
        }
        at = close + 1;
        String body = text.substring(open + 1, close);
        if (quote == '\'') {
            return new Token(Kind.LITERAL, open, Node.of(body.replace("\\'", "'")));
        } else if (quote == '`') {
            return new Token(Kind.LITERAL, open, json(body.replace("\\`", "`"), open));
        }
        return new Token(Kind.QUOTED_NAME, open, isPlain(body) ? Node.of(body) : json(text.substring(open, at), open));
    }

    /** Whether a JSON string means what it says, which spares loading the JSON parser. */
    private static boolean isPlain(String body) {
        return body.chars().noneMatch(c -> c < ' ' || c == '\\');
    }

    private static Node json(String content, int open) {
        try {
            return Json.parse(content);
        } catch (YamlException malformed) {
            throw syntaxError(open, "the quoted text is not JSON", "put a string in single quotes", "'text'");
        }
    }

    private static int endOfName(String text, int start) {
        int end = start;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (!((c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || c == '_'
                    || (end > start && isDigit(text, end)))) {
                break;
            }
        }
        return end;
    }

    private static boolean isDigit(String text, int i) {
        return i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9';
    }
}
