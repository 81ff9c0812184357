package dev.pregen.cel.validation;

import dev.cel.common.values.CelByteString;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.cluster.validation.CrdDuration;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoBase64;
import dev.pregen.formats.GoTime;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Gives a value the CEL types that its schema declares. */
final class SchemaValues {
    private static final Set<String> RESERVED = Set.of(
            "true",
            "false",
            "null",
            "in",
            "as",
            "break",
            "const",
            "continue",
            "else",
            "for",
            "function",
            "if",
            "import",
            "let",
            "loop",
            "package",
            "namespace",
            "return",
            "var",
            "void",
            "while");

    private SchemaValues() {}

    /** @throws FormatException for a time in a form that only the server reads */
    static Object of(Node value, Mapping schema) {
        if (value instanceof Mapping map) {
            return fields(map, schema);
        } else if (value instanceof Sequence list) {
            return list.items().stream()
                    .map(item -> of(item, schema.mapping("items")))
                    .toList();
        } else if (value instanceof Int number && schema.text("type").equals("number")) {
            return (double) number.value();
        }
        return value instanceof Text text ? formatted(text.value(), schema.text("format")) : CelValues.of(value);
    }

    private static Object formatted(String text, String format) {
        return switch (format) {
            case "byte" -> CelByteString.of(GoBase64.decode(text));
            case "date" -> GoTime.parse("2006-01-02", text).instant();
            case "date-time" -> GoTime.parse(text).instant();
            case "duration" ->
                Duration.ofNanos(
                        CrdDuration.parse(text).orElseThrow(() -> new FormatException("a duration is malformed")));
            default -> text;
        };
    }

    private static Map<String, Object> fields(Mapping map, Mapping schema) {
        Mapping properties = schema.mapping("properties");
        Map<String, Object> fields = new LinkedHashMap<>();
        map.forEach((key, value) -> {
            if (!properties.has(key)) {
                fields.put(key, of(value, CrdSchemas.field(schema, key)));
            } else if (!(value instanceof Null)) {
                Object converted = of(value, properties.mapping(key));
                fields.put(escaped(key), converted);
                // Since Kubernetes 1.31 a rule may also write self.namespace.
                if (RESERVED.contains(key)) {
                    fields.put(key, converted);
                }
            }
        });
        return fields;
    }

    private static String escaped(String name) {
        return RESERVED.contains(name)
                ? "__" + name + "__"
                : name.replace("__", "__underscores__")
                        .replace(".", "__dot__")
                        .replace("-", "__dash__")
                        .replace("/", "__slash__");
    }
}
