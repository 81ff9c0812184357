package dev.pregen.classic.conditions;

import dev.pregen.formats.GoFloat;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The set operators. They compare text, and read a string value as a wildcard, a range, JSON or a list of one. */
final class SetOperators {
    private SetOperators() {}

    /** How many of a list's items must pass. */
    enum Quantifier {
        ANY,
        ALL;

        boolean holds(List<String> items, Predicate<String> passes) {
            boolean every = this == ALL;
            for (String item : items) {
                if (passes.test(item) != every) {
                    return !every;
                }
            }
            return every;
        }
    }

    /** Whether an item passes by being found, or by not being found. */
    enum Membership {
        IN,
        NOT_IN;

        boolean passes(boolean found) {
            return found == (this == IN);
        }
    }

    /** AnyIn, AllIn, AnyNotIn and AllNotIn. */
    static boolean holds(Node key, Node value, Quantifier quantifier, Membership membership) {
        if (key instanceof Mapping) {
            return false;
        }
        boolean scalar = !(key instanceof Sequence);
        List<String> keys = scalar ? List.of(print(key)) : printAll(key.list());
        List<String> values;
        if (value instanceof Sequence list) {
            values = printAll(list.items());
        } else if (value instanceof Text text) {
            if (scalar ? Wildcard.matches(text.value(), keys.get(0)) : keys.equals(List.of(text.value()))) {
                return membership.passes(true);
            }
            Optional<Range> range =
                    Comparisons.startsLikeNumber(text.value()) ? Range.parse(text.value()) : Optional.empty();
            if (range.isPresent()) {
                // For AnyNotIn, a list's item that cannot be compared is neither inside a range nor outside it.
                boolean mustCompare = !scalar && quantifier == Quantifier.ANY && membership == Membership.NOT_IN;
                return quantifier.holds(
                        keys,
                        item -> mustCompare
                                ? range.get().excludes(item)
                                : membership.passes(range.get().contains(item)));
            }
            Optional<List<String>> items =
                    Json.tryParse(text.value()).map(SetOperators::strings).orElse(Optional.of(List.of(text.value())));
            if (items.isEmpty() || scalar) {
                return items.isPresent() && membership.passes(items.get().contains(keys.get(0)));
            }
            values = items.get();
        } else if (scalar || quantifier == Quantifier.ALL || value instanceof Mapping || value instanceof Null) {
            return false;
        } else {
            values = List.of(print(value));
        }
        return quantifier.holds(keys, item -> membership.passes(isFound(item, values)));
    }

    /** In and NotIn. A list key is compared exactly, and a string value is no range or list of one. */
    static boolean holdsDeprecated(Node key, Node value, Membership membership) {
        if (key instanceof Mapping) {
            return false;
        }
        boolean scalar = !(key instanceof Sequence);
        if (scalar && value instanceof Sequence list) {
            return membership.passes(isFound(print(key), printAll(list.items())));
        }
        Optional<List<String>> keys = scalar ? Optional.of(List.of(print(key))) : strings(key);
        if (keys.isEmpty()) {
            return false;
        }
        if (value instanceof Text text) {
            if (scalar && Wildcard.matches(text.value(), print(key))) {
                return membership.passes(true);
            } else if (keys.get().equals(List.of(text.value()))) {
                // Kyverno gives true here for NotIn as well.
                return true;
            }
        }
        Optional<List<String>> values = value instanceof Sequence
                ? strings(value)
                : Json.tryParse(value.text()).flatMap(SetOperators::strings);
        return values.isPresent() && membership.passes(values.get().containsAll(keys.get()));
    }

    private static boolean isFound(String key, List<String> values) {
        for (String value : values) {
            if (Wildcard.matches(value, key) || Wildcard.matches(key, value)) {
                return true;
            }
        }
        return false;
    }

    /** A list of strings as Go decodes one, for which null is empty. */
    private static Optional<List<String>> strings(Node node) {
        boolean fits = node instanceof Null
                || (node instanceof Sequence && node.list().stream().allMatch(item -> item instanceof Text));
        return fits ? Optional.of(printAll(node.list())) : Optional.empty();
    }

    private static List<String> printAll(List<Node> nodes) {
        return nodes.stream().map(SetOperators::print).toList();
    }

    /** What Go's fmt.Sprint gives for decoded JSON, in which every number is a float. */
    private static String print(Node node) {
        if (node instanceof Text text) {
            return text.value();
        } else if (node instanceof Int whole) {
            return GoFloat.format((double) whole.value());
        } else if (node instanceof Real real) {
            return GoFloat.format(real.value());
        } else if (node instanceof Sequence list) {
            return "[" + String.join(" ", printAll(list.items())) + "]";
        } else if (node instanceof Mapping map) {
            return map.keys().stream()
                    .sorted(Json.KEY_ORDER)
                    .map(key -> key + ":" + print(map.find(key)))
                    .collect(Collectors.joining(" ", "map[", "]"));
        }
        return node instanceof Null ? "<nil>" : node.toString();
    }

    /** {@code low-high}, with both ends included, of durations or quantities. */
    private record Range(String low, String high) {
        private static final String END = "([-+]?\\d+(?:\\.\\d+)?[A-Za-z]*)";
        private static final Pattern FORM = Pattern.compile(END + "-" + END);

        static Optional<Range> parse(String text) {
            Matcher ends = FORM.matcher(text);
            return ends.matches() ? Optional.of(new Range(ends.group(1), ends.group(2))) : Optional.empty();
        }

        boolean contains(String item) {
            return Comparisons.compareAmounts(item, low).orElse(-1) >= 0
                    && Comparisons.compareAmounts(item, high).orElse(1) <= 0;
        }

        boolean excludes(String item) {
            return Comparisons.compareAmounts(item, low).orElse(0) < 0
                    || Comparisons.compareAmounts(item, high).orElse(0) > 0;
        }
    }
}
