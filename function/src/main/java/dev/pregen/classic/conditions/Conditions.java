package dev.pregen.classic.conditions;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Shape;
import dev.pregen.rule.ConditionRecord;
import dev.pregen.rule.Outcome;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Preconditions, or the conditions of an exception. A plain list is {@code all}.
 *
 * @param any absent is true, but an empty list is false
 */
public record Conditions(Optional<List<Comparison>> any, List<Comparison> all, Position at) {
    private static final List<String> OPERATIONS = List.of("CREATE", "UPDATE", "DELETE", "CONNECT");

    /** One condition. */
    public record Comparison(
            Node written, ValueTemplate key, Operator operator, ValueTemplate value, ConditionRecord history) {
        /** Nothing if it holds. */
        Optional<Unmet> check(Variables variables) {
            Node left;
            Node right;
            try {
                left = key.render(variables);
                right = value.render(variables);
            } catch (Unresolved failure) {
                throw failure.in(history);
            }
            history.noteDecided();
            try {
                OperandGaps.check(left, operator, right, variables.evaluation().unfilled());
            } catch (Problem gap) {
                throw gap.orAt(written.at());
            }
            if (left instanceof Mapping
                    && right instanceof Mapping
                    && (Ciphertext.isIn(left) || Ciphertext.isIn(right))) {
                throw new Problem(PolicyCode.ENCRYPTED_VALUE, written.at(), Ciphertext.UNREADABLE, Ciphertext.HINT);
            }
            return operator.holds(left, right) ? Optional.empty() : Optional.of(new Unmet(this, left, right));
        }

        boolean refusesCreation() {
            String key = written.text("key").replace(" ", "");
            boolean isOperation = key.equals("{{request.operation}}")
                    || (key.startsWith("{{request.operation||'") && key.indexOf('\'', 22) == key.length() - 3);
            return isOperation
                    && value instanceof ValueTemplate.Constant constant
                    && !operator.holds(Node.of("CREATE"), constant.value());
        }
    }

    /** A condition that is false, with the values that it compared. */
    record Unmet(Comparison condition, Node key, Node value) {
        String explain() {
            Node written = condition.written();
            String message = written.text("message");
            return side(written.find("key"), key) + " " + written.text("operator") + " "
                    + side(written.find("value"), value) + " is false" + (message.isEmpty() ? "" : ": " + message);
        }

        private static String side(Node written, Node actual) {
            if (written.equals(actual)) {
                return written.toString();
            }
            return (written instanceof Text ? written.text() : written.toString()) + " (" + Sensitive.mark(actual)
                    + ")";
        }
    }

    /** The shape of a plain list of conditions, which may use the current operators and those given. */
    public static Shape listShape(String... deprecatedOperators) {
        List<String> operators = new ArrayList<>(Operator.CURRENT);
        operators.addAll(List.of(deprecatedOperators));
        return Shape.listOf(Shape.fields()
                .with(Shape.ANY, "key", "value")
                .with(Shape.TEXT, "message")
                .with(new Shape.OneOf(List.copyOf(operators)), "operator"));
    }

    public static Shape anyAllShape(Shape list) {
        return Shape.fields().with(list, "any", "all");
    }

    public static Conditions compile(Node written, CompileContext context) {
        return new Conditions(
                written.find("any") instanceof Sequence any
                        ? Optional.of(compileAll(any.items(), context))
                        : Optional.empty(),
                compileAll(written instanceof Sequence ? written.list() : written.list("all"), context),
                written.at());
    }

    private static List<Comparison> compileAll(List<Node> conditions, CompileContext context) {
        List<Comparison> compiled = new ArrayList<>();
        for (Node condition : conditions) {
            for (String side : List.of("key", "value")) {
                if (!condition.isSet(side)) {
                    context.log().require(condition, "the condition", side);
                }
            }
            checkOperations(condition, context);
            ValueTemplate key = ValueTemplate.compile(condition.find("key"), context);
            ValueTemplate value = ValueTemplate.compile(condition.find("value"), context);
            if (context.log().require(condition, "the condition", "operator")) {
                compiled.add(new Comparison(
                        condition, key, Operator.named(condition.text("operator")), value, new ConditionRecord()));
            }
        }
        return List.copyOf(compiled);
    }

    private static void checkOperations(Node condition, CompileContext context) {
        Node value = condition.find("value");
        if (condition.text("key").replace(" ", "").equals("{{request.operation}}") && !(value instanceof Null)) {
            for (Node operation : value instanceof Sequence ? value.list() : List.of(value)) {
                if (!OPERATIONS.contains(operation.text()) && !operation.text().startsWith("{{")) {
                    context.refuse(
                            operation.at(),
                            "request.operation is never " + operation,
                            Spelling.hint(operation.text(), OPERATIONS));
                }
            }
        }
    }

    /** Nothing if the conditions hold. As in Kyverno, {@code all} is evaluated, and may fail, even if {@code any} is false. */
    public Optional<Outcome.Skipped> check(Variables variables) {
        Optional<Outcome.Skipped> noneHolds = any.isEmpty() ? Optional.empty() : checkAny(any.get(), variables);
        for (Comparison condition : all) {
            Optional<Unmet> unmet = condition.check(variables);
            if (unmet.isPresent()) {
                return Optional.of(new Outcome.Skipped(
                        Outcome.Stage.PRECONDITION, condition.written().at(), unmet.get()::explain));
            }
        }
        return noneHolds;
    }

    private Optional<Outcome.Skipped> checkAny(List<Comparison> conditions, Variables variables) {
        List<Unmet> unmet = new ArrayList<>();
        for (Comparison condition : conditions) {
            Optional<Unmet> result = condition.check(variables);
            if (result.isEmpty()) {
                return Optional.empty();
            }
            unmet.add(result.get());
        }
        return Optional.of(new Outcome.Skipped(
                Outcome.Stage.PRECONDITION,
                unmet.isEmpty() ? at : conditions.get(0).written().at(),
                () -> unmet.isEmpty()
                        ? "preconditions.any is empty, which is false"
                        : unmet.stream().map(Unmet::explain).collect(Collectors.joining("; "))));
    }

    /** Whether tests of the operation alone make the conditions false for every CREATE. */
    public boolean refusesCreation() {
        return all.stream().anyMatch(Comparison::refusesCreation)
                || (any.isPresent()
                        && !any.get().isEmpty()
                        && any.get().stream().allMatch(Comparison::refusesCreation));
    }
}
