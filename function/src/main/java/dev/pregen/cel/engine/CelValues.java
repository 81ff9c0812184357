package dev.pregen.cel.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.primitives.UnsignedLong;
import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Converts between YAML trees and CEL's values. */
public final class CelValues {
    public static final Object NULL = NullValue.NULL_VALUE;

    /** The largest integer that protobuf's JSON form writes as a number. */
    private static final long LARGEST_NUMBER = (1L << 53) - 1;

    private CelValues() {}

    /** A view of a tree. Nothing is copied. Reaching an encrypted value in it is a {@link Halt}. */
    public static Object of(Node node) {
        if (node instanceof Text text) {
            if (Ciphertext.is(text.value())) {
                throw new Halt(PolicyCode.ENCRYPTED_VALUE, Ciphertext.UNREADABLE, Ciphertext.HINT);
            }
            return text.value();
        } else if (node instanceof Mapping map) {
            return new MapView(map);
        } else if (node instanceof Sequence list) {
            return Lists.transform(list.items(), CelValues::of);
        } else if (node instanceof Int number) {
            return number.value();
        } else if (node instanceof Real number) {
            return number.value();
        }
        return node instanceof Bool bool ? bool.value() : NULL;
    }

    /**
     * A value in protobuf's JSON form, which is how Kyverno makes an object of it. Keys keep the order written, and
     * maps keep their gaps.
     *
     * @throws Fault if JSON has no such value
     */
    public static Node toNode(Object value, Budget budget) {
        return toNode(value, budget, 0);
    }

    /** As {@link #toNode}, for a use that needs all of the value. */
    public static Node toWholeNode(Object value, Budget budget) {
        Node node = toNode(value, budget);
        Halt.check(() -> Gap.requireNone(node));
        return node;
    }

    private static Node toNode(Object value, Budget budget, int depth) {
        if (depth > Yaml.MAX_DEPTH) {
            throw Halt.limit("values are nested more than " + Yaml.MAX_DEPTH + " deep", "flatten the object");
        }
        if (value instanceof String text) {
            budget.emit(1 + text.length() / 16);
            return Node.of(text);
        }
        budget.emit(1);
        if (value instanceof Map<?, ?> map) {
            Mapping.Builder entries = Mapping.builder();
            for (Object key : map instanceof MapView view ? view.mapping().keys() : map.keySet()) {
                if (!(key instanceof String name)) {
                    throw new Fault("a key must be a string, but is " + typeName(key), "convert it with string()");
                }
                entries.put(name, toNode(requireNonNull(map.get(key)), budget, depth + 1));
            }
            return entries.build()
                    .withGaps(map instanceof MapView view ? view.mapping().gaps() : Gaps.NONE);
        } else if (value instanceof List<?> list) {
            return Sequence.of(list, item -> toNode(item, budget, depth + 1));
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            return toNode(optional.get(), budget, depth + 1);
        } else if (value instanceof CelByteString bytes) {
            return toNode(Base64.getEncoder().encodeToString(bytes.toByteArray()), budget, depth);
        }
        return scalar(value);
    }

    private static Node scalar(Object value) {
        if (value instanceof Boolean bool) {
            return Node.of(bool);
        } else if (value instanceof Long number) {
            return number >= -LARGEST_NUMBER && number <= LARGEST_NUMBER ? Node.of(number) : Node.of(number.toString());
        } else if (value instanceof UnsignedLong number) {
            return number.longValue() >= 0 ? scalar(number.longValue()) : Node.of(number.toString());
        } else if (value instanceof Double number) {
            return Double.isFinite(number) ? Node.number(number) : Node.of(number.toString());
        } else if (value instanceof Instant time) {
            return Node.of(text(time));
        } else if (value instanceof Duration duration) {
            return Node.of(text(duration));
        } else if (value instanceof NullValue) {
            return Null.NULL;
        } else if (value instanceof Optional) {
            throw new Fault(
                    "an empty optional cannot be written",
                    "give a default with orValue, or put ? before the key or item to leave it out");
        }
        throw new Fault(typeName(value) + " cannot be written as JSON", "convert it to a string or a number");
    }

    /** RFC 3339 in UTC, with no more digits than it needs. */
    public static String text(Instant time) {
        String text = time.toString();
        int end = text.length() - 1;
        while (text.contains(".") && text.charAt(end - 1) == '0') {
            end--;
        }
        return text.substring(0, end) + "Z";
    }

    /** Seconds: {@code 90s}, {@code 1.5s}. */
    public static String text(Duration duration) {
        BigDecimal seconds =
                BigDecimal.valueOf(duration.toSeconds()).add(BigDecimal.valueOf(duration.toNanosPart(), 9));
        return seconds.stripTrailingZeros().toPlainString() + "s";
    }

    /** What messages call the type of a value. */
    public static String typeName(Object value) {
        if (value instanceof Map) {
            return "a map";
        } else if (value instanceof List) {
            return "a list";
        } else if (value instanceof String) {
            return "a string";
        } else if (value instanceof Boolean) {
            return "a bool";
        } else if (value instanceof Long || value instanceof UnsignedLong || value instanceof Double) {
            return "a number";
        } else if (value instanceof CelByteString) {
            return "bytes";
        } else if (value instanceof Instant) {
            return "a timestamp";
        }
        return value instanceof NullValue
                ? "null"
                : "a value of type " + value.getClass().getSimpleName();
    }
}
