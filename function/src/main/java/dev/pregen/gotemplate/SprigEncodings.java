package dev.pregen.gotemplate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoBase64;
import dev.pregen.formats.GoFloat;
import dev.pregen.formats.Hashes;
import dev.pregen.gotemplate.TemplateFunction.Given;
import dev.pregen.yaml.GoYaml;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.Base64;
import java.util.regex.Pattern;

/** JSON, YAML, base64 and digests. */
final class SprigEncodings {
    private static final Pattern HTML_ESCAPE = Pattern.compile("\\\\(?:\\\\|u00(3c|3e|26))");

    private SprigEncodings() {}

    static void addTo(FunctionTable table) {
        table.add(
                "b64enc",
                "s",
                in -> Base64.getEncoder().encodeToString(in.text(0).getBytes(UTF_8)));
        table.add("b64dec", "s", in -> {
            try {
                return SprigStrings.whole(in, GoBase64.decode(in.text(0)));
            } catch (FormatException malformed) {
                throw in.unsupported("of text that is not base64");
            }
        });
        table.add("sha1sum", "s", in -> Hashes.sha1(in.text(0)));
        table.add("sha256sum", "s", in -> Hashes.sha256(in.text(0)));
        table.add("adler32sum", "s", in -> Hashes.adler32(in.text(0)));
        table.add("toJson mustToJson", "a", in -> Json.marshal(GoValues.node(in.get(0))));
        table.add("toRawJson mustToRawJson", "a", in -> rawJson(GoValues.node(in.get(0))));
        table.add("toPrettyJson mustToPrettyJson", "a", SprigEncodings::prettyJson);
        table.add("fromJson", "s", in -> made(in, Json.tryParse(in.text(0)).orElse(Null.NULL)));
        table.add(
                "mustFromJson",
                "s",
                in -> made(
                        in, Json.tryParse(in.text(0)).orElseThrow(() -> in.fails("is given text that is not JSON"))));
    }

    private static Object made(Given in, Node node) {
        in.limit().spend(in.text(0).length());
        return in.limit().weigh(GoValues.of(node, true));
    }

    private static String rawJson(Node node) {
        return HTML_ESCAPE
                .matcher(Json.marshal(node))
                .replaceAll(escape ->
                        escape.group(1) == null ? "$0" : Character.toString(Integer.parseInt(escape.group(1), 16)));
    }

    private static String prettyJson(Given in) {
        Node node = GoValues.node(in.get(0));
        if (!Json.write(node).equals(rawJson(node))) {
            throw in.unsupported("of text with control characters");
        }
        return Json.pretty(node).replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026");
    }

    static String yaml(Given in) {
        return GoYaml.write(GoValues.node(in.get(0)), GoFloat::format)
                .orElseThrow(() -> in.unsupported("of a very long key or number, or of control characters"));
    }

    /** The empty value is also of the kind that the text must hold. */
    static Object fromYaml(Given in, Object empty) {
        Object value;
        try {
            value = made(in, Yaml.parse(in.text(0)));
        } catch (YamlException malformed) {
            throw in.fails("is given text that is not YAML: " + malformed.reason());
        }
        if (!(value instanceof Nil) && !GoValues.kind(value).equals(GoValues.kind(empty))) {
            throw TemplateFunction.wrongType(in.function(), "the text of " + GoValues.describe(empty), value);
        }
        return value instanceof Nil ? empty : value;
    }
}
