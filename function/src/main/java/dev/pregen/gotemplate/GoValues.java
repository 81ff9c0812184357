package dev.pregen.gotemplate;

import dev.pregen.formats.GoFloat;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * The values of a template: String, Boolean, Long for Go's int, {@link Int64}, Double, {@link Slice}, {@link Dict} and
 * {@link Nil}. A {@link Node} would not do, since Go compares and prints the number 3 of a file unlike the 3 of a template.
 */
public final class GoValues {
    private GoValues() {}

    static Object of(Node node, boolean own) {
        if (node instanceof Mapping map) {
            Dict dict = new Dict(Dict.Kind.ANY, own);
            map.forEach((key, value) -> dict.put(key, of(value, own)));
            return dict;
        } else if (node instanceof Sequence list) {
            return Slice.of(list.items().stream().map(item -> of(item, own)).toList());
        } else if (node instanceof Text text) {
            return text.value();
        } else if (node instanceof Int whole) {
            return (double) whole.value();
        } else if (node instanceof Real real) {
            return real.value();
        }
        return node instanceof Bool bool ? bool.value() : Nil.NULL;
    }

    /** The value as JSON has it. */
    public static Node node(Object value) {
        if (isNil(Unknowable.known(value))) {
            return Null.NULL;
        } else if (value instanceof Dict dict) {
            Mapping.Builder map = Mapping.builder();
            dict.entries().forEach((key, entry) -> map.put(key, node(entry)));
            return map.build();
        } else if (value instanceof Slice list) {
            return Sequence.of(list.ordered(), GoValues::node);
        } else if (value instanceof Double number) {
            return Math.abs(number) < 0x1p53 ? Node.number(number) : new Real(number, Position.NONE);
        } else if (value instanceof Boolean bool) {
            return Node.of(bool);
        }
        return value instanceof String text ? Node.of(text) : Node.of(whole(value));
    }

    /** As the verb %v. */
    public static String text(Object value) {
        if (Unknowable.known(value) instanceof Dict dict) {
            StringJoiner out = new StringJoiner(" ", "map[", "]");
            dict.entries().forEach((key, entry) -> out.add(key + ":" + text(entry)));
            return out.toString();
        } else if (value instanceof Slice list) {
            return list.ordered().stream().map(GoValues::text).collect(Collectors.joining(" ", "[", "]"));
        } else if (value instanceof Double number) {
            return GoFloat.format(number);
        }
        return value instanceof Nil ? "<nil>" : isWhole(value) ? Long.toString(whole(value)) : value.toString();
    }

    static boolean isTrue(Object value) {
        if (Unknowable.known(value) instanceof Dict dict) {
            return !dict.entries().isEmpty();
        } else if (value instanceof Slice list) {
            return !list.items().isEmpty();
        } else if (value instanceof Double number) {
            return number != 0;
        }
        return isWhole(value) ? whole(value) != 0 : !(value instanceof Nil || value.equals("") || value.equals(false));
    }

    static boolean isNil(Object value) {
        return value instanceof Nil
                || (value instanceof Dict dict && dict.kind() == Dict.Kind.NIL)
                || (value instanceof Slice list && list.kind() == Slice.Kind.NIL);
    }

    static boolean isWhole(Object value) {
        return value instanceof Long || value instanceof Int64;
    }

    static long whole(Object value) {
        return value instanceof Int64 wide ? wide.value() : (Long) value;
    }

    /** The name of its reflect.Kind. */
    static String kind(Object value) {
        if (value instanceof Dict || value instanceof Slice) {
            return value instanceof Dict ? "map" : "slice";
        } else if (isWhole(value)) {
            return value instanceof Long ? "int" : "int64";
        } else if (value instanceof Double) {
            return "float64";
        }
        return value instanceof String ? "string" : value instanceof Boolean ? "bool" : "invalid";
    }

    /** What messages call its type. */
    static String describe(Object value) {
        if (value instanceof Dict dict && dict.kind() == Dict.Kind.STRINGS) {
            return "a map[string]string";
        }
        return value instanceof Nil ? "no value" : (isWhole(value) ? "an " : "a ") + kind(value);
    }
}
