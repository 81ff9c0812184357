package dev.pregen.krm;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Kubernetes label selector. With no requirement it selects everything. */
public record Selector(List<Requirement> requirements) {
    public static final Selector EVERYTHING = new Selector(List.of());

    public static final Shape SHAPE = Shape.fields()
            .with(Shape.TEXT_MAP, "matchLabels")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.TEXT, "key")
                            .with(Shape.oneOf("In", "NotIn", "Exists", "DoesNotExist"), "operator")
                            .with(Shape.TEXTS, "values")),
                    "matchExpressions");

    /** A label with one of the values, or with any value if none is given; or, negated, anything else. */
    public record Requirement(String key, List<String> values, boolean negated) {
        public boolean matches(Mapping labels) {
            return negated
                    != (labels.get(key) instanceof Text label && (values.isEmpty() || values.contains(label.value())));
        }

        /** In kubectl's syntax. */
        @Override
        public String toString() {
            return switch (values.size()) {
                case 0 -> negated ? "!" + key : key;
                case 1 -> key + (negated ? "!=" : "=") + values.get(0);
                default -> key + (negated ? " notin (" : " in (") + String.join(",", values) + ")";
            };
        }
    }

    /**
     * Reads matchLabels and matchExpressions that fit {@link #SHAPE}.
     *
     * @throws Problem if the API server would refuse the selector
     */
    public static Selector of(Node selector) {
        return of(selector, true);
    }

    /** As {@link #of}, for a selector of other things than labels, whose values may be any text. */
    public static Selector ofAnyValues(Node selector) {
        return of(selector, false);
    }

    private static Selector of(Node selector, boolean labels) {
        List<Requirement> requirements = new ArrayList<>();
        selector.mapping("matchLabels")
                .forEach((key, value) ->
                        requirements.add(checked(key, List.of(value.text()), false, value.at(), labels)));
        for (Node expression : selector.list("matchExpressions")) {
            String operator = expression.text("operator");
            List<String> values = expression.texts("values");
            if (operator.isEmpty() || operator.endsWith("In") == values.isEmpty()) {
                throw new Problem(
                        InputCode.INVALID_SELECTOR,
                        expression.at(),
                        "invalid selector: its operator does not fit its values",
                        "In and NotIn need values; Exists and DoesNotExist take none");
            }
            requirements.add(
                    checked(expression.text("key"), values, operator.contains("Not"), expression.at(), labels));
        }
        return new Selector(List.copyOf(requirements));
    }

    /**
     * Reads the syntax of kubectl and of URLs: {@code a=b,c!=d,e in (f,g),h,!i}.
     *
     * @throws Problem if it is malformed
     */
    public static Selector parse(String query, Position at) {
        List<Requirement> requirements = new ArrayList<>();
        int from = 0;
        boolean inParentheses = false;
        for (int i = 0; i <= query.length() && !query.isBlank(); i++) {
            char c = i < query.length() ? query.charAt(i) : ',';
            inParentheses = i < query.length() && (c == '(' || (inParentheses && c != ')'));
            if (c == ',' && !inParentheses) {
                requirements.add(term(query.substring(from, i).strip(), at));
                from = i + 1;
            }
        }
        return new Selector(List.copyOf(requirements));
    }

    private static Requirement term(String term, Position at) {
        int open = term.indexOf('(');
        if (open > 0 && term.endsWith(")")) {
            String[] words = term.substring(0, open).strip().split("\\s+", -1);
            if (words.length == 2 && (words[1].equals("in") || words[1].equals("notin"))) {
                String[] values = term.substring(open + 1, term.length() - 1).split(",", -1);
                return checked(words[0], Stream.of(values).map(String::strip).toList(), words[1].equals("notin"), at);
            }
        }
        int equals = term.indexOf('=');
        if (equals < 0) {
            return checked(term.substring(term.startsWith("!") ? 1 : 0).strip(), List.of(), term.startsWith("!"), at);
        }
        boolean negated = term.startsWith("!=", equals - 1);
        String value = term.substring(term.startsWith("==", equals) ? equals + 2 : equals + 1);
        return checked(term.substring(0, negated ? equals - 1 : equals).strip(), List.of(value.strip()), negated, at);
    }

    private static Requirement checked(String key, List<String> values, boolean negated, Position at) {
        return checked(key, values, negated, at, true);
    }

    private static Requirement checked(String key, List<String> values, boolean negated, Position at, boolean labels) {
        Requirement requirement = new Requirement(key, values, negated);
        Optional<String> broken = Names.checkKey(key);
        for (int i = 0; labels && i < values.size() && broken.isEmpty(); i++) {
            broken = Names.checkLabelValue(values.get(i));
        }
        if (broken.isPresent()) {
            throw new Problem(
                    InputCode.INVALID_SELECTOR,
                    at,
                    "invalid selector " + Sensitive.mark(requirement.toString()),
                    broken.get());
        }
        return requirement;
    }

    public boolean matches(Mapping labels) {
        for (Requirement requirement : requirements) {
            if (!requirement.matches(labels)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return requirements.stream().map(Requirement::toString).collect(Collectors.joining(","));
    }
}
