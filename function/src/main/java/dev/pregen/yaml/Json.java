package dev.pregen.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.pregen.yaml.Node.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Strict JSON, read and written as Go's encoding/json does. */
public final class Json {
    /** Go's order of strings, which is that of their code points. Java's own differs above U+FFFF. */
    public static final Comparator<String> KEY_ORDER = Json::compareCodePoints;

    private Json() {}

    /** One JSON value and nothing after it. Of two equal keys the last wins. */
    public static Node parse(String text) {
        try (JsonParser parser = Factory.INSTANCE.createParser(text)) {
            Node value = read(parser, parser.nextToken(), 0);
            if (parser.nextToken() == null) {
                return value;
            }
        } catch (IOException malformed) {
            throw notJson();
        }
        throw notJson();
    }

    /** Nothing if the text is not JSON. */
    public static Optional<Node> tryParse(String text) {
        try {
            return Optional.of(parse(text));
        } catch (YamlException notJson) {
            return Optional.empty();
        }
    }

    private static YamlException notJson() {
        return new YamlException(Position.NONE, "this is not valid JSON", "");
    }

    private static Node read(JsonParser parser, @Nullable JsonToken token, int depth) throws IOException {
        if (token == null || depth > Yaml.MAX_DEPTH) {
            throw notJson();
        }
        switch (token) {
            case START_OBJECT -> {
                Mapping.Builder map = Mapping.builder();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    map.put(parser.currentName(), read(parser, parser.nextToken(), depth + 1));
                }
                return map.build();
            }
            case START_ARRAY -> {
                List<Node> items = new ArrayList<>();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    items.add(read(parser, next, depth + 1));
                }
                return Sequence.of(items);
            }
            case VALUE_STRING -> {
                return Node.of(parser.getText());
            }
            default -> {
                Node scalar = Scalars.resolve(parser.getText(), Position.NONE);
                if (scalar instanceof Text) {
                    throw notJson();
                }
                return scalar;
            }
        }
    }

    /** Compact, with keys in their own order. It is also valid as YAML. */
    public static String write(Node node) {
        StringBuilder out = new StringBuilder();
        write(node, false, -1, out);
        return out.toString();
    }

    /** Indented by two spaces, with keys in their own order. */
    public static String pretty(Node node) {
        StringBuilder out = new StringBuilder();
        write(node, false, 0, out);
        return out.toString();
    }

    /** What Go's json.Marshal gives: compact, sorted keys, and HTML's special characters escaped. */
    public static String marshal(Node node) {
        StringBuilder out = new StringBuilder();
        write(node, true, -1, out);
        return out.toString();
    }

    private static void write(Node node, boolean go, int depth, StringBuilder out) {
        int inner = depth < 0 ? depth : depth + 1;
        if (node instanceof Mapping map) {
            out.append('{');
            List<String> keys = go ? map.keys().stream().sorted(KEY_ORDER).toList() : map.keys();
            for (int i = 0; i < keys.size(); i++) {
                breakLine(inner, i > 0 ? out.append(',') : out);
                quote(keys.get(i), go, out);
                write(map.find(keys.get(i)), go, inner, out.append(depth < 0 ? ":" : ": "));
            }
            breakLine(map.isEmpty() ? -1 : depth, out);
            out.append('}');
        } else if (node instanceof Sequence list) {
            out.append('[');
            for (int i = 0; i < list.items().size(); i++) {
                breakLine(inner, i > 0 ? out.append(',') : out);
                write(list.items().get(i), go, inner, out);
            }
            breakLine(list.items().isEmpty() ? -1 : depth, out);
            out.append(']');
        } else if (node instanceof Text text) {
            quote(text.value(), go, out);
        } else {
            out.append(node);
        }
    }

    private static void breakLine(int depth, StringBuilder out) {
        if (depth >= 0) {
            out.append('\n').append("  ".repeat(depth));
        }
    }

    static void quote(String text, boolean go, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int shortForm = c > '\\' ? -1 : "\"\\\n\r\t\b\f".indexOf(c);
            if (shortForm >= 0) {
                out.append('\\').append("\"\\nrtbf".charAt(shortForm));
            } else if (go ? c < ' ' || "<>&\u2028\u2029".indexOf(c) >= 0 : Scalars.needsEscape(text, i)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    /** The shortest digits that read back as the number. Double.toString gives more on JDK 17 than on later ones. */
    public static BigDecimal shortest(double value) {
        return new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
    }

    /** A number as Go writes it in JSON: 1000000, 1.5, 1e+21, 1e-7. */
    public static String number(double value) {
        BigDecimal digits = shortest(value);
        double size = Math.abs(value);
        return size != 0 && (size < 1e-6 || size >= 1e21)
                ? digits.toString().replace('E', 'e')
                : digits.toPlainString();
    }

    private static int compareCodePoints(String a, String b) {
        for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Integer.compare(a.codePointAt(i), b.codePointAt(i));
            }
        }
        return Integer.compare(a.length(), b.length());
    }

    /** Loaded only by a run that parses JSON. */
    private static final class Factory {
        static final JsonFactory INSTANCE = new JsonFactory();
    }
}
