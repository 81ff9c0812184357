package dev.pregen.cluster.validation;

import dev.pregen.cluster.schema.FieldType;
import dev.pregen.cluster.schema.FieldType.Form;
import dev.pregen.cluster.schema.ListSchema;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a server refuses in a server-side apply, and would take in a create. */
final class ServerSideRules {
    private static final String REFUSES = ", which a server-side apply refuses";

    private ServerSideRules() {}

    static void builtIn(Field object, FieldType type) {
        ownedFields(object);
        walk(object, type);
    }

    /** A create checks the lists of a CRD too, but not those of the metadata. */
    static void custom(Field object) {
        ownedFields(object);
        walk(object.get("metadata"), FieldType.metadata());
    }

    private static void ownedFields(Field object) {
        for (Field field : object.get("metadata").setAmong("uid", "managedFields", "resourceVersion")) {
            boolean plausible =
                    field.key().equals("resourceVersion") && field.node().text().matches("\\d+");
            if (!field.isEmpty() && !plausible) {
                field.refuse("has " + field.path() + REFUSES, "leave it out: the server sets it");
            }
        }
    }

    private static void walk(Field field, FieldType type) {
        if (type.form() == Form.STRUCT && field.node() instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                FieldType known = type.fields().get(map.key(i));
                if (known != null && !map.value(i).isScalar()) {
                    walk(field.get(map.key(i)), known);
                }
            }
        } else if (type.form() == Form.MAP && field.node() instanceof Mapping) {
            field.entries().forEach(entry -> walk(entry, type.element()));
        } else if (type.form() == Form.LIST && field.node() instanceof Sequence) {
            distinctItems(field, type);
            field.items().forEach(item -> walk(item, type.element()));
        } else if (type.form() == Form.BYTES && field.node() instanceof Sequence) {
            field.refuse("has a list in " + field.path() + REFUSES, TypeCheck.BASE64);
        }
    }

    private static void distinctItems(Field list, FieldType type) {
        ListSchema schema = type.asList();
        if (schema.listType().equals("atomic")) {
            return;
        }
        List<String> keys = schema.mapKeys();
        Set<List<Node>> seen = new HashSet<>();
        for (Field item : list.items()) {
            List<Node> identity = keys.isEmpty()
                    ? List.of(item.node())
                    : keys.stream()
                            .map(key -> key(item.node(), key, type.element()))
                            .toList();
            if (!item.isSet()) {
                item.refuse("has a null in " + list.path() + REFUSES, "leave the item out");
            } else if (!keys.isEmpty() && keys.stream().allMatch(key -> lacks(item, key, type.element()))) {
                item.get(keys.get(0)).refuse("a server-side apply tells the items apart by it");
            } else if (!seen.add(identity)) {
                item.refuse(
                        "has a duplicate " + item.path() + item.review().shown(identity.get(0)) + REFUSES,
                        keys.isEmpty()
                                ? "list each value once"
                                : "no two items can have the same " + String.join(" and ", keys));
            }
        }
    }

    /** The published schema gives a required field, and the name of a local reference, an empty default. */
    private static boolean lacks(Field item, String key, FieldType type) {
        return item.node() instanceof Mapping map
                && !map.has(key)
                && !type.required().contains(key)
                && !type.name().endsWith(".LocalObjectReference");
    }

    private static Node key(Node item, String key, FieldType type) {
        return item.isSet(key)
                ? item.find(key)
                : Node.of(type.fields().getOrDefault(key, type).defaultText());
    }

    /** Only the CRD tells a null that means something, as among Helm's values, from one that a server refuses. */
    static void withoutCrd(Field field) {
        if (field.node() instanceof Null) {
            field.review()
                    .add(
                            field,
                            TargetCode.CRD_RULE_SKIPPED,
                            "has a null in " + field.path()
                                    + ", which a server-side apply refuses unless the CRD allows it",
                            "add the CRD to the context, so that pregen can leave such a null out");
        } else if (!field.node().isScalar()) {
            field.items().forEach(ServerSideRules::withoutCrd);
            for (String key : field.node().mapping().keys()) {
                if (!field.isRoot() || !List.of("metadata", "status").contains(key)) {
                    withoutCrd(field.isRoot() ? field.get(key) : field.entry(key));
                }
            }
        }
    }
}
