package dev.pregen.jmespath;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.formats.RawText;
import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of one evaluation: its root, its clock, the last key it missed, and how much it has built. */
final class Evaluation {
    /** A marker for the {@link LazyRoot} as the current value, so that reading one name does not compute the others. */
    static final Node SCOPE = Mapping.builder().build();

    /** What one evaluation may build. A character counts as one. */
    static final long BUDGET = 100_000_000;

    static final int VALUE_COST = 16;

    private final @Nullable LazyRoot scope;
    private final Optional<Instant> now;
    private final Unfilled unfilled;
    private long spent;
    private boolean binary;
    private Term.@Nullable Field missed;
    private Mapping missedIn = Mapping.empty();

    Evaluation(@Nullable LazyRoot scope, Optional<Instant> now, Unfilled unfilled) {
        this.unfilled = unfilled;
        this.scope = scope;
        this.now = now;
    }

    Node run(Term term, Node root) {
        Node result = term.evaluate(root, this);
        if (result == null) {
            throw missingKey(requireNonNull(missed));
        }
        return binary ? RawText.printable(result) : result;
    }

    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Node read(Mapping map, Term.Field field) {
        Node value = scope != null && map == SCOPE ? scope.get(field.name()) : map.read(field.name());
        if (value == null) {
            unfilled.requireFilled(field.name());
            missed = field;
            missedIn = map;
        }
        return value;
    }

    @SuppressWarnings("ReferenceEquality")
    Node whole(Node current) {
        return scope != null && current == SCOPE ? scope.all() : current;
    }

    private JmesPathException missingKey(Term.Field field) {
        // The keys may come from a Secret's content, by way of parse_json.
        Optional<String> near = Spelling.nearest(field.name(), missedIn.keys());
        return new JmesPathException(
                PolicyCode.MISSING_KEY,
                "no key " + Node.of(field.name()) + (field.owner().isEmpty() ? "" : " in " + field.owner()),
                near.isPresent() ? "did you mean " + Sensitive.mark(Node.of(near.get())) + "?" : "");
    }

    Unfilled unfilled() {
        return unfilled;
    }

    /** The truth of a value that decides something. */
    boolean holds(Node value) {
        unfilled.requireTruth(value.text());
        return JmesValues.isTrue(value);
    }

    /** Throws unless it is known whether two values are equal. */
    void requireEquality(Node one, Node other) {
        if (one.getClass() == other.getClass()) {
            Gap.requireNone(one);
            Gap.requireNone(other);
        }
        unfilled.requireEquality(one, other);
    }

    Optional<Instant> now() {
        return now;
    }

    /** A string of bytes that need not be text. They stay as they are until the evaluation ends. */
    Node decoded(byte[] bytes) {
        String text = RawText.of(bytes);
        binary |= !RawText.isText(text);
        return Node.of(text);
    }

    void spend(long cost) {
        spent += cost;
        if (spent > BUDGET) {
            throw JmesPathException.limit(
                    "the expression builds more than " + BUDGET / 1_000_000 + " MB of values",
                    "look for a step that repeats its input, such as [@, @] or replace_all in a pipe");
        }
    }

    /** Charges for a value at its written-out size. [@, @] takes no memory to build, yet doubles that size. */
    Node built(Node value) {
        weigh(value, 0);
        return value;
    }

    private void weigh(Node value, int depth) {
        if (depth > 2 * Yaml.MAX_DEPTH) {
            throw JmesPathException.limit(
                    "the expression builds a value more than " + 2 * Yaml.MAX_DEPTH + " levels deep", "");
        }
        spend(VALUE_COST + (value instanceof Text text ? text.value().length() : 0L));
        if (value instanceof Sequence list) {
            for (Node item : list.items()) {
                weigh(item, depth + 1);
            }
        } else if (value instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                spend(map.key(i).length());
                weigh(map.value(i), depth + 1);
            }
        }
    }
}
