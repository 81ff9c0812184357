package dev.pregen.yaml;

import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How the unquoted scalars of a tree were written. Readers disagree on some: kubectl takes {@code NO} for false and a
 * date for a string, while kustomize takes {@code NO} for a string and the date for a timestamp. Only a copy with the
 * same spelling means to each of them what the original does.
 */
public final class PlainForms {
    /** Leaves every scalar and key to be written in the one way that all readers take alike. */
    public static final PlainForms NONE = new PlainForms(false);

    /** By instance, so that a value which was put into a copy later is not taken for the original's. */
    private final IdentityHashMap<Node, String> forms = new IdentityHashMap<>();

    private final boolean keepsKeys;

    private PlainForms(boolean keepsKeys) {
        this.keepsKeys = keepsKeys;
    }

    public static PlainForms of(Node original) {
        PlainForms plain = new PlainForms(true);
        plain.collect(original);
        return plain;
    }

    private void collect(Node node) {
        String form = node.isScalar() ? unusualForm(node) : null;
        if (form != null) {
            forms.put(node, form);
        }
        node.children().forEach(this::collect);
    }

    /** What to write for a scalar, if not the usual. */
    @Nullable
    String ofValue(Node scalar) {
        return keepsKeys && !forms.isEmpty() ? forms.get(scalar) : null;
    }

    /** What to write for a key, if not the usual. */
    @Nullable
    String ofKey(Mapping map, String key) {
        return keepsKeys ? map.spellingOf(key) : null;
    }

    private static @Nullable String unusualForm(Node scalar) {
        if (scalar instanceof Text text) {
            String value = text.value();
            boolean plain = !value.isEmpty()
                    && (Character.isDigit(value.charAt(0)) || value.charAt(0) == '<')
                    && text.at().source().text().startsWith(value, Scalars.start(text));
            return plain && Patterns.KEPT.matcher(value).matches() ? value : null;
        }
        String spelling = Scalars.spelling(scalar);
        return scalar instanceof Null || spelling.equals(scalar.toString()) ? null : spelling;
    }

    /** Whether two equal trees are equal to every reader. {@code True} and {@code true} are; {@code yes} is not. */
    public static boolean agree(Node a, Node b) {
        if (a instanceof Mapping map) {
            Mapping other = b.mapping();
            return map.keys().stream()
                    .allMatch(key -> Objects.equals(map.spellingOf(key), other.spellingOf(key))
                            && agree(map.find(key), other.find(key)));
        } else if (a instanceof Sequence list) {
            return IntStream.range(0, list.items().size())
                    .allMatch(i -> agree(list.items().get(i), b.list().get(i)));
        }
        return disputed(unusualForm(a)).equals(disputed(unusualForm(b)));
    }

    /** The form, if readers disagree on it; otherwise "". */
    private static String disputed(@Nullable String form) {
        if (form == null) {
            return "";
        }
        boolean agreed = Scalars.resolve(form, Position.NONE) instanceof Bool value
                ? form.equalsIgnoreCase(value.toString())
                : Patterns.AGREED.matcher(form).matches();
        return agreed ? "" : form;
    }

    /** Compiled only by a run that meets such a scalar. */
    private static final class Patterns {
        static final String BASE_60 = "[0-9][0-9_]*(:[0-5]?[0-9]){1,9}(\\.[0-9_]*)?";
        static final String DATE = "[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}";

        /** Tools that fill these in may work on the text, where quotes would make a number a string. */
        static final String PLACEHOLDER = "<[ -~]*>";

        /** A date, a timestamp, what YAML 1.1 takes for a number in base 60, or a placeholder. */
        static final Pattern KEPT = Pattern.compile(DATE
                + "([Tt ]+[0-9]{1,2}:[0-9:.]*[0-9] *(Z|[-+][0-9]{1,2}(:[0-9]{2})?)?)?|" + BASE_60 + "|" + PLACEHOLDER);

        /** Decimal and hexadecimal numbers that lose no digit. No applier reads base 60. */
        static final Pattern AGREED = Pattern.compile(
                "[-+]?(0|[1-9][0-9]{0,17})(\\.[0-9]*)?|[-+]?\\.[0-9]+|0x[0-9a-fA-F]{1,15}|-?[0-9]\\.[0-9]+e[-+][0-9]+|"
                        + BASE_60 + "|" + PLACEHOLDER);
    }
}
