package dev.pregen.formats;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Replaces variables in the keys and strings of a resource. Flux replaces text and then reads it, so a type may change. */
public final class Substitution {
    /** The label or annotation with which an object opts out, if its value is {@code disabled}. */
    public static final String KEY = "kustomize.toolkit.fluxcd.io/substitute";

    /** Go's YAML library prints a string that has one of these in double quotes. */
    private static final String UNPRINTABLE = "[^\\n\\x20-\\x7E\\xA0-\\uD7FF\\uE000-\\uFEFE\\uFF00-\\uFFFD]| \\n";

    /** Of the other lines, it prints these in single quotes. */
    private static final String NOT_PLAIN = "^([ #,\\[\\]{}&*!|>'\"%@`]|[-?]( |$)|---|\\.\\.\\.)|:( |$)| #| $";

    private final Envsubst.Values values;
    private final boolean printed;

    private Substitution(Envsubst.Values values, boolean printed) {
        this.values = values;
        this.printed = printed;
    }

    /** For a PolicySet's variables: quotes count as the file has them, and all metadata stays a string. */
    public static Resource asWritten(Resource resource, Envsubst.Values values) {
        return new Substitution(values, false).applyTo(resource);
    }

    /**
     * For Flux's postBuild, which works on what kustomize prints, and that has lost needless quotes.
     *
     * @throws Problem if the result is no YAML
     */
    public static Resource asPrinted(Resource resource, Envsubst.Values values) {
        return new Substitution(values, true).applyTo(resource);
    }

    public static boolean optsOut(Node object) {
        return object.text("metadata", "annotations", KEY).equals("disabled")
                || object.text("metadata", "labels", KEY).equals("disabled");
    }

    /** The same instance if nothing changes. */
    private Resource applyTo(Resource resource) {
        Node body = optsOut(resource.body()) ? resource.body() : replace(resource.body(), true);
        return body == resource.body() ? resource : resource.with(body.mapping());
    }

    private Node replace(Node node, boolean retype) {
        if (node instanceof Text text) {
            return !Envsubst.mayChange(text.value()) ? text : printed ? inPrinted(text) : inWritten(text, retype);
        } else if (node instanceof Mapping map) {
            return replaceIn(map, retype);
        }
        boolean changed = false;
        List<Node> items = new ArrayList<>();
        for (Node item : node.list()) {
            Node value = replace(item, retype);
            changed |= value != item;
            items.add(value);
        }
        return changed ? new Sequence(items, node.at()) : node;
    }

    private Mapping replaceIn(Mapping map, boolean retype) {
        Node[] replaced = new Node[map.size()];
        boolean changed = false;
        for (int i = 0; i < map.size(); i++) {
            replaced[i] = replace(map.value(i), retype && !map.key(i).equals("metadata"));
            changed |= replaced[i] != map.value(i);
        }
        Mapping result = changed ? map.withValues(replaced) : map;
        for (int i = 0; i < map.size(); i++) {
            String old = map.key(i);
            String key = old.contains("$") ? Scalars.spelling(replace(new Text(old, map.at()), false)) : old;
            result = key.equals(old)
                    ? result
                    : result.without(old)
                            .with(key, replaced[i])
                            .withGaps(map.gaps().moved(old, key));
        }
        return result;
    }

    private Node inWritten(Text text, boolean retype) {
        String value = Envsubst.expand(text.value(), values);
        if (value.equals(text.value())) {
            return text;
        }
        boolean unquoted =
                text.at().source().text().startsWith(text.value(), text.at().offset());
        return (unquoted ? read(value, text) : Optional.<Node>empty())
                .filter(read -> read instanceof Text ? value.matches("(?s)[\"'].*") : retype)
                .orElse(new Text(value, text.at()));
    }

    private Node inPrinted(Text text) {
        String value = text.value();
        boolean lines = value.contains("\n");
        String scalar = value;
        if (Pattern.compile(UNPRINTABLE).matcher(value).find() || (lines && value.endsWith(" "))) {
            scalar = Json.write(text);
        } else if (lines) {
            return new Text(Envsubst.expandAndUnescape(value, values), text.at());
        } else if (Pattern.compile(NOT_PLAIN).matcher(value).find()) {
            scalar = "'" + value.replace("'", "''") + "'";
        }
        String filled = Envsubst.expandAndUnescape(scalar, values);
        return filled.equals(scalar)
                ? text
                : read(filled, text)
                        .orElseThrow(() -> new Problem(
                                InputCode.BUILD_FAILED,
                                text.at(),
                                "this is no YAML once Flux has filled in its variables, so Flux would fail",
                                "Flux pastes a value in as it is: put the quotes that it needs into the value"));
    }

    private static Optional<Node> read(String scalar, Text written) {
        try {
            Node read = Yaml.parse("key: " + scalar + "\n").find("key");
            return Optional.of(read instanceof Text text ? new Text(text.value(), written.at()) : read);
        } catch (YamlException notYaml) {
            return Optional.empty();
        }
    }
}
