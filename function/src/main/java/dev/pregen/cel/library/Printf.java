package dev.pregen.cel.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.values.CelByteString;
import dev.pregen.cel.engine.Budget;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.GoFloat;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * {@code "%s".format([x])} in version 2 of the string extension, which Kubernetes and Kyverno pin. CEL for Java has
 * only a later one, which prints numbers and lists differently.
 */
@SuppressWarnings("OrphanedFormatString") // The messages are about clauses.
final class Printf {
    private static final int DEFAULT_PRECISION = 6;
    private static final String SUPERSCRIPTS = "\u2070\u00B9\u00B2\u00B3\u2074\u2075\u2076\u2077\u2078\u2079";

    private Printf() {}

    static String format(String pattern, List<?> arguments) {
        StringBuilder out = new StringBuilder();
        Iterator<?> next = arguments.iterator();
        int from = 0;
        for (int percent = pattern.indexOf('%'); percent >= 0; percent = pattern.indexOf('%', from)) {
            out.append(pattern, from, percent);
            int verb = percent + 1;
            while (verb < pattern.length() && ".0123456789".indexOf(pattern.charAt(verb)) >= 0) {
                verb++;
            }
            from = Math.min(verb + 1, pattern.length());
            String clause = pattern.substring(percent, from);
            if (!clause.equals("%%") && !next.hasNext()) {
                throw new Fault("the format has more clauses than the list has items", "write %% for a percent sign");
            }
            Budget.checkLength(out.append(clause.equals("%%") ? "%" : clause(clause, next.next()))
                    .length());
        }
        return out.append(pattern, from, pattern.length()).toString();
    }

    private static String clause(String clause, Object value) {
        char verb = clause.charAt(clause.length() - 1);
        if (!clause.matches("%(\\.[0-9]{1,3})?[sdfebxXo]")) {
            throw new Fault(
                    "format has no clause " + Sensitive.mark(clause), "use %s, %d, %f, %.2f, %e, %b, %o, %x or %X");
        }
        int precision = clause.length() > 2 ? Integer.parseInt(clause, 2, clause.length() - 1, 10) : DEFAULT_PRECISION;
        boolean whole = value instanceof Long || value instanceof UnsignedLong;
        if (verb == 's') {
            return text(value, false);
        } else if (whole && "dboxX".indexOf(verb) >= 0) {
            int radix = verb == 'd' ? 10 : verb == 'b' ? 2 : verb == 'o' ? 8 : 16;
            return inCase(new BigInteger(value.toString()).toString(radix), verb);
        } else if (verb == 'b' && value instanceof Boolean bool) {
            return bool ? "1" : "0";
        } else if ((verb == 'x' || verb == 'X') && (value instanceof String || value instanceof CelByteString)) {
            byte[] bytes = value instanceof CelByteString raw
                    ? raw.toByteArray()
                    : value.toString().getBytes(UTF_8);
            return inCase(HexFormat.of().formatHex(bytes), verb);
        } else if (value instanceof Double number && Double.isFinite(number) && (verb == 'f' || verb == 'e')) {
            return verb == 'f'
                    ? String.format(Locale.ROOT, "%,." + precision + "f", rounded(number, precision))
                    : scientific(number);
        }
        throw new Fault(
                "%" + verb + " cannot format " + CelValues.typeName(value),
                "use %s, or convert it with int() or double()");
    }

    private static String inCase(String digits, char verb) {
        return verb == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    private static BigDecimal rounded(double number, int precision) {
        return new BigDecimal(number).setScale(precision, RoundingMode.HALF_EVEN);
    }

    /** Go's printer for American English raises the exponent, and always gives six decimals. */
    private static String scientific(double number) {
        BigDecimal digits =
                new BigDecimal(number).round(new MathContext(DEFAULT_PRECISION + 1, RoundingMode.HALF_EVEN));
        int exponent = digits.precision() - digits.scale() - 1;
        StringBuilder out = new StringBuilder(
                digits.movePointLeft(exponent).setScale(DEFAULT_PRECISION).toPlainString());
        out.append(exponent < 0 ? "\u00D710\u207B" : "\u00D710");
        String.format(Locale.ROOT, "%02d", Math.abs(exponent))
                .chars()
                .forEach(digit -> out.append(SUPERSCRIPTS.charAt(digit - '0')));
        return out.toString();
    }

    /** Inside a list or map, a value is written as the CEL that would give it. */
    private static String text(Object value, boolean inner) {
        if (value instanceof List<?> list) {
            return joined(list.stream().map(item -> text(item, true)), "[", "]");
        } else if (value instanceof Map<?, ?> map) {
            return joined(
                    map.entrySet().stream()
                            .map(entry -> text(entry.getKey(), true) + ":" + text(entry.getValue(), true))
                            .sorted(Json.KEY_ORDER),
                    "{",
                    "}");
        } else if (value instanceof String text) {
            return inner ? Json.write(Node.of(text)) : text;
        } else if (value instanceof CelByteString bytes) {
            return (inner ? "b" : "") + text(bytes.toStringUtf8(), inner);
        } else if (value instanceof Double number) {
            return inner && Double.isFinite(number)
                    ? rounded(number, DEFAULT_PRECISION).toPlainString()
                    : GoFloat.format(number);
        } else if (value instanceof Duration duration) {
            return inner ? "duration(\"" + CelValues.text(duration) + "\")" : CelValues.text(duration);
        } else if (value instanceof Instant time) {
            return inner ? "timestamp(\"" + CelValues.text(time) + "\")" : CelValues.text(time);
        } else if (value instanceof Long || value instanceof UnsignedLong || value instanceof Boolean) {
            return value.toString();
        } else if (value.equals(CelValues.NULL)) {
            return "null";
        }
        throw new Fault("%s cannot format " + CelValues.typeName(value), "");
    }

    private static String joined(Stream<String> items, String open, String close) {
        StringJoiner joined = new StringJoiner(", ", open, close);
        items.forEachOrdered(item -> Budget.checkLength(joined.add(item).length()));
        return joined.toString();
    }
}
