package dev.pregen.jmespath;

import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the expressions that most policies consist of, without the cost of loading the full parser: paths of keys and
 * simple strings, joined by {@code ||}.
 */
final class PlainSyntax {
    private static final int LONGEST = 500;

    private PlainSyntax() {}

    /** The term, or null when the text is anything else. */
    static @Nullable Term read(String text) {
        if (text.length() > LONGEST) {
            return null;
        }
        // A split within quotes leaves an unclosed quote, which no operand accepts.
        int or = text.indexOf("||");
        if (or < 0) {
            return operand(text);
        }
        Term left = operand(text.substring(0, or));
        Term right = left == null ? null : read(text.substring(or + 2));
        return left == null || right == null ? null : new Term.Or(left, right);
    }

    private static @Nullable Term operand(String padded) {
        for (int i = 0; i < padded.length(); i++) {
            if (padded.charAt(i) < ' ' || padded.charAt(i) == '\\') {
                return null;
            }
        }
        String text = padded.trim();
        if (text.startsWith("'")) {
            return text.length() > 1 && text.indexOf('\'', 1) == text.length() - 1
                    ? new Term.Literal(Node.of(text.substring(1, text.length() - 1)))
                    : null;
        }
        List<Term.Field> fields = new ArrayList<>();
        String owner = "";
        for (int start = 0; ; ) {
            boolean quoted = text.startsWith("\"", start);
            int end = quoted ? text.indexOf('"', start + 1) + 1 : endOfName(text, start);
            if (end <= start) {
                return null;
            }
            Term.Field field =
                    new Term.Field(quoted ? text.substring(start + 1, end - 1) : text.substring(start, end), owner);
            fields.add(field);
            if (!text.startsWith(".", end)) {
                return end == text.length() ? new Term.Keys(fields) : null;
            }
            owner = field.path();
            start = end + 1;
        }
    }

    /** Whether a key can be written without quotes. */
    static boolean isName(String key) {
        return !key.isEmpty() && endOfName(key, 0) == key.length();
    }

    private static int endOfName(String text, int start) {
        int end = start;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (!((c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || c == '_'
                    || (end > start && c >= '0' && c <= '9'))) {
                break;
            }
        }
        return end;
    }
}
