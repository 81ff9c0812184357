package dev.pregen.yaml;

import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The types of plain scalars, as kubectl reads them: YAML 1.1 without timestamps and base 60. */
public final class Scalars {
    /** Argo CD ignores a whole file wherever this text occurs in it, so a value that holds it is escaped. */
    public static final String ARGOCD_SKIP = "+argocd:skip-file-rendering";

    private Scalars() {}

    /** A scalar as its author spelt it: {@code yes} and {@code 0123}, which YAML reads as true and 83. */
    public static String spelling(Node scalar) {
        if (scalar instanceof Text text) {
            return text.value();
        }
        String written = scalar.at().source().text();
        int start = start(scalar);
        int end = start;
        while (end < written.length() && " \t\r\n,]}".indexOf(written.charAt(end)) < 0) {
            end++;
        }
        // A key ends in its colon.
        String word = written.substring(start, end > start && written.charAt(end - 1) == ':' ? end - 1 : end);
        return !word.isEmpty() && resolve(word, scalar.at()).equals(scalar) ? word : scalar.toString();
    }

    /** Where a scalar's own text begins, after its anchor. */
    static int start(Node scalar) {
        String written = scalar.at().source().text();
        int start = scalar.at().offset();
        if (written.startsWith("&", start)) {
            while (start < written.length() && !Character.isWhitespace(written.charAt(start))) {
                start++;
            }
            while (start < written.length() && Character.isWhitespace(written.charAt(start))) {
                start++;
            }
        }
        return start;
    }

    static Node resolve(String plain, Position at) {
        if (plain.isEmpty()) {
            return new Null(at);
        }
        char first = plain.charAt(0);
        if (isDigit(first) || first == '-' || first == '+' || first == '.') {
            return number(plain, at);
        }
        Node word = word(plain, at);
        return word != null ? word : new Text(plain, at);
    }

    private static @Nullable Node word(String plain, Position at) {
        if (plain.length() > 5) {
            return null;
        }
        return switch (plain) {
            case "y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE" -> new Bool(true, at);
            case "n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE" -> new Bool(false, at);
            case "~", "null", "Null", "NULL" -> new Null(at);
            default -> null;
        };
    }

    private static Node number(String plain, Position at) {
        String digits = plain.charAt(0) == '.' ? plain : plain.replace("_", "");
        boolean negative = digits.charAt(0) == '-';
        String unsigned = negative || digits.charAt(0) == '+' ? digits.substring(1) : digits;
        switch (unsigned) {
            case ".inf", ".Inf", ".INF", ".nan", ".NaN", ".NAN" ->
                throw new YamlException(at, "JSON, and so Kubernetes, has no " + plain, "quote it to make it a string");
            default -> {}
        }
        BigInteger whole = whole(unsigned);
        if (whole != null && whole.bitLength() <= Long.SIZE) {
            BigInteger value = negative ? whole.negate() : whole;
            return value.bitLength() < Long.SIZE
                    ? new Int(value.longValue(), at)
                    : Node.number(value.doubleValue(), at);
        }
        double real = isDecimal(unsigned) ? Double.parseDouble(digits) : Double.NaN;
        return Double.isFinite(real) ? Node.number(real, at) : new Text(plain, at);
    }

    private static @Nullable BigInteger whole(String text) {
        int radix = 10;
        int start = 0;
        if (text.length() > 1 && text.charAt(0) == '0') {
            char letter = Character.toLowerCase(text.charAt(1));
            radix = letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
            start = radix != 8 || letter == 'o' ? 2 : 1;
        }
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) > 'z' || Character.digit(text.charAt(i), radix) < 0) {
                return null;
            }
        }
        return start == text.length() || text.length() > 100 ? null : new BigInteger(text.substring(start), radix);
    }

    private static boolean isDecimal(String text) {
        int point = digitsEnd(text, 0);
        int end = point < text.length() && text.charAt(point) == '.' ? digitsEnd(text, point + 1) : point;
        if (point == 0 && end <= 1) {
            return false;
        }
        if (end == text.length()) {
            return true;
        }
        int exponent = text.startsWith("+", end + 1) || text.startsWith("-", end + 1) ? end + 2 : end + 1;
        return Character.toLowerCase(text.charAt(end)) == 'e'
                && exponent < text.length()
                && digitsEnd(text, exponent) == text.length();
    }

    private static int digitsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether every reader, of YAML 1.1 or 1.2, takes the text for a string when it has no quotes. */
    static boolean isSafePlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
            if (!letter && (i == 0 || !((c >= '-' && c <= '9') || c == '_'))) {
                return false;
            }
        }
        return !text.isEmpty() && word(text, Position.NONE) == null;
    }

    /** Whether a character would be refused, or changed, if it were written as it is. */
    static boolean needsEscape(String text, int i) {
        char c = text.charAt(i);
        if (c < 0x7F) {
            return c < ' ' || (c == '+' && text.startsWith(ARGOCD_SKIP, i));
        }
        if (Character.isSurrogate(c)) {
            return Character.isHighSurrogate(c)
                    ? text.codePointAt(i) == c
                    : i == 0 || !Character.isHighSurrogate(text.charAt(i - 1));
        }
        return c <= 0x9F || c == '\u2028' || c == '\u2029' || c == '\uFEFF' || c >= '\uFFFE';
    }
}
