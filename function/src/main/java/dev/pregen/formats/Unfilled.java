package dev.pregen.formats;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The variables that stand in the inputs as {@code ${NAME}} and that only Flux will fill in. A string that holds one has
 * a gap. A rule may copy such a string, and may compare it where the text around the placeholder settles the answer.
 * Each {@code require} method throws a {@link Problem} for any other use.
 *
 * <p>The gap is told from the string itself, so it survives wherever a rule joins strings. A variable is taken not to be
 * empty, unless its placeholder gives an empty default.
 *
 * @param exact whether Flux was followed, so that any other {@code ${NAME}} or {@code $$} is known to be text
 */
public record Unfilled(Set<String> names, boolean exact) {
    public static final Unfilled NONE = new Unfilled(Set.of(), false);

    private static final String OPEN = "${";

    /** No pattern holds this character, so only a wildcard fits it. */
    private static final String ANY = "\0";

    /** Longer than any name or label, so only a {@code *} fits it. */
    private static final String LONG = ANY.repeat(254);

    /** The variables in the keys and strings of a manifest. */
    public static List<String> namesIn(Node manifest) {
        List<String> names = new ArrayList<>();
        forEachChangeable(manifest, text -> names.addAll(namesIn(text)));
        return names;
    }

    private static void forEachChangeable(Node node, Consumer<String> action) {
        if (node instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                if (Envsubst.mayChange(map.key(i))) {
                    action.accept(map.key(i));
                }
                forEachChangeable(map.value(i), action);
            }
        } else if (node instanceof Sequence list) {
            list.items().forEach(item -> forEachChangeable(item, action));
        } else if (Envsubst.mayChange(node.text())) {
            action.accept(node.text());
        }
    }

    /** A target that opts out of Flux's substitution, if that could change its text and has nothing to fill in. */
    public Mapping spared(Mapping target) {
        if (!exact || Substitution.optsOut(target)) {
            return target;
        }
        List<String> texts = new ArrayList<>();
        forEachChangeable(target, texts::add);
        return texts.isEmpty() || texts.stream().anyMatch(this::isIn)
                ? target
                : Metadata.plus(target, "annotations", Mapping.empty().with(Substitution.KEY, "disabled"));
    }

    private static List<String> namesIn(String text) {
        return text.contains(OPEN) ? Envsubst.names(text) : List.of();
    }

    public boolean isEmpty() {
        return names.isEmpty();
    }

    public boolean isIn(String text) {
        return firstIn(text) != null;
    }

    private @Nullable String firstIn(String text) {
        if (!isEmpty()) {
            for (String name : namesIn(text)) {
                if (names.contains(name)) {
                    return name;
                }
            }
        }
        return null;
    }

    /** The gap in a text, if it has one. */
    public Optional<Gap> gapIn(String text) {
        String name = firstIn(text);
        return name == null
                ? Optional.empty()
                : Optional.of(new Unknown(
                        PolicyCode.PLACEHOLDER_DECIDES,
                        "what the rule gives depends on " + Sensitive.mark(OPEN + name + "}")
                                + ", whose value pregen does not have",
                        "check its name, and give its value under variables in the PolicySet, or its ConfigMap under context; if it is meant as text,"
                                + " give the object that holds it the annotation"
                                + " kustomize.toolkit.fluxcd.io/substitute: disabled"));
    }

    public void requireFilled(String text) {
        Optional<Gap> gap = gapIn(text);
        if (gap.isPresent()) {
            throw gap.get().refusal();
        }
    }

    /** For a value of which every part counts. */
    public void requireFilled(Node value) {
        if (isEmpty()) {
            return;
        }
        if (value instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                requireFilled(map.key(i));
                requireFilled(map.value(i));
            }
        }
        for (Node item : value.list()) {
            requireFilled(item);
        }
        requireFilled(value.text());
    }

    /** For a test of whether a text is empty. */
    public void requireEmptiness(String text) {
        if (isIn(text) && shortest(text).isEmpty()) {
            requireFilled(text);
        }
    }

    /** For a test of truth. Flux reads a value after it has replaced the text, so a bare placeholder may become false. */
    public void requireTruth(String text) {
        if (isIn(text) && head(text).isEmpty() && tail(text).isEmpty()) {
            requireFilled(text);
        }
    }

    /** For a test of whether two values are equal. */
    public void requireEquality(Node one, Node other) {
        if (isEmpty() || one instanceof Null || other instanceof Null || one.equals(other)) {
            return;
        }
        if (one instanceof Text && other instanceof Text) {
            requireEquality(one.text(), other.text());
        } else if (one.getClass() == other.getClass()) {
            requireFilled(one);
            requireFilled(other);
        } else {
            requireTruth(one.text());
            requireTruth(other.text());
        }
    }

    public void requireEquality(String one, String other) {
        if (!isEmpty() && !one.equals(other) && mayEqual(one, other)) {
            requireFilled(one);
            requireFilled(other);
        }
    }

    /** Whether two texts are equal for some values of their variables. */
    public boolean mayEqual(String one, String other) {
        if (!isIn(one) && !isIn(other)) {
            return one.equals(other);
        }
        return (one.isEmpty() || other.isEmpty()) ? shortest(one + other).isEmpty() : !differ(one, other);
    }

    /** For a test of whether a text fits a {@link Wildcard}. */
    public void requireMatch(String pattern, String text) {
        if (!Wildcard.isPattern(pattern)) {
            requireEquality(pattern, text);
        } else if ((isIn(pattern) || isIn(text)) && !alwaysFits(pattern, text) && !neverFits(pattern, text)) {
            requireFilled(text);
            requireFilled(pattern);
        }
    }

    /** For a test of whether a text holds a part. Each of the two sides is "*" if more text may stand there, or "". */
    public void requirePart(String text, String before, String part, String after) {
        if (Wildcard.isPattern(part)) {
            requireFilled(text);
            requireFilled(part);
        } else if (!isEmpty()) {
            requireMatch(before + part + after, text);
        }
    }

    private boolean alwaysFits(String pattern, String text) {
        return !isIn(pattern)
                && Wildcard.matches(pattern, shortest(text))
                && Wildcard.matches(pattern, head(text) + LONG + tail(text));
    }

    private boolean neverFits(String pattern, String text) {
        String start = head(pattern).split("[*?]", -1)[0];
        String[] ends = tail(pattern).split("[*?]", -1);
        return clash(start, ends[ends.length - 1], text);
    }

    private boolean differ(String one, String other) {
        return isIn(one) ? clash(head(one), tail(one), other) : clash(head(other), tail(other), one);
    }

    /** Whether a text cannot both start and end as given, whatever its variables are. */
    private boolean clash(String start, String end, String text) {
        boolean open = isIn(text);
        return !(head(text).startsWith(start) || (open && start.startsWith(head(text))))
                || !(tail(text).endsWith(end) || (open && end.endsWith(tail(text))));
    }

    private String shortest(String text) {
        boolean emptyDefault = text.contains(":-}") || text.contains("=}");
        return head(text) + (emptyDefault ? "" : ANY) + tail(text);
    }

    /** The text before the first placeholder, or all of it. */
    private String head(String text) {
        return isIn(text) ? text.substring(0, text.indexOf(OPEN)) : text;
    }

    /** The text after the last placeholder, or all of it. */
    private String tail(String text) {
        return isIn(text) ? text.substring(text.lastIndexOf('}') + 1) : text;
    }
}
