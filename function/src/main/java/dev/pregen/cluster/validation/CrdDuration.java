package dev.pregen.cluster.validation;

import dev.pregen.formats.GoDuration;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CRD's {@code format: duration}: Go's form, or any text with a number and a unit in it, such as "3 days". */
public final class CrdDuration {
    private static final Pattern AMOUNT = Pattern.compile("([0-9]+)\\s*([A-Za-zµ]+)");
    private static final Map<String, Duration> UNITS = Map.of(
            "ns|nano.*", Duration.ofNanos(1),
            "us|µs|micro.*", Duration.ofNanos(1000),
            "ms|milli.*", Duration.ofMillis(1),
            "s|sec.*", Duration.ofSeconds(1),
            "m|min.*", Duration.ofMinutes(1),
            "h|hr|hour.*", Duration.ofHours(1),
            "d|day.*", Duration.ofDays(1),
            "w|wk|week.*", Duration.ofDays(7));

    private CrdDuration() {}

    /** In nanoseconds. */
    public static OptionalLong parse(String text) {
        OptionalLong sum = GoDuration.parse(text);
        if (sum.isPresent()) {
            return sum;
        }
        Matcher amount = AMOUNT.matcher(text);
        while (amount.find()) {
            for (Map.Entry<String, Duration> unit : UNITS.entrySet()) {
                if (amount.group(2).toLowerCase(Locale.ROOT).matches(unit.getKey())) {
                    long count = new BigInteger(amount.group(1)).longValue();
                    sum = OptionalLong.of(
                            sum.orElse(0) + count * unit.getValue().toNanos());
                }
            }
        }
        return sum;
    }
}
