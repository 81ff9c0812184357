package dev.pregen.config;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Envsubst;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A PolicySet's variables, which are replaced in the inputs as Flux's postBuild replaces them in a cluster's. */
public record FluxVariables(Map<String, String> values) {
    public static final FluxVariables NONE = new FluxVariables(Map.of());

    /** The label or annotation with which an object opts out, if its value is {@code disabled}. */
    public static final String SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute";

    static FluxVariables of(Mapping written) {
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < written.size(); i++) {
            String name = written.key(i);
            Node value = written.value(i);
            if (!name.matches(Envsubst.NAME)) {
                throw new Problem(
                        InputCode.INVALID_CONFIG,
                        value.at(),
                        Node.of(name) + " cannot be the name of a variable",
                        "use letters, digits and _, and do not start with a digit");
            }
            if (value instanceof Mapping || value instanceof Sequence || value instanceof Null) {
                throw new Problem(
                        InputCode.INVALID_CONFIG,
                        value.at(),
                        "variable " + name + " cannot be " + value.typeName(),
                        "put its value in quotes");
            }
            // Flux drops the line breaks of a value.
            values.put(name, Scalars.spelling(value).replace("\n", ""));
        }
        return new FluxVariables(Map.copyOf(values));
    }

    FluxVariables overriddenBy(FluxVariables stronger) {
        Map<String, String> all = new HashMap<>(values);
        all.putAll(stronger.values);
        return new FluxVariables(Map.copyOf(all));
    }

    public static boolean optsOut(Node object) {
        return object.text("metadata", "annotations", SUBSTITUTE).equals("disabled")
                || object.text("metadata", "labels", SUBSTITUTE).equals("disabled");
    }

    /** The resource with the variables replaced, or the same instance if it has none of them. */
    public Resource applyTo(Resource resource) {
        Node body = values.isEmpty() || optsOut(resource.body()) ? resource.body() : replace(resource.body(), true);
        if (body == resource.body()) {
            return resource;
        }
        Resource replaced = Resource.of(body);
        return resource.body().text("metadata", "namespace").isEmpty() ? replaced.in(resource.namespace()) : replaced;
    }

    private Node replace(Node node, boolean retype) {
        if (node instanceof Text text) {
            String value = expand(text.value());
            return value.equals(text.value())
                    ? text
                    : retype && isUnquoted(text) ? read(value, text) : like(text, value);
        }
        if (node instanceof Mapping map) {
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
            // Names, labels and annotations are strings whatever they look like.
            replaced[i] = replace(map.value(i), retype && !map.key(i).equals("metadata"));
            changed |= replaced[i] != map.value(i);
        }
        Mapping result = changed ? map.withValues(replaced) : map;
        for (int i = 0; i < map.size(); i++) {
            String key = expand(map.key(i));
            result =
                    key.equals(map.key(i)) ? result : result.without(map.key(i)).with(key, replaced[i]);
        }
        return result;
    }

    private String expand(String text) {
        return text.contains("${") ? Envsubst.expand(text, name -> Optional.ofNullable(values.get(name))) : text;
    }

    private static boolean isUnquoted(Text text) {
        return text.at().source().text().startsWith(text.value(), text.at().offset());
    }

    /** Flux replaces text and then reads it, so {@code replicas: ${N}} gives a number. */
    private static Node read(String value, Text written) {
        try {
            Node read = Yaml.parse(value);
            boolean opened = value.matches("(?s)[\\[{\"'].*");
            if (opened || !(read instanceof Text || read instanceof Mapping || read instanceof Sequence)) {
                return read instanceof Text text ? like(written, text.value()) : read;
            }
        } catch (YamlException notYaml) {
            // It can only be meant as a string.
        }
        return like(written, value);
    }

    private static Text like(Text written, String value) {
        return new Text(value, written.at());
    }
}
