package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gotemplate.Dict;
import dev.pregen.gotemplate.GoValues;
import dev.pregen.gotemplate.Slice;
import dev.pregen.gotemplate.TemplateEngine;
import dev.pregen.gotemplate.TemplateEngine.MissingKey;
import dev.pregen.gotemplate.Unknowable;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Renders the strings of an ApplicationSet: as Go templates, or else by looking up each {@code {{key}}}. */
final class SetRenderer {
    private final boolean go;
    private final TemplateEngine engine;

    SetRenderer(Mapping spec) {
        List<String> options = spec.texts("goTemplateOptions");
        go = spec.isTrue("goTemplate");
        engine = TemplateEngine.ofArgoCd(
                switch (options.isEmpty() ? "" : options.get(options.size() - 1)) {
                    case "missingkey=error" -> MissingKey.ERROR;
                    case "missingkey=zero" -> MissingKey.ZERO;
                    default -> MissingKey.INVALID;
                });
    }

    /** Whether parameters are nested maps. Otherwise they are strings under keys with dots. */
    boolean isGo() {
        return go;
    }

    TemplateEngine engine() {
        return engine;
    }

    Text text(Text template, Dict parameters) {
        String text = go ? engine.render(template, parameters) : lookUp(template, parameters);
        return text.equals(template.value()) ? template : new Text(text, template.at());
    }

    /** The template itself, if it needs other parameters than these. */
    Text textIfComplete(Text template, Dict parameters) {
        return go
                ? new Text(engine.renderIfComplete(template, parameters).orElse(template.value()), template.at())
                : text(template, parameters);
    }

    private String lookUp(Text template, Dict parameters) {
        String text = template.value();
        engine.spend(1 + text.length() / 16, template.at());
        if (!text.contains("{{")
                || Stream.of(text.split("\n", -1))
                        .noneMatch(line -> line.contains("{{") && line.lastIndexOf("}}") > line.indexOf("{{"))) {
            return text;
        }
        StringBuilder out = new StringBuilder();
        int from = 0;
        for (int open = text.indexOf("{{"); open >= 0; open = text.indexOf("{{", from)) {
            int close = text.indexOf("}}", open);
            if (close < 0) {
                throw Generators.failure(template, "the template fails: a {{ has no }}", "");
            }
            String key = text.substring(open + 2, close).strip();
            Object value = key.isEmpty() ? null : parameters.entries().get(key);
            String piece = value instanceof String || value instanceof Unknowable
                    ? GoValues.text(value)
                    : text.substring(open, close + 2);
            engine.spend(piece.length() / 4, template.at());
            out.append(text, from, open).append(piece);
            from = close + 2;
        }
        return out.append(text, from, text.length()).toString();
    }

    /** Renders each string and each key by itself. Argo CD drops the nulls of a map on the way. */
    Node tree(Node node, Dict parameters) {
        if (node instanceof Mapping map) {
            Mapping.Builder rendered = Mapping.builder();
            map.without(key -> !map.isSet(key)).forEach((key, value) -> {
                String name = key.contains("{{")
                        ? text(new Text(key, value.at()), parameters).value()
                        : key;
                if (rendered.has(name)) {
                    throw new Problem(
                            InputCode.TEMPLATE_UNSUPPORTED,
                            value.at(),
                            "two keys become " + Node.of(name) + ", and Argo CD keeps one at random",
                            "remove one of them");
                }
                rendered.put(name, tree(value, parameters));
            });
            return rendered.build(map.at());
        } else if (node instanceof Sequence list) {
            return list.map(item -> tree(item, parameters));
        }
        return node instanceof Text text ? text(text, parameters) : node;
    }

    /** A fresh copy of an element or a file, since a matrix or a merge may change it. */
    Dict parameters(Node content) {
        engine.spend(size(content), content.at());
        return Dict.of(content.mapping());
    }

    private static long size(Node node) {
        long size = 1;
        for (Node child : node.children()) {
            size += size(child);
        }
        return size;
    }

    /** Adds a generator's {@code values}, which are rendered with the other parameters. */
    Dict withValues(Dict parameters, Node generator) {
        Mapping values = generator
                .mapping("values")
                .map((key, value) -> value instanceof Text text ? text(text, parameters) : value);
        putStrings(parameters, "values", values);
        return parameters;
    }

    /** Puts a map of strings under a key, or under keys that start with it. An empty one is left out. */
    void putStrings(Dict parameters, String key, Mapping strings) {
        if (!go) {
            strings.forEach((name, value) -> parameters.put(key + "." + name, value.text()));
        } else if (!strings.isEmpty()) {
            parameters.put(key, Dict.ofStrings(strings));
        }
    }

    /** Each value under its path, with dots between the keys and indexes. A list of a fixed type stays whole. */
    static Map<String, Object> flattened(Dict parameters) {
        Map<String, Object> flat = new HashMap<>();
        parameters.entries().forEach((key, value) -> flatten(key, value, flat));
        return flat;
    }

    private static void flatten(String path, Object value, Map<String, Object> flat) {
        if (value instanceof Dict dict) {
            dict.entries().forEach((key, entry) -> flatten(path + "." + key, entry, flat));
        } else if (value instanceof Slice list && list.kind() == Slice.Kind.ANY) {
            for (int i = 0; i < list.items().size(); i++) {
                flatten(path + "." + i, list.items().get(i), flat);
            }
        } else {
            flat.merge(
                    path,
                    value,
                    (one, other) -> one.equals(other)
                            ? one
                            : new Unknowable("the parameter " + path + ", which has two values"));
        }
    }

    /** A parameter as a string, unless it is not known. */
    static Object asText(Object value) {
        return value instanceof Unknowable ? value : GoValues.text(value);
    }
}
