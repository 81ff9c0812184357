package dev.pregen.classic.conditions;

import dev.pregen.formats.GoDuration;
import dev.pregen.formats.GoFloat;
import dev.pregen.formats.Semver;
import dev.pregen.krm.Quantity;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Equality and order in a condition, where a string is read as a duration, a quantity, a number or a version. */
public final class Comparisons {

    private Comparisons() {}

    static boolean equal(Node key, Node value) {
        if (isNumber(key)) {
            return compareNumbers(key, value).orElse(1) == 0;
        }
        if (!(key instanceof Text text)) {
            return key.equals(value);
        }
        if (startsLikeNumber(text.value())) {
            OptionalInt durations = compareDurationPair(key, value);
            if (durations.isPresent()) {
                return durations.getAsInt() == 0;
            }
            if (Quantity.parse(text.value()).isPresent()) {
                return compareQuantities(key, value).orElse(1) == 0;
            }
        }
        return value instanceof Text pattern && Wildcard.matches(pattern.value(), text.value());
    }

    /** The order by the first reading that fits both sides, if any does. */
    static OptionalInt compare(Node key, Node value) {
        OptionalInt order = compareDurationPair(key, value);
        order = order.isPresent() ? order : compareQuantities(key, value);
        if (order.isEmpty() && key instanceof Text && number(key).isPresent()) {
            // From here on a numeral is a number, which a duration reads as seconds.
            return compare(Node.number(number(key).getAsDouble()), value);
        }
        order = order.isPresent() ? order : compareNumbers(key, value);
        return order.isPresent() ? order : order(Semver.parse(key.text()), Semver.parse(value.text()));
    }

    /** Each side is a duration or a number of whole seconds. */
    static OptionalInt compareDurations(Node key, Node value) {
        OptionalLong left = nanos(key);
        OptionalLong right = nanos(value);
        return left.isPresent() && right.isPresent()
                ? OptionalInt.of(Long.compare(left.getAsLong(), right.getAsLong()))
                : OptionalInt.empty();
    }

    private static OptionalInt compareQuantities(Node key, Node value) {
        return key instanceof Text && value instanceof Text
                ? order(Quantity.parse(key.text()), Quantity.parse(value.text()))
                : OptionalInt.empty();
    }

    /** The order of two durations, or else of two quantities. */
    public static OptionalInt compareAmounts(String left, String right) {
        OptionalInt order = compareDurations(Node.of(left), Node.of(right));
        return order.isPresent() ? order : compareQuantities(Node.of(left), Node.of(right));
    }

    /** At least one side is a duration string, which "0" is not. */
    private static OptionalInt compareDurationPair(Node key, Node value) {
        return (isNumber(key) && isNumber(value))
                        || key.text().equals("0")
                        || value.text().equals("0")
                ? OptionalInt.empty()
                : compareDurations(key, value);
    }

    private static OptionalLong nanos(Node node) {
        if (isNumber(node)) {
            return OptionalLong.of(((long) number(node).orElseThrow()) * GoDuration.SECOND);
        }
        return node instanceof Text text ? GoDuration.parse(text.value()) : OptionalLong.empty();
    }

    private static OptionalInt compareNumbers(Node key, Node value) {
        OptionalDouble left = number(key);
        OptionalDouble right = number(value);
        // Adding zero makes -0 equal to 0.
        return left.isPresent() && right.isPresent()
                ? OptionalInt.of(Double.compare(left.getAsDouble() + 0.0, right.getAsDouble() + 0.0))
                : OptionalInt.empty();
    }

    private static OptionalDouble number(Node node) {
        if (node instanceof Int whole) {
            return OptionalDouble.of((double) whole.value());
        } else if (node instanceof Real real) {
            return OptionalDouble.of(real.value());
        }
        return GoFloat.parse(node.text());
    }

    private static <T extends Comparable<T>> OptionalInt order(Optional<T> left, Optional<T> right) {
        return left.isPresent() && right.isPresent()
                ? OptionalInt.of(left.get().compareTo(right.get()))
                : OptionalInt.empty();
    }

    private static boolean isNumber(Node node) {
        return node instanceof Int || node instanceof Real;
    }

    static boolean startsLikeNumber(String text) {
        return !text.isEmpty() && "0123456789+-.".indexOf(text.charAt(0)) >= 0;
    }
}
