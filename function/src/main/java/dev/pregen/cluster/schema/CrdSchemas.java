package dev.pregen.cluster.schema;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The CRDs among the inputs, by the kind that each defines. */
public final class CrdSchemas {
    private static final GroupKind CRD = new GroupKind("apiextensions.k8s.io", "CustomResourceDefinition");

    private final Map<GroupKind, Resource> definitions = new HashMap<>();

    /** Of two CRDs for one kind the first counts. */
    public CrdSchemas(List<Resource> resources) {
        for (Resource resource : resources) {
            if (resource.type().equals(CRD)) {
                Mapping spec = resource.body().mapping("spec");
                definitions.putIfAbsent(new GroupKind(spec.text("group"), spec.text("names", "kind")), resource);
            }
        }
    }

    public Set<GroupKind> kinds() {
        return Collections.unmodifiableSet(definitions.keySet());
    }

    public Optional<Resource> definition(GroupKind type) {
        return Optional.ofNullable(definitions.get(type));
    }

    /** The entry of a CRD's {@code spec.versions}, served or not. */
    public Optional<Mapping> version(String apiVersion, String kind) {
        return definition(GroupKind.of(apiVersion, kind)).stream()
                .flatMap(definition -> definition.body().list("spec", "versions").stream())
                .filter(version -> version.text("name").equals(GroupKind.version(apiVersion)))
                .map(Node::mapping)
                .findFirst();
    }

    /** The {@code openAPIV3Schema} of a kind. */
    public Optional<Mapping> schema(String apiVersion, String kind) {
        Optional<Mapping> version = version(apiVersion, kind);
        return version.isPresent() && version.get().find("schema", "openAPIV3Schema") instanceof Mapping schema
                ? Optional.of(schema)
                : Optional.empty();
    }

    /** The schema of one key of an object, or an empty one. */
    public static Mapping field(Mapping schema, String key) {
        return schema.find("properties", key) instanceof Mapping property
                ? property
                : schema.mapping("additionalProperties");
    }

    /** A value as the server reads it: with the schema's defaults, and without the nulls that it does not allow. */
    public static Node withDefaults(Node value, Mapping schema) {
        Node own = withOwnDefaults(value, schema);
        if (own instanceof Sequence list && schema.has("items")) {
            return list.map(item -> withDefaults(item, schema.mapping("items")));
        } else if (own instanceof Mapping map && !schema.isEmpty()) {
            return map.map((key, child) -> withDefaults(child, field(schema, key)));
        }
        return own;
    }

    /** As {@link #withDefaults}, one level deep. */
    public static Node withOwnDefaults(Node value, Mapping schema) {
        Node given = isDropped(value, schema) ? schema.find("default") : value;
        if (!(given instanceof Mapping map)) {
            return given instanceof Null ? value : given;
        }
        Mapping filled = map;
        for (int i = 0; i < map.size(); i++) {
            if (map.value(i) instanceof Null) {
                Mapping field = field(schema, map.key(i));
                if (isDropped(map.value(i), field)) {
                    filled = field.has("default")
                            ? filled.with(map.key(i), field.find("default"))
                            : filled.without(map.key(i));
                }
            }
        }
        Mapping properties = schema.mapping("properties");
        for (int i = 0; i < properties.size(); i++) {
            Node preset = properties.value(i).find("default");
            if (!(preset instanceof Null) && !filled.has(properties.key(i))) {
                filled = filled.with(properties.key(i), preset);
            }
        }
        return filled;
    }

    /** A value without the keys whose null a create would drop, or replace by a default. */
    public static Node withoutNulls(Node value, Mapping schema) {
        if (value instanceof Sequence list && schema.has("items")) {
            return list.map(item -> withoutNulls(item, schema.mapping("items")));
        } else if (value instanceof Mapping map && !schema.isEmpty()) {
            return map.without(key -> isDropped(map.find(key), field(schema, key)))
                    .map((key, child) -> withoutNulls(child, field(schema, key)));
        }
        return value;
    }

    private static boolean isDropped(Node value, Mapping schema) {
        return value instanceof Null && !schema.isEmpty() && !schema.isTrue("nullable");
    }
}
