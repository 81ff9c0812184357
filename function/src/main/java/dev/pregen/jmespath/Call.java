package dev.pregen.jmespath;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.formats.FormatException;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.List;

/** A call of a function. */
public record Call(Builtin function, List<Term> arguments) implements Term {
    static Call of(String name, List<Term> arguments) {
        Builtin function = find(name);
        int arity = function.arity();
        if (arity == Builtin.VARIADIC ? arguments.isEmpty() : arguments.size() != arity) {
            String wanted = arity == Builtin.VARIADIC
                    ? "at least 1 argument"
                    : arity == 1 ? "1 argument" : arity + " arguments";
            throw new JmesPathException(name + "() takes " + wanted + ", not " + arguments.size(), "");
        }
        return new Call(function, arguments);
    }

    /** The function's name in expressions. */
    public String name() {
        return function.title();
    }

    private static Builtin find(String name) {
        List<String> known = new ArrayList<>();
        for (int i = 0; group(i).length > 0; i++) {
            for (Builtin function : group(i)) {
                if (function.title().equals(name)) {
                    return function;
                }
                known.add(function.title());
            }
        }
        throw new JmesPathException(
                "unknown function " + name + "()",
                Spelling.nearest(name, known)
                        .map(near -> "did you mean \"" + near + "\"?")
                        .orElse(""));
    }

    /** The groups of functions, most used first. A group is loaded only if the earlier ones lack the name. */
    private static Builtin[] group(int index) {
        return switch (index) {
            case 0 -> StandardFunction.values();
            case 1 -> TextFunction.values();
            case 2 -> DataFunction.values();
            case 3 -> MatchFunction.values();
            case 4 -> ArithmeticFunction.values();
            case 5 -> TimeFunction.values();
            default -> new Builtin[0];
        };
    }

    @Override
    public Node evaluate(Node current, Evaluation run) {
        Arguments values = new Arguments(this, current, run);
        ArgumentGaps.check(function, values);
        try {
            Node result = JmesValues.legible(function.apply(values));
            for (Node item : result.list()) {
                JmesValues.legible(item);
            }
            run.spend(
                    result instanceof Text text
                            ? text.value().length()
                            : result.list().size());
            return result;
        } catch (FormatException malformed) {
            throw values.invalid(malformed.reason());
        }
    }
}
