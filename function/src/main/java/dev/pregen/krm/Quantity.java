package dev.pregen.krm;

import dev.pregen.yaml.Node;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A Kubernetes quantity, such as {@code 512Mi} or {@code 250m}. Two are equal when their values are. */
public final class Quantity implements Comparable<Quantity> {
    // Arithmetic on 1e999999999 would take minutes and gigabytes.
    private static final int LARGEST_EXPONENT = 1000;
    private static final int LONGEST = 1000;

    private static final int NANO = 9;
    private static final List<String> DECIMAL_SUFFIXES = List.of("n", "u", "m", "", "k", "M", "G", "T", "P", "E");
    private static final List<String> BINARY_SUFFIXES = List.of("", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei");
    private static final BigDecimal LARGEST_BINARY = BigDecimal.valueOf(Long.MAX_VALUE);

    private enum Notation {
        DECIMAL,
        BINARY,
        EXPONENT
    }

    private final BigDecimal value;
    private final Notation notation;

    private Quantity(BigDecimal value, Notation notation) {
        this.value = value;
        this.notation = notation;
    }

    /** A field's value, which may be a number or a string. */
    public static Optional<Quantity> of(Node value) {
        return parse(value instanceof Node.Text text ? text.value().strip() : value.toString());
    }

    /** As resource.ParseQuantity, to which a number without digits, as in "Mi" or ".", is zero. */
    public static Optional<Quantity> parse(String text) {
        if (text.isEmpty() || text.length() > LONGEST) {
            return Optional.empty();
        }
        int start = afterSign(text, 0);
        int point = afterDigits(text, start);
        int end = text.startsWith(".", point) ? afterDigits(text, point + 1) : point;
        String suffix = text.substring(end);
        int decimal = DECIMAL_SUFFIXES.indexOf(suffix);
        int binary = BINARY_SUFFIXES.indexOf(suffix);
        if (decimal < 0 && binary < 0 && !isExponent(suffix)) {
            return Optional.empty();
        }
        BigDecimal number = new BigDecimal(text.substring(0, start) + "0" + text.substring(start, end));
        int places = Math.max(0, end - point - 1);
        int digits = number.toBigInteger().abs().toString().length() + places;
        boolean small = binary > 0 ? places == 0 && digits + 3 * binary < 15 : digits <= 18;
        if (!small && point == start && places == 0) {
            return Optional.empty();
        }
        if (binary > 0) {
            BigDecimal bytes = number.multiply(BigDecimal.valueOf(1L << (10 * binary)));
            boolean fraction = bytes.signum() != 0 && bytes.abs().compareTo(BigDecimal.ONE) < 0;
            return stored(
                    bytes.min(LARGEST_BINARY).max(LARGEST_BINARY.negate()),
                    small,
                    fraction ? Notation.DECIMAL : Notation.BINARY);
        }
        return decimal >= 0
                ? stored(number.scaleByPowerOfTen(3 * decimal - NANO), small, Notation.DECIMAL)
                : stored(number.scaleByPowerOfTen(Integer.parseInt(suffix.substring(1))), small, Notation.EXPONENT);
    }

    /** Kubernetes keeps the written scale of what surely fits 64 bits, and nine places for the rest. */
    private static Optional<Quantity> stored(BigDecimal value, boolean small, Notation notation) {
        return Optional.of(rounded(small ? value : value.setScale(NANO, RoundingMode.UP), notation));
    }

    private static boolean isExponent(String suffix) {
        int digits = afterSign(suffix, 1);
        return (suffix.startsWith("e") || suffix.startsWith("E"))
                && digits < suffix.length()
                && afterDigits(suffix, digits) == suffix.length()
                && Double.parseDouble(suffix.substring(digits)) <= LARGEST_EXPONENT;
    }

    private static int afterSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private static Quantity rounded(BigDecimal value, Notation notation) {
        return new Quantity(value.scale() > NANO ? value.setScale(NANO, RoundingMode.UP) : value, notation);
    }

    /** The value, at the scale that Kubernetes stores it with. */
    public BigDecimal value() {
        return value;
    }

    /** Another value in this one's notation, rounded up to nine decimal places. */
    public Quantity withValue(BigDecimal other) {
        return rounded(other, notation);
    }

    /** The sum, in this one's notation unless this is zero. */
    public Quantity add(Quantity other) {
        return (value.signum() == 0 ? other : this).withValue(value.add(other.value));
    }

    public Quantity subtract(Quantity other) {
        return add(other.withValue(other.value.negate()));
    }

    @Override
    public int compareTo(Quantity other) {
        return value.compareTo(other.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Quantity that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return value.stripTrailingZeros().hashCode();
    }

    /** The canonical form: a whole number with the largest suffix that keeps it whole. */
    @Override
    public String toString() {
        if (value.signum() == 0) {
            return "0";
        }
        BigDecimal bare = value.stripTrailingZeros();
        if (notation == Notation.BINARY && bare.scale() <= 0 && bare.abs().compareTo(BigDecimal.valueOf(1024)) >= 0) {
            BigInteger whole = bare.toBigInteger();
            int power = Math.min(whole.getLowestSetBit() / 10, BINARY_SUFFIXES.size() - 1);
            return whole.shiftRight(10 * power) + BINARY_SUFFIXES.get(power);
        }
        int exponent = Math.floorDiv(-bare.scale(), 3) * 3;
        String digits = bare.scaleByPowerOfTen(-exponent).toPlainString();
        int suffix = (exponent + NANO) / 3;
        if (exponent != 0 && (notation == Notation.EXPONENT || suffix >= DECIMAL_SUFFIXES.size())) {
            return digits + "e" + exponent;
        }
        return digits + DECIMAL_SUFFIXES.get(suffix);
    }
}
