package dev.pregen.gotemplate;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Go's package fmt, for the verbs that templates use. */
@SuppressWarnings("OrphanedFormatString") // The hint is about verbs.
final class GoFormat {
    static final String ESCAPE_LETTERS = "abfnrtv\\\"";
    static final String ESCAPED = "\007\b\f\n\r\t\013\\\"";

    private static final Pattern CLAUSE = Pattern.compile("(?s)%([-0]?)([1-9][0-9]{0,2})?(?:\\.([0-9]{1,2}))?(.?)");

    private GoFormat() {}

    /** A space goes between two values if neither is a string. */
    static String print(List<Object> values) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < values.size(); i++) {
            boolean spaced = i > 0 && !(values.get(i) instanceof String) && !(values.get(i - 1) instanceof String);
            out.append(spaced ? " " : "").append(GoValues.text(values.get(i)));
        }
        return out.toString();
    }

    static String printf(String format, List<Object> values) {
        Iterator<Object> next = values.iterator();
        String text = CLAUSE.matcher(format).replaceAll(clause -> {
            if (clause.group().equals("%%")) {
                return "%";
            } else if (!next.hasNext()) {
                throw TemplateFault.unsupported("printf with more verbs than values", "write %% for a percent sign");
            }
            return Matcher.quoteReplacement(padded(clause, next.next()));
        });
        if (next.hasNext()) {
            throw TemplateFault.unsupported("printf with more values than verbs", "");
        }
        return text;
    }

    private static String padded(MatchResult clause, Object value) {
        boolean bare = clause.group().length() == 2;
        boolean scalar = !(value instanceof Dict || value instanceof Slice);
        String verb = clause.group(4);
        String text = bare || (scalar && !(value instanceof Nil)) ? verb(verb, clause.group(3), value) : null;
        if (text == null && bare && scalar && "sdf".contains(verb)) {
            // Go prints its complaint in the place of the value.
            return "%!" + verb + "(" + (value instanceof Nil ? "" : GoValues.kind(value) + "=") + GoValues.text(value)
                    + ")";
        } else if (text == null) {
            throw TemplateFault.unsupported(
                    "printf " + clause.group() + " of " + GoValues.describe(value), "use %s, %v, %q, %d, %x, %f or %t");
        }
        int width = clause.group(2) == null ? 0 : Integer.parseInt(clause.group(2));
        int room = Math.max(0, width - text.codePointCount(0, text.length()));
        int sign = text.startsWith("-") && !(value instanceof String) ? 1 : 0;
        return switch (clause.group(1)) {
            case "-" -> text + " ".repeat(room);
            case "0" -> text.substring(0, sign) + "0".repeat(room) + text.substring(sign);
            default -> " ".repeat(room) + text;
        };
    }

    private static @Nullable String verb(String verb, @Nullable String precision, Object value) {
        int digits = precision == null ? -1 : Integer.parseInt(precision);
        if (verb.equals("f") && value instanceof Double number) {
            return (Math.copySign(1, number) < 0 ? "-" : "")
                    + new BigDecimal(Math.abs(number))
                            .setScale(digits < 0 ? 6 : digits, RoundingMode.HALF_EVEN)
                            .toPlainString();
        } else if (verb.equals("s") && value instanceof String text) {
            return digits < 0 || digits >= text.codePointCount(0, text.length())
                    ? text
                    : text.substring(0, text.offsetByCodePoints(0, digits));
        } else if (digits >= 0) {
            return null;
        } else if (GoValues.isWhole(value) && (verb.equals("d") || verb.equals("x"))) {
            return Long.toString(GoValues.whole(value), verb.equals("d") ? 10 : 16);
        } else if (verb.equals("q") && value instanceof String text) {
            return quote(text);
        }
        return verb.equals("v") || (verb.equals("t") && value instanceof Boolean) ? GoValues.text(value) : null;
    }

    /** As strconv.Quote. */
    static String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        text.codePoints().forEach(c -> {
            int named = ESCAPED.indexOf(c);
            if (named >= 0) {
                out.append('\\').append(ESCAPE_LETTERS.charAt(named));
            } else if (c == ' ' || isPrintable(c)) {
                out.appendCodePoint(c);
            } else {
                out.append(
                        c < 0x80
                                ? "\\x%02x".formatted(c)
                                : c <= 0xFFFF ? "\\u%04x".formatted(c) : "\\U%08x".formatted(c));
            }
        });
        return out.append('"').toString();
    }

    private static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.UNASSIGNED -> throw TemplateFault.unsupported("quoting the character U+%X".formatted(c), "");
            case Character.CONTROL, Character.FORMAT, Character.PRIVATE_USE, Character.SURROGATE -> false;
            default -> !Character.isSpaceChar(c);
        };
    }
}
