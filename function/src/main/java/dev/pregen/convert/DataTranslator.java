package dev.pregen.convert;

import dev.pregen.classic.generate.DataGeneration;
import dev.pregen.classic.generate.TargetIdentity;
import dev.pregen.classic.variables.TextField;
import dev.pregen.classic.variables.ValueTemplate;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The object of a {@code data} rule, as a CEL map or as the YAML of a template. */
final class DataTranslator {
    private final ValueTranslator values;
    private final TargetIdentity identity;
    private final Map<String, ValueTemplate> body;
    private final Map<String, ValueTemplate> metadata;

    DataTranslator(DataGeneration data, ValueTranslator values) {
        this.values = values;
        this.identity = data.identity();
        this.body = fields(data.body(), "data");
        this.metadata = fields(body.getOrDefault("metadata", new ValueTemplate.Constant(Null.NULL)), "data.metadata");
        body.remove("metadata");
        if (body.containsKey("items")) {
            throw new Inexpressible("data.items, which CEL takes for a list of objects");
        } else if (body.containsKey("kind")
                && !(body.get("kind") instanceof ValueTemplate.Constant
                        && identity.kind().literal().isPresent())) {
            throw new Inexpressible("data.kind beside a variable kind");
        }
        dropOverridden(body, "apiVersion", identity.apiVersion());
        dropOverridden(body, "kind", identity.kind());
        dropOverridden(metadata, "name", identity.name());
        dropOverridden(metadata, "namespace", identity.namespace());
    }

    private static Map<String, ValueTemplate> fields(ValueTemplate map, String path) {
        Map<String, ValueTemplate> fields = new LinkedHashMap<>();
        if (map instanceof ValueTemplate.Constant constant
                && (constant.value() instanceof Mapping || constant.value() instanceof Null)) {
            constant.value().mapping().forEach((key, value) -> fields.put(key, new ValueTemplate.Constant(value)));
        } else if (map instanceof ValueTemplate.Fields written) {
            for (int i = 0; i < written.values().size(); i++) {
                fields.put(written.written().key(i), written.values().get(i));
            }
        } else {
            throw new Inexpressible(path + " whose keys come from a variable");
        }
        return fields;
    }

    private void dropOverridden(Map<String, ValueTemplate> fields, String key, TextField winner) {
        ValueTemplate dropped = fields.remove(key);
        if (dropped != null
                && !values.string(winner)
                        .needs()
                        .containsAll(values.value(dropped).needs())) {
            throw new Inexpressible("a " + key + " in data that is overridden, and may fail");
        }
    }

    /** The call of generator.Apply. */
    Cel expression() {
        Cel namespace = values.string(identity.namespace());
        Map<String, Cel> names = new LinkedHashMap<>(Map.of("name", values.string(identity.name())));
        // Kyverno drops the owners of an object that does not name the namespace it is put in.
        if (metadata.containsKey("ownerReferences") && !namespace.is(Node.of(""))) {
            names.put("namespace", namespace);
        }
        metadata.forEach((key, value) -> names.put(key, values.value(value)));
        Map<String, Cel> object = new LinkedHashMap<>();
        object.put("apiVersion", values.string(identity.apiVersion()));
        object.put("kind", values.string(identity.kind()));
        object.put("metadata", values.literals().map(names));
        body.forEach((key, value) -> object.put(key, values.value(value)));
        return values.resources()
                .apply(
                        namespace,
                        values.literals().list(List.of(values.literals().map(object))));
    }

    /** The document of a template. */
    Mapping template() {
        Mapping.Builder names = Mapping.builder().put("name", text(identity.name()));
        if (!identity.namespace().literal().equals(Optional.of(""))) {
            names.put("namespace", text(identity.namespace()));
        }
        metadata.forEach((key, value) -> names.put(key, node(value)));
        Mapping.Builder object = Mapping.builder()
                .put("apiVersion", text(identity.apiVersion()))
                .put("kind", text(identity.kind()))
                .put("metadata", names.build());
        body.forEach((key, value) -> object.put(key, node(value)));
        return object.build();
    }

    private Node text(TextField field) {
        return field.template() instanceof ValueTemplate.Substituted text && ValueTranslator.isOneVariable(text.text())
                ? Node.of(placeholder(values.string(field)))
                : node(field.template());
    }

    private Node node(ValueTemplate template) {
        if (template instanceof ValueTemplate.Constant constant
                && !constant.value().toString().contains("((")) {
            return constant.value();
        } else if (template instanceof ValueTemplate.Constant constant && constant.value() instanceof Text text) {
            return Node.of(escaped(text.value()));
        } else if (template instanceof ValueTemplate.Constant constant && constant.value() instanceof Sequence list) {
            return list.map(item -> node(new ValueTemplate.Constant(item)));
        } else if (template instanceof ValueTemplate.Items items) {
            return Sequence.of(items.items(), this::node);
        } else if (template instanceof ValueTemplate.Substituted text) {
            if (!ValueTranslator.isOneVariable(text.text())
                    && text.text().texts().stream().noneMatch(plain -> plain.endsWith("(") || plain.endsWith("\\"))) {
                List<Cel> parts = values.parts(text.text());
                StringBuilder joined = new StringBuilder();
                for (int i = 0; i < parts.size(); i++) {
                    joined.append(i % 2 == 0 ? escaped(text.text().texts().get(i / 2)) : placeholder(parts.get(i)));
                }
                return Node.of(joined.toString());
            }
        } else if (!(template instanceof ValueTemplate.Entries)) {
            Map<String, ValueTemplate> fields = fields(template, "a map");
            // A key of a template cannot hold an expression or its brackets, and << would merge.
            if (fields.keySet().stream().noneMatch(key -> key.contains("((") || key.contains("<<"))) {
                Mapping.Builder map = Mapping.builder();
                fields.forEach((key, value) -> map.put(key, node(value)));
                return map.build();
            }
        }
        return Node.of(placeholder(values.value(template).whole().orNull()));
    }

    private static String escaped(String text) {
        return text.replace("((", "\\((");
    }

    private static String placeholder(Cel value) {
        return "(( " + value.code().replaceAll("\n *", " ") + " ))";
    }
}
