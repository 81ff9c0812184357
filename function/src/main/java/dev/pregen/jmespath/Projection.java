package dev.pregen.jmespath;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** Applies the body to each item of the source's list, and drops the nulls. */
public record Projection(Term source, Term body) implements Term {
    @Override
    public Node evaluate(Node current, Evaluation run) {
        if (!(source.orNull(current, run) instanceof Sequence list)) {
            return Null.NULL;
        }
        run.spend(list.items().size());
        List<Node> results = new ArrayList<>();
        for (Node item : list.items()) {
            Node result = body.orNull(item, run);
            if (!(result instanceof Null)) {
                results.add(result);
            }
        }
        return Sequence.of(results);
    }

    /** To Kyverno, a failure to the left of {@code []}, {@code [?…]} or {@code .*} is null. */
    private static Node forgiving(Term term, Node current, Evaluation run) {
        try {
            return term.orNull(current, run);
        } catch (JmesPathException failure) {
            if (failure.refused()) {
                throw failure;
            }
            return Null.NULL;
        }
    }

    /** {@code source[]} */
    public record Flatten(Term source) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            if (!(forgiving(source, current, run) instanceof Sequence list)) {
                return Null.NULL;
            }
            List<Node> items = new ArrayList<>();
            for (Node item : list.items()) {
                if (item instanceof Sequence inner) {
                    items.addAll(inner.items());
                } else {
                    items.add(item);
                }
            }
            return Sequence.of(items);
        }
    }

    /** {@code source[?condition]} */
    public record Filter(Term source, Term condition) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            if (!(forgiving(source, current, run) instanceof Sequence list)) {
                return Null.NULL;
            }
            run.spend(list.items().size());
            List<Node> kept = new ArrayList<>();
            for (Node item : list.items()) {
                if (run.holds(condition.orNull(item, run))) {
                    kept.add(item);
                }
            }
            return Sequence.of(kept);
        }
    }

    /** {@code source.*} */
    public record MapValues(Term source) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            return forgiving(source, current, run) instanceof Mapping map
                    ? Sequence.of(JmesValues.values(map))
                    : Null.NULL;
        }
    }
}
