package dev.pregen.jmespath;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A node of an expression's tree. Other packages read the tree, and evaluate it only through {@link JmesPath}. */
public sealed interface Term
        permits Call,
                Projection,
                Projection.Flatten,
                Projection.Filter,
                Projection.MapValues,
                Term.Literal,
                Term.Current,
                Term.Field,
                Term.Step,
                Term.Pipe,
                Term.Index,
                Term.Slice,
                Term.Or,
                Term.And,
                Term.Not,
                Term.Equality,
                Term.Ordering,
                Term.ListOf,
                Term.MapOf,
                Term.Reference {
    /** The value, or Java's null when a key is missing. */
    @Nullable
    Node evaluate(Node current, Evaluation run);

    /** As {@link #evaluate}, for the many places where Kyverno reads a missing key as null. */
    default Node orNull(Node current, Evaluation run) {
        Node value = evaluate(current, run);
        return value == null ? Null.NULL : JmesValues.legible(value);
    }

    record Literal(Node value) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            return value;
        }
    }

    /** {@code @} */
    record Current() implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            return run.whole(current);
        }
    }

    /** A key. The owner is the path that leads to it, for messages. */
    record Field(String name, String owner) implements Term {
        @Override
        public @Nullable Node evaluate(Node current, Evaluation run) {
            Node value = current instanceof Mapping map ? run.read(map, this) : Null.NULL;
            return value == null ? null : JmesValues.legible(value);
        }

        /** The owner of a key below this one. */
        String path() {
            return (owner.isEmpty() ? "" : owner + ".") + (Lexer.isName(name) ? name : Json.write(Node.of(name)));
        }
    }

    /** {@code left.right} and {@code left[0]} */
    record Step(Term left, Term right) implements Term {
        @Override
        public @Nullable Node evaluate(Node current, Evaluation run) {
            Node value = left.evaluate(current, run);
            return value == null ? null : right.evaluate(value, run);
        }
    }

    record Pipe(Term left, Term right) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            return right.orNull(left.orNull(current, run), run);
        }
    }

    record Index(int index) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            List<Node> items = current.list();
            int at = index < 0 ? index + items.size() : index;
            return at >= 0 && at < items.size() ? items.get(at) : Null.NULL;
        }
    }

    record Slice(OptionalInt start, OptionalInt stop, int step) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            if (!(current instanceof Sequence list)) {
                return Null.NULL;
            } else if (step == 0) {
                throw new JmesPathException("the step of a slice cannot be 0", "");
            }
            int size = list.items().size();
            int from = start.isPresent() ? clamp(start.getAsInt(), size) : step > 0 ? 0 : size - 1;
            int to = stop.isPresent() ? clamp(stop.getAsInt(), size) : step > 0 ? size : -1;
            List<Node> items = new ArrayList<>();
            for (long i = from; step > 0 ? i < to : i > to; i += step) {
                items.add(list.items().get((int) i));
            }
            return Sequence.of(items);
        }

        private int clamp(int bound, int size) {
            return bound < 0 ? Math.max(bound + size, step > 0 ? 0 : -1) : Math.min(bound, step > 0 ? size : size - 1);
        }
    }

    record Or(Term left, Term right) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            Node value = left.orNull(current, run);
            run.unfilled().requireEmptiness(value.text());
            return JmesValues.isTrue(value) ? value : right.orNull(current, run);
        }
    }

    record And(Term left, Term right) implements Term {
        @Override
        public @Nullable Node evaluate(Node current, Evaluation run) {
            Node value = left.orNull(current, run);
            return run.holds(value) ? right.evaluate(current, run) : value;
        }
    }

    record Not(Term operand) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            return Node.of(!run.holds(operand.orNull(current, run)));
        }
    }

    record Equality(Term left, Term right, boolean wanted) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            Node a = left.orNull(current, run);
            Node b = right.orNull(current, run);
            run.requireEquality(a, b);
            // Maps of different sizes are unequal whatever they hold, so only those of one size must be free of
            // ciphertext.
            if (a instanceof Mapping first && b instanceof Mapping second && first.size() == second.size()) {
                return Node.of(JmesValues.whollyLegible(a).equals(JmesValues.whollyLegible(b)) == wanted);
            }
            return Node.of(a.equals(b) == wanted);
        }
    }

    /** An ordering of numbers, where the sign is -1 for "less" and 1 for "greater". */
    record Ordering(Term left, Term right, int sign, boolean orEqual) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            Node a = left.orNull(current, run);
            Node b = right.orNull(current, run);
            if (!JmesValues.isNumber(a) || !JmesValues.isNumber(b)) {
                run.unfilled().requireTruth(a.text());
                run.unfilled().requireTruth(b.text());
                return Null.NULL;
            }
            int order = Integer.signum(JmesValues.compare(a, b));
            return Node.of(order == 0 ? orEqual : order == sign);
        }
    }

    /** {@code [a, b]} */
    record ListOf(List<Term> terms) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            if (current instanceof Null) {
                return current;
            }
            List<Node> items = new ArrayList<>(terms.size());
            for (Term term : terms) {
                items.add(term.orNull(current, run));
            }
            return run.built(Sequence.of(items));
        }
    }

    /** <code>{a: b}</code> */
    record MapOf(List<String> keys, List<Term> terms) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            if (current instanceof Null) {
                return current;
            }
            Mapping.Builder map = Mapping.builder();
            for (int i = 0; i < keys.size(); i++) {
                map.put(keys.get(i), terms.get(i).orNull(current, run));
            }
            return run.built(map.build());
        }
    }

    /** {@code &a}, which a function applies to values of its choice. */
    record Reference(Term term) implements Term {
        @Override
        public Node evaluate(Node current, Evaluation run) {
            throw new JmesPathException(
                    "& makes an expression where a value is needed", "use & only in map, sort_by, min_by and max_by");
        }
    }
}
