package dev.pregen.formats;

import java.math.BigDecimal;
import java.util.OptionalLong;

/** Go's durations, such as {@code 1h30m}, as nanoseconds. */
public final class GoDuration {
    public static final long SECOND = 1_000_000_000;

    private GoDuration() {}

    /** As time.ParseDuration, which takes "0" without a unit. */
    public static OptionalLong parse(String text) {
        boolean negative = text.startsWith("-");
        int at = negative || text.startsWith("+") ? 1 : 0;
        if (at == text.length()) {
            return OptionalLong.empty();
        } else if (text.substring(at).equals("0")) {
            return OptionalLong.of(0);
        }
        // Summed below zero, where there is room for one more value.
        long total = 0;
        try {
            while (at < text.length()) {
                int point = Ascii.skipDigits(text, at);
                int fraction = text.startsWith(".", point) ? point + 1 : point;
                int unitStart = Ascii.skipDigits(text, fraction);
                int end = unitStart;
                while (end < text.length() && text.charAt(end) != '.' && !Ascii.isDigit(text.charAt(end))) {
                    end++;
                }
                long unit = unit(text.substring(unitStart, end));
                if (unit == 0 || (point == at && unitStart == fraction)) {
                    return OptionalLong.empty();
                }
                long whole = Long.parseLong("-0" + text.substring(at, point));
                total = Math.addExact(total, Math.multiplyExact(whole, unit));
                total = Math.subtractExact(total, share(text.substring(fraction, unitStart), unit));
                at = end;
            }
            return OptionalLong.of(negative ? total : Math.negateExact(total));
        } catch (ArithmeticException | NumberFormatException overflow) {
            return OptionalLong.empty();
        }
    }

    private static long share(String fraction, long unit) {
        int digits = Math.min(fraction.length(), 18);
        return digits == 0
                ? 0
                : (long) ((double) Long.parseLong(fraction, 0, digits, 10) * ((double) unit / Math.pow(10, digits)));
    }

    private static long unit(String name) {
        return switch (name) {
            case "ns" -> 1;
            // The micro sign and the Greek letter.
            case "us", "µs", "μs" -> 1000;
            case "ms" -> 1_000_000;
            case "s" -> SECOND;
            case "m" -> 60 * SECOND;
            case "h" -> 3600 * SECOND;
            default -> 0;
        };
    }

    /** As Duration.String: {@code 2h0m0s}, {@code 1.5s}, {@code 250ms}. */
    public static String format(long nanos) {
        if (nanos == 0) {
            return "0s";
        } else if (nanos > -SECOND && nanos < SECOND) {
            long size = Math.abs(nanos);
            return size < 1000 ? nanos + "ns" : size < 1_000_000 ? decimal(nanos, 3) + "µs" : decimal(nanos, 6) + "ms";
        }
        long minutes = Math.abs(nanos / (60 * SECOND));
        return (nanos < 0 ? "-" : "")
                + (minutes >= 60 ? minutes / 60 + "h" : "")
                + (minutes > 0 ? minutes % 60 + "m" : "")
                + decimal(Math.abs(nanos % (60 * SECOND)), 9)
                + "s";
    }

    /** As Duration.Seconds. */
    public static double seconds(long nanos) {
        long whole = nanos / SECOND;
        return (double) whole + (double) (nanos % SECOND) / 1e9;
    }

    private static String decimal(long value, int scale) {
        return BigDecimal.valueOf(value, scale).stripTrailingZeros().toPlainString();
    }
}
