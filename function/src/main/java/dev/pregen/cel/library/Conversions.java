package dev.pregen.cel.library;

import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.RuntimeEquality;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Functions;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoDuration;
import dev.pregen.formats.GoFloat;
import dev.pregen.formats.GoTime;
import dev.pregen.yaml.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;

/** The standard functions whose results differ between CEL for Java and CEL for Go. These give Go's. */
final class Conversions {
    private Conversions() {}

    static void addTo(Functions functions) {
        functions.bind("string", "double_to_string", Double.class, GoFloat::format);
        functions.bind("string", "timestamp_to_string", Instant.class, CelValues::text);
        functions.bind("string", "duration_to_string", Duration.class, CelValues::text);
        functions.bind("bool", "string_to_bool", String.class, Conversions::toBool);
        functions.bind("timestamp", "string_to_timestamp", String.class, Conversions::toTimestamp);
        functions.bind("double", "string_to_double", String.class, Conversions::toDouble);
        functions.bind("duration", "string_to_duration", String.class, Conversions::toDuration);
        functions.bind("getMilliseconds", "duration_to_milliseconds", Duration.class, Duration::toMillis);
        findKeysUnread(functions, functions.equality());
        order(functions, "_<_", "less_string", -1, -1);
        order(functions, "_<=_", "less_equals_string", -1, 0);
        order(functions, "_>_", "greater_string", 1, 1);
        order(functions, "_>=_", "greater_equals_string", 0, 1);
    }

    /** The stock {@code in} reads a key's value too, which may be encrypted. */
    private static void findKeysUnread(Functions functions, RuntimeEquality equality) {
        functions.bind("@in", CelFunctionBinding.from("in_map", Object.class, Map.class, (key, raw) -> {
            Map<Object, Object> map = Collections.unmodifiableMap((Map<?, ?>) raw);
            return key instanceof String ? map.containsKey(key) : equality.inMap(map, key);
        }));
    }

    private static void order(Functions functions, String operator, String id, int lowest, int highest) {
        functions.bind(operator, CelFunctionBinding.from(id, String.class, String.class, (a, b) -> {
            int sign = Integer.signum(Json.KEY_ORDER.compare(a, b));
            return sign >= lowest && sign <= highest;
        }));
    }

    private static boolean toBool(String text) {
        return switch (text) {
            case "1", "t", "T", "true", "True", "TRUE" -> true;
            case "0", "f", "F", "false", "False", "FALSE" -> false;
            default -> throw Fault.invalid("true or false", text);
        };
    }

    private static double toDouble(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            case "nan" -> Double.NaN;
            default -> GoFloat.parse(text).orElseThrow(() -> Fault.invalid("a number", text));
        };
    }

    private static Instant toTimestamp(String text) {
        try {
            return GoTime.parse(text).instant();
        } catch (FormatException malformed) {
            throw Fault.invalid("a timestamp such as 2006-01-02T15:04:05Z", text);
        }
    }

    private static Duration toDuration(String text) {
        return Duration.ofNanos(
                GoDuration.parse(text).orElseThrow(() -> Fault.invalid("a duration such as 1h30m", text)));
    }
}
