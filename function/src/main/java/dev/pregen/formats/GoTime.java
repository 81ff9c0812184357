package dev.pregen.formats;

import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Node;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** An instant and the offset it was written with, as Go's time.Time. Go allows larger offsets than java.time does. */
public record GoTime(Instant instant, int offsetSeconds) {
    private static final String RFC_3339 = "2006-01-02T15:04:05Z07:00";
    private static final long SECONDS_FROM_YEAR_ONE = 62_135_596_800L;

    public static GoTime utc(Instant instant) {
        return new GoTime(instant, 0);
    }

    /** Reads RFC 3339, or throws {@link FormatException}. */
    public static GoTime parse(String text) {
        return new TimeLayout(RFC_3339, text)
                .read()
                .orElseThrow(() -> FormatException.notA("an RFC 3339 time, such as 2024-03-01T12:00:00Z", text));
    }

    /** Reads by a Go layout, such as {@code 2006-01-02}, or throws {@link FormatException}. */
    public static GoTime parse(String layout, String text) {
        return new TimeLayout(layout, text)
                .read()
                .orElseThrow(
                        () -> FormatException.notA("a time in the Go layout " + Sensitive.mark(Node.of(layout)), text));
    }

    /** Reads seconds since 1970, or throws {@link FormatException}. */
    public static GoTime parseEpoch(String text) {
        if (!isEpoch(text) || text.length() > 16) {
            throw FormatException.notA("a number of seconds since 1970", text);
        }
        return utc(Instant.ofEpochSecond(Long.parseLong(text)));
    }

    /** Whether the text is a whole number. */
    public static boolean isEpoch(String text) {
        return Ascii.isNumeral(text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text);
    }

    public GoTime plus(long nanos) {
        return new GoTime(instant.plusNanos(nanos), offsetSeconds);
    }

    /** Nanoseconds until another time. As in Go, the result stops at about 292 years. */
    public long until(GoTime end) {
        try {
            return Duration.between(instant, end.instant).toNanos();
        } catch (ArithmeticException overflow) {
            return end.instant.isAfter(instant) ? Long.MAX_VALUE : Long.MIN_VALUE;
        }
    }

    /** Rounds down to a multiple of a duration, counted from the year 1 in UTC. */
    @SuppressWarnings("JavaInstantGetSecondsGetNano")
    public GoTime truncate(long nanos) {
        if (nanos <= 0) {
            return this;
        }
        BigInteger elapsed = BigInteger.valueOf(instant.getEpochSecond() + SECONDS_FROM_YEAR_ONE)
                .multiply(BigInteger.valueOf(GoDuration.SECOND))
                .add(BigInteger.valueOf(instant.getNano()));
        return plus(-elapsed.mod(BigInteger.valueOf(nanos)).longValue());
    }

    /** The cron schedule that fires at this minute, by the clock of its own offset. */
    public String toCron() {
        LocalDateTime local = local();
        return local.getMinute() + " " + local.getHour() + " " + local.getDayOfMonth() + " " + local.getMonthValue()
                + " " + local.getDayOfWeek().getValue() % 7;
    }

    /** RFC 3339, in whole seconds. */
    @Override
    public String toString() {
        LocalDateTime local = local();
        int minutes = Math.abs(offsetSeconds / 60);
        String zone = offsetSeconds == 0
                ? "Z"
                : (offsetSeconds <= -60 ? "-" : "+") + pad(minutes / 60, 2) + ":" + pad(minutes % 60, 2);
        return pad(local.getYear(), 4) + "-" + pad(local.getMonthValue(), 2) + "-" + pad(local.getDayOfMonth(), 2) + "T"
                + pad(local.getHour(), 2) + ":" + pad(local.getMinute(), 2) + ":" + pad(local.getSecond(), 2) + zone;
    }

    private LocalDateTime local() {
        return LocalDateTime.ofInstant(instant.plusSeconds(offsetSeconds), ZoneOffset.UTC);
    }

    private static String pad(int number, int width) {
        String digits = Integer.toString(Math.abs(number));
        return (number < 0 ? "-" : "") + "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
