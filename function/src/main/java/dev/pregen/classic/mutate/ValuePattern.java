package dev.pregen.classic.mutate;

import dev.pregen.classic.conditions.Comparisons;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Kyverno's patterns, in which the condition of an anchor is written. */
final class ValuePattern {
    private static final String BOUND = "([-+]?\\d+(?:\\.\\d+)?[A-Za-z]*)";
    private static final Pattern RANGE = Pattern.compile(BOUND + "(!?)-" + BOUND);

    /** A pattern that is only a wildcard: it has no operator, and is no amount. */
    private static final Pattern WILDCARD = Pattern.compile("[A-Za-z*?][^|&]*");

    private static final List<String> OPERATORS = List.of(">=", "<=", ">", "<", "!");

    private final Unfilled unfilled;

    private enum Fit {
        YES,
        NO,
        /** A condition within the pattern does not hold. A list passes over such an element. */
        SKIPPED;

        static Fit of(boolean fits) {
            return fits ? YES : NO;
        }
    }

    ValuePattern(Unfilled unfilled) {
        this.unfilled = unfilled;
    }

    /** Whether the value of an anchor's field fits. A scalar on either side counts as text. */
    boolean matches(Node pattern, Node value) {
        return fit(asText(pattern), asText(value)) == Fit.YES;
    }

    private static Node asText(Node node) {
        return node.isScalar() ? Node.of(text(node)) : node;
    }

    private static String text(Node scalar) {
        return scalar instanceof Text text ? text.value() : scalar.toString();
    }

    private Fit fit(Node pattern, Node value) {
        if (pattern instanceof Mapping fields) {
            return value instanceof Mapping map ? fitMap(fields, map) : Fit.NO;
        } else if (pattern instanceof Sequence list) {
            return value instanceof Sequence && !list.items().isEmpty()
                    ? combined(value.list().stream()
                            .map(element -> fit(list.items().get(0), element))
                            .toList())
                    : Fit.NO;
        }
        List<Node> values = value instanceof Sequence ? value.list() : List.of(value);
        return Fit.of(values.stream().allMatch(each -> fitsScalar(pattern, each)));
    }

    /** None may fail, and one must fit if any was passed over. */
    private static Fit combined(List<Fit> fits) {
        if (fits.contains(Fit.NO)) {
            return Fit.NO;
        }
        return fits.isEmpty() || fits.contains(Fit.YES) ? Fit.YES : Fit.SKIPPED;
    }

    private Fit fitMap(Mapping pattern, Mapping map) {
        List<Fit> anchored = new ArrayList<>();
        Fit plain = Fit.YES;
        for (String key : pattern.keys()) {
            Anchor anchor = Anchor.of(key);
            if (anchor.kind() != Anchor.Kind.PLAIN && anchor.kind() != Anchor.Kind.ADD) {
                anchored.add(fitAnchor(anchor.kind(), pattern.find(key), map.read(anchor.key())));
            } else if (plain == Fit.YES) {
                map.read(key);
                plain = pattern.text(key).equals("*") ? Fit.of(map.isSet(key)) : fit(pattern.find(key), map.find(key));
            }
        }
        Fit anchors = combined(anchored);
        return anchors == Fit.YES ? plain : anchors;
    }

    private Fit fitAnchor(Anchor.Kind kind, Node pattern, @Nullable Node value) {
        if (value == null) {
            return kind == Anchor.Kind.CONDITION ? Fit.SKIPPED : Fit.YES;
        }
        return switch (kind) {
            case NEGATION -> Fit.NO;
            case EXISTENCE ->
                Fit.of(value instanceof Sequence
                        && pattern.list().stream()
                                .allMatch(item ->
                                        value.list().stream().anyMatch(element -> fit(item, element) == Fit.YES)));
            case CONDITION, GLOBAL -> fit(pattern, value) == Fit.YES ? Fit.YES : Fit.SKIPPED;
            default -> fit(pattern, value);
        };
    }

    private boolean fitsScalar(Node pattern, Node value) {
        if (pattern.equals(value)) {
            return true;
        }
        if (pattern instanceof Text text && WILDCARD.matcher(text.value()).matches()) {
            unfilled.requireMatch(text.value(), value.text());
        } else {
            unfilled.requireFilled(pattern);
            unfilled.requireFilled(value);
        }
        if (pattern instanceof Null) {
            return List.of(Node.of(0), Node.of(""), Bool.FALSE).contains(value);
        } else if (pattern instanceof Text text) {
            return value.isScalar()
                    && Stream.of(text.value().split("\\|", -1))
                            .anyMatch(alternative -> Stream.of(alternative.split("&", -1))
                                    .allMatch(term -> fitsTerm(term.strip(), value)));
        }
        return !(pattern instanceof Bool) && value.equals(Node.of(pattern.toString()));
    }

    private static boolean fitsTerm(String term, Node value) {
        for (String operator : OPERATORS) {
            if (term.length() > 1 && term.startsWith(operator)) {
                return holds(value, operator, term.substring(operator.length()).strip());
            }
        }
        Matcher range = RANGE.matcher(term);
        if (!range.matches()) {
            return holds(value, "", term);
        }
        return range.group(2).isEmpty()
                ? holds(value, ">=", range.group(1)) && holds(value, "<=", range.group(3))
                : holds(value, "<", range.group(1)) || holds(value, ">", range.group(3));
    }

    private static boolean holds(Node value, String operator, String operand) {
        OptionalInt order = Comparisons.compareAmounts(value instanceof Null ? "0" : text(value), operand);
        if (order.isEmpty()) {
            return !(value instanceof Null)
                    && (operator.isEmpty() || operator.equals("!"))
                    && Wildcard.matches(operand, text(value)) == operator.isEmpty();
        }
        return switch (operator) {
            case ">=" -> order.getAsInt() >= 0;
            case "<=" -> order.getAsInt() <= 0;
            case ">" -> order.getAsInt() > 0;
            case "<" -> order.getAsInt() < 0;
            case "!" -> order.getAsInt() != 0;
            default -> order.getAsInt() == 0;
        };
    }
}
