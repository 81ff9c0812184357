package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks a custom resource against the schema of its CRD. */
final class CrdCheck {
    private static final List<String> OBJECT_FIELDS = List.of("apiVersion", "kind", "metadata");
    private static final String PRESERVES = "x-kubernetes-preserve-unknown-fields";

    private final Supplier<CrdRules> engine;
    private final FieldType metadata = FieldType.metadata();
    private @Nullable CrdRules rules;

    CrdCheck(Supplier<CrdRules> engine) {
        this.engine = engine;
    }

    /** @param version the entry of the CRD's {@code spec.versions} */
    void object(Field object, Mapping version) {
        Mapping schema = version.mapping("schema", "openAPIV3Schema");
        if (schema.isEmpty()) {
            return;
        }
        if (version.find("subresources", "status") instanceof Mapping) {
            // The server drops such a status before it validates.
            schema = schema.with("properties", schema.mapping("properties").without("status"));
            object = object.holding(object.node().mapping().without("status"));
        }
        check(object, schema.with("x-kubernetes-embedded-resource", Bool.TRUE), false);
    }

    /** @param preserved whether a list above keeps the unknown fields of its items */
    private void check(Field written, Mapping schema, boolean preserved) {
        if (written.isUndecided()) {
            return;
        }
        Field field = written.holding(CrdSchemas.withOwnDefaults(written.node(), schema));
        Review review = field.review();
        int errors = review.errors();
        // The server lets any list pass for a string that has a format.
        if ((field.node() instanceof Sequence
                        && schema.has("format")
                        && schema.text("type").equals("string"))
                || !ValueCheck.fitsType(field, schema)) {
            return;
        }
        boolean keeps = preserved || schema.isTrue(PRESERVES);
        if (field.node() instanceof Mapping) {
            fields(field, schema, keeps);
        } else if (schema.has("items")) {
            for (Field item : field.items()) {
                check(item, schema.mapping("items"), keeps);
            }
        }
        if (review.errors() == errors && field.isSet()) {
            ValueCheck.limits(field, schema);
            if (review.errors() == errors && judgesWhole(schema) && !review.holdsUndecided(field.node())) {
                whole(field.holding(pruned(CrdSchemas.withDefaults(field.node(), schema), schema, keeps)), schema);
            }
        }
    }

    private void fields(Field object, Mapping schema, boolean keeps) {
        Mapping properties = schema.mapping("properties");
        boolean resource = schema.isTrue("x-kubernetes-embedded-resource");
        for (Field entry : object.entries()) {
            String key = entry.key();
            boolean builtIn = resource && OBJECT_FIELDS.contains(key);
            if (resource && key.equals("metadata")) {
                TypeCheck.FULL.check(object.get(key), metadata);
                ValueCheck.nested(object.get(key), properties.mapping(key));
            } else if (properties.get(key) instanceof Mapping property) {
                check(object.get(key), property, false);
            } else if (!builtIn && schema.get("additionalProperties") instanceof Mapping value) {
                check(entry, value, false);
            } else if (!builtIn && !keeps && !schema.isTrue("additionalProperties")) {
                List<String> known = new ArrayList<>(properties.keys());
                known.addAll(resource ? OBJECT_FIELDS : List.of());
                object.review().unknownField(object, key, known, below(key, properties));
            }
        }
        if (resource) {
            object.get("apiVersion").require("an embedded object needs it");
            object.get("kind").require("an embedded object needs it");
        }
    }

    private static String below(String name, Mapping properties) {
        return properties.keys().stream()
                .filter(key -> properties.mapping(key, "properties").has(name))
                .findFirst()
                .map(key -> "under " + key)
                .orElse("");
    }

    private static boolean judgesWhole(Mapping schema) {
        return schema.has("x-kubernetes-validations")
                || schema.has("x-kubernetes-list-type")
                || ValueCheck.comparesWhole(schema);
    }

    /** The checks that see a value as it is stored, to its full depth. */
    private void whole(Field field, Mapping schema) {
        int errors = field.review().errors();
        ValueCheck.whole(field, schema);
        distinctItems(field, schema);
        if (field.review().errors() > errors) {
            return;
        }
        for (Node rule : schema.list("x-kubernetes-validations")) {
            rules = rules == null ? engine.get() : rules;
            CrdRules.Answer answer = rules.judge(rule.mapping(), schema, field.node());
            String place = field.path().isEmpty() ? "" : " in " + field.path();
            if (answer instanceof CrdRules.Broken broken) {
                blamed(field, rule.text("fieldPath"))
                        .refuse(
                                "breaks a rule of its CRD" + place + ": " + broken.reason(),
                                "the rule is at " + rule.find("rule").at());
            } else if (answer instanceof CrdRules.Unsupported unsupported) {
                field.review()
                        .add(
                                field,
                                TargetCode.CRD_RULE_SKIPPED,
                                "was not checked by the rule at "
                                        + rule.find("rule").at() + ": " + Sensitive.mark(unsupported.reason()),
                                "");
            }
        }
    }

    private static Field blamed(Field field, String fieldPath) {
        Field blamed = field;
        for (String key : fieldPath.split("\\.", -1)) {
            blamed = blamed.has(key) ? blamed.get(key) : blamed;
        }
        return blamed;
    }

    private static void distinctItems(Field list, Mapping schema) {
        String type = schema.text("x-kubernetes-list-type");
        List<String> keys = schema.texts("x-kubernetes-list-map-keys");
        Set<Object> seen = new HashSet<>();
        for (Field item : list.items()) {
            if (type.equals("set")) {
                item.unique(seen, item.node(), "list each value once");
            } else if (type.equals("map")) {
                item.unique(
                        seen,
                        keys.stream().map(item.node()::find).toList(),
                        "no two items can have the same " + String.join(" and ", keys));
            }
        }
    }

    /** Without the unknown fields, which the server drops. */
    private static Node pruned(Node value, Mapping schema, boolean preserved) {
        boolean keeps = preserved || schema.isTrue(PRESERVES) || schema.isTrue("additionalProperties");
        if (value instanceof Sequence list) {
            return list.map(item -> pruned(item, schema.mapping("items"), keeps));
        } else if (value instanceof Mapping map) {
            Mapping.Builder kept = Mapping.builder();
            map.forEach((key, child) -> {
                Mapping field = CrdSchemas.field(schema, key);
                if (schema.isTrue("x-kubernetes-embedded-resource") && OBJECT_FIELDS.contains(key)) {
                    kept.put(key, child);
                } else if (!field.isEmpty() || keeps) {
                    kept.put(key, field.isEmpty() ? child : pruned(child, field, false));
                }
            });
            return kept.build(map.at());
        }
        return value;
    }
}
