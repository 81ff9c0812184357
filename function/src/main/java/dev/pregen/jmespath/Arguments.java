package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of one call, read by type. */
final class Arguments {
    private final Call call;
    private final Evaluation run;
    private final @Nullable Node[] values;

    Arguments(Call call, Node current, Evaluation run) {
        this.call = call;
        this.run = run;
        this.values = new Node[call.arguments().size()];
        for (int i = 0; i < values.length; i++) {
            Term term = call.arguments().get(i);
            values[i] = term instanceof Term.Reference ? null : term.orNull(current, run);
        }
    }

    int count() {
        return values.length;
    }

    Node get(int i) {
        Node value = values[i];
        if (value == null) {
            throw wrongType(i, "a value");
        }
        return value;
    }

    String text(int i) {
        if (values[i] instanceof Text text) {
            return text.value();
        }
        throw wrongType(i, "a string");
    }

    double number(int i) {
        Node value = values[i];
        if (value != null && JmesValues.isNumber(value)) {
            return JmesValues.number(value);
        }
        throw wrongType(i, "a number");
    }

    long whole(int i) {
        if (Node.number(number(i)) instanceof Node.Int whole) {
            return whole.value();
        }
        throw invalid("argument " + (i + 1) + " must be a whole number, not " + Sensitive.mark(get(i)));
    }

    String textOrNumber(int i) {
        if (get(i) instanceof Text || JmesValues.isNumber(get(i))) {
            return JmesValues.text(get(i));
        }
        throw wrongType(i, "a string or a number");
    }

    List<Node> list(int i) {
        if (values[i] instanceof Sequence list) {
            return list.items();
        }
        throw wrongType(i, "a list");
    }

    Mapping map(int i) {
        if (values[i] instanceof Mapping map) {
            return map;
        }
        throw wrongType(i, "a map");
    }

    /** What the expression in one argument gives for each item of the list in another. */
    List<Node> mapped(int expression, int list) {
        if (!(call.arguments().get(expression) instanceof Term.Reference reference)) {
            throw wrongType(expression, "an expression such as &name");
        }
        List<Node> results = new ArrayList<>();
        for (Node item : list(list)) {
            results.add(reference.term().orNull(item, run));
        }
        return results;
    }

    Evaluation run() {
        return run;
    }

    /** A computed number, which JSON must be able to hold. */
    Node finite(double result) {
        if (!Double.isFinite(result)) {
            throw refusal(PolicyCode.LIMIT_EXCEEDED, "the result is not a finite number", "");
        }
        return Node.number(result);
    }

    JmesPathException wrongType(int i, String wanted) {
        Node value = values[i];
        return new JmesPathException(
                prefix() + "argument " + (i + 1) + " must be " + wanted + ", not "
                        + (value == null ? "an expression" : value.typeName()),
                value instanceof Null ? "a missing key is null here; give it a default with || inside the call" : "");
    }

    JmesPathException invalid(String reason) {
        return invalid(reason, "");
    }

    JmesPathException invalid(String reason, String hint) {
        return new JmesPathException(prefix() + reason, hint);
    }

    JmesPathException refusal(PolicyCode code, String reason, String hint) {
        return new JmesPathException(code, prefix() + reason, hint);
    }

    private String prefix() {
        return call.function().title() + "(): ";
    }
}
