package dev.pregen.jmespath;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.formats.GoFloat;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** JMESPath's view of a value: its truth, its number, and the order of a map's entries. */
final class JmesValues {
    private JmesValues() {}

    /** Returns the value, or throws if it is encrypted. */
    static Node legible(Node value) {
        if (value instanceof Text text && Ciphertext.is(text.value())) {
            throw encrypted();
        }
        return value;
    }

    /** Returns the value, or throws if any part of it is encrypted. */
    static Node whollyLegible(Node value) {
        if (Ciphertext.isIn(value)) {
            throw encrypted();
        }
        return value;
    }

    private static JmesPathException encrypted() {
        return new JmesPathException(PolicyCode.ENCRYPTED_VALUE, Ciphertext.UNREADABLE, Ciphertext.HINT);
    }

    static boolean isTrue(Node value) {
        if (value instanceof Text text) {
            return !text.value().isEmpty();
        } else if (value instanceof Bool bool) {
            return bool.value();
        } else if (value instanceof Sequence list) {
            return !list.items().isEmpty();
        }
        if (value instanceof Mapping map && map.isEmpty()) {
            map.requireAllKeys();
            return false;
        }
        return !(value instanceof Null);
    }

    static boolean isNumber(Node value) {
        return value instanceof Int || value instanceof Real;
    }

    static double number(Node number) {
        return number instanceof Int whole ? (double) whole.value() : ((Real) number).value();
    }

    /** A scalar as Kyverno's functions spell it, which is with the precision of a float32. */
    static String text(Node scalar) {
        return scalar instanceof Text text
                ? text.value()
                : isNumber(scalar) ? GoFloat.formatSingle(number(scalar)) : scalar.toString();
    }

    /** The order of two numbers or of two strings. */
    static int compare(Node a, Node b) {
        if (a instanceof Text x && b instanceof Text y) {
            return Json.KEY_ORDER.compare(x.value(), y.value());
        }
        return a instanceof Int x && b instanceof Int y
                ? Long.compare(x.value(), y.value())
                : Double.compare(number(a), number(b));
    }

    /** Kyverno walks a map in no fixed order. Sorting keeps the output the same however the input was written. */
    static List<String> keys(Mapping map) {
        map.requireAllKeys();
        List<String> keys = new ArrayList<>(map.keys());
        keys.sort(Json.KEY_ORDER);
        return keys;
    }

    static List<Node> values(Mapping map) {
        List<Node> values = new ArrayList<>(map.size());
        for (String key : keys(map)) {
            values.add(map.find(key));
        }
        return values;
    }
}
