package dev.pregen.jmespath;

import dev.pregen.formats.GoFloat;
import dev.pregen.yaml.Node;
import java.util.List;

/** Kyverno's arithmetic on numbers, quantities and durations. */
enum ArithmeticFunction implements Builtin {
    ADD(2),
    DIVIDE(2),
    MODULO(2),
    MULTIPLY(2),
    ROUND(2),
    SUBTRACT(2),
    SUM(1);

    private final int arity;

    ArithmeticFunction(int arity) {
        this.arity = arity;
    }

    @Override
    public int arity() {
        return arity;
    }

    @Override
    public Node apply(Arguments in) {
        return switch (this) {
            case ADD -> new Arithmetic(in, in.get(0), in.get(1)).add();
            case DIVIDE -> new Arithmetic(in, in.get(0), in.get(1)).divide();
            case MODULO -> new Arithmetic(in, in.get(0), in.get(1)).modulo();
            case MULTIPLY -> multiply(in);
            case ROUND -> round(in);
            case SUBTRACT -> new Arithmetic(in, in.get(0), in.get(1)).subtract();
            case SUM -> sum(in);
        };
    }

    private static Node multiply(Arguments in) {
        int factor = JmesValues.isNumber(in.get(1)) ? 1 : 0;
        return new Arithmetic(in, in.get(1 - factor), in.get(factor)).multiply();
    }

    private static Node round(Arguments in) {
        if (in.whole(1) < 0) {
            throw in.invalid("the number of places cannot be negative");
        }
        return in.finite(GoFloat.round(in.number(0), in.whole(1)));
    }

    private static Node sum(Arguments in) {
        List<Node> items = in.list(0);
        if (items.isEmpty()) {
            throw in.invalid("the list is empty");
        }
        Node total = items.get(0);
        for (Node item : items.subList(1, items.size())) {
            total = new Arithmetic(in, total, item).add();
        }
        return total;
    }
}
