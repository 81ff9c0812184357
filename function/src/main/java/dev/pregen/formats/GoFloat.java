package dev.pregen.formats;

import dev.pregen.yaml.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;

/** Floating-point numbers as Go prints, reads and rounds them. */
public final class GoFloat {
    private GoFloat() {}

    /** As the verb %v: {@code 100000}, {@code 1e+06}, {@code 0.0001}, {@code 1e-05}. */
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
        } else if (value == 0) {
            return 1 / value < 0 ? "-0" : "0";
        }
        BigDecimal digits = Json.shortest(value);
        int exponent = digits.precision() - digits.scale() - 1;
        if (exponent >= -4 && exponent < 6) {
            return digits.toPlainString();
        }
        return digits.scaleByPowerOfTen(-exponent).toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** The fewest digits that tell the number apart as a float32, without an exponent. */
    public static String formatSingle(double value) {
        float single = (float) value;
        if (Float.isInfinite(single)) {
            return format(single);
        }
        BigDecimal exact = new BigDecimal(single);
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (Float.parseFloat(rounded.toString()) == single) {
                return rounded.stripTrailingZeros().toPlainString();
            }
        }
    }

    /** The finite numbers of strconv.ParseFloat. Java's own parser also takes spaces and a suffix such as "d". */
    public static OptionalDouble parse(String text) {
        if (text.isEmpty()
                || text.charAt(0) <= ' '
                || !(text.endsWith(".") || Ascii.isDigit(text.charAt(text.length() - 1)))) {
            return OptionalDouble.empty();
        }
        try {
            double value = Double.parseDouble(withoutSeparators(text));
            return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        } catch (NumberFormatException notANumber) {
            return OptionalDouble.empty();
        }
    }

    /** Go allows an underscore between two digits. */
    private static String withoutSeparators(String text) {
        for (int i = text.indexOf('_'); i >= 0; i = text.indexOf('_', i + 1)) {
            if (i == 0 || !Ascii.isDigit(text.charAt(i - 1)) || !Ascii.isDigit(text.charAt(i + 1))) {
                return text;
            }
        }
        return text.replace("_", "");
    }

    /** Scales by a power of ten, rounds halves away from zero and scales back, all in binary: 1.005 gives 1. */
    public static double round(double value, long places) {
        double shift = StrictMath.pow(10, (double) places);
        double size = Math.abs(value * shift);
        double whole = Math.floor(size);
        return Math.copySign(size - whole >= 0.5 ? whole + 1 : whole, value) / shift;
    }
}
