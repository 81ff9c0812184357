package dev.pregen.classic.mutate;

import dev.pregen.classic.mutate.AnchorResolver.Reading;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.cluster.schema.ListSchema;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code patchStrategicMerge}: Kyverno's anchors, and then kustomize's merge. */
final class StrategicMerge {
    private static final String DIRECTIVE = "$patch";

    /** kustomize carries the schemas of Kubernetes 1.21, so it replaces these lists whole. */
    private static final Set<String> NEWER_LISTS = Set.of("schedulingGates", "resourceClaims", "matchConditions");

    private final Mapping root;
    private final List<String> path = new ArrayList<>();

    private StrategicMerge(Mapping root) {
        this.root = root;
    }

    /**
     * The patched object.
     *
     * @throws Problem if the patch does not fit the object, or if Kyverno would corrupt the object with it
     */
    static Mapping apply(Mapping object, Mapping patch, Unfilled unfilled) {
        Mapping patched = apply(object, patch, Reading.KYVERNO, unfilled);
        if (AnchorResolver.isAmbiguous(patch) && !patched.equals(apply(object, patch, Reading.INTENDED, unfilled))) {
            throw AnchorResolver.corrupts(
                    patch.at(),
                    "it decides the anchors of a list item once for all elements, and writes a condition that is a map or a list",
                    "use foreach for the elements, and put each condition on a scalar: labels: {(team): \"a*\"}");
        }
        return patched;
    }

    private static Mapping apply(Mapping object, Mapping patch, Reading reading, Unfilled unfilled) {
        Node merged =
                new StrategicMerge(object).merge(object, AnchorResolver.resolve(patch, object, reading, unfilled));
        return merged == null ? Mapping.empty() : merged.mapping();
    }

    /** Null stands for an absent field, on the way in and out. */
    private @Nullable Node merge(@Nullable Node value, Node patch) {
        if (patch instanceof Null) {
            return null;
        }
        boolean absent = value == null || value instanceof Null;
        if (value != null
                && !absent
                && (value instanceof Mapping != patch instanceof Mapping
                        || value instanceof Sequence != patch instanceof Sequence)) {
            throw failure(
                    patch,
                    "is " + value.typeName() + " in the object, and " + patch.typeName() + " in the patch",
                    "give it the same type");
        } else if (patch instanceof Mapping map) {
            return mergeMap(value == null ? Mapping.empty() : value.mapping(), map);
        } else if (patch instanceof Sequence list) {
            return mergeList(value == null ? List.of() : value.list(), list);
        }
        // kustomize keeps the quotes of the value that it overwrites.
        return value instanceof Text && !(patch instanceof Text) ? new Text(patch.toString(), patch.at()) : patch;
    }

    private @Nullable Mapping mergeMap(Mapping map, Mapping patch) {
        String directive = directive(patch);
        if (directive.equals("delete")) {
            return null;
        }
        Mapping merged = directive.equals("replace") ? Mapping.empty() : map;
        for (int i = 0; i < patch.size(); i++) {
            String key = patch.key(i);
            if (!key.equals(DIRECTIVE)) {
                path.add(key);
                Node value = merge(merged.get(key), patch.value(i));
                path.remove(path.size() - 1);
                merged = value == null ? merged.without(key) : merged.with(key, value);
            }
        }
        return merged;
    }

    private String directive(Node patch) {
        String directive = patch.text(DIRECTIVE);
        if (!List.of("", "merge", "replace", "delete").contains(directive)) {
            throw failure(patch, "has an unknown $patch", "use merge, replace or delete");
        }
        return directive;
    }

    private @Nullable Node mergeList(List<Node> elements, Sequence patch) {
        FieldType type = listType();
        if (type == null) {
            return patch;
        }
        List<Node> items = new ArrayList<>();
        String directive = "";
        for (Node item : patch.items()) {
            if (item.mapping().size() == 1 && item.mapping().has(DIRECTIVE)) {
                directive = directive(item);
            } else {
                items.add(item);
            }
        }
        return directive.equals("delete")
                ? null
                : new Sequence(mergeItems(directive.equals("replace") ? List.of() : elements, items, type), patch.at());
    }

    /** The type of the list at the path, if it is merged and not replaced. Only built-in kinds have such lists. */
    private @Nullable FieldType listType() {
        FieldType type =
                FieldType.of(root.text("apiVersion"), root.text("kind")).orElse(null);
        for (int i = 0; i < path.size() && type != null; i++) {
            type = NEWER_LISTS.contains(path.get(i))
                    ? null
                    : type.element().fields().get(path.get(i));
        }
        return type != null && type.asList().patchMerges() ? type : null;
    }

    /** The patch's items come first, each merged with its partner, and the other elements follow. */
    private List<Node> mergeItems(List<Node> elements, List<Node> items, FieldType type) {
        Map<List<Node>, Node> others = new LinkedHashMap<>();
        for (Node element : elements) {
            if (others.put(identity(element, type), element) != null) {
                throw misapplied(element, "the object has two elements with one key in", "use patchesJson6902");
            }
        }
        Map<List<Node>, Node> named = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        for (Node item : items) {
            List<Node> identity = identity(item, type);
            Node earlier = named.putIfAbsent(identity, item);
            if (earlier == null) {
                Node partner = others.remove(identity);
                checkItem(item, partner, type.asList());
                Node result = merge(partner, item);
                if (result != null) {
                    merged.add(result);
                }
            } else if (!earlier.equals(item)) {
                throw misapplied(item, "two items have one key in", "join them, or give each its own rule");
            }
        }
        merged.addAll(others.values());
        return merged;
    }

    private void checkItem(Node item, @Nullable Node partner, ListSchema list) {
        for (String key : keys(list)) {
            boolean needed = key.equals(list.patchMergeKey())
                    || (partner != null && partner.mapping().has(key));
            if (needed && !item.isSet(key)) {
                throw misapplied(item, "an item has no " + key + " in", "add the field \"" + key + "\"");
            }
        }
        if (partner != null && directive(item).equals("replace")) {
            throw misapplied(item, "it ignores an item with $patch: replace in", "use patchesJson6902");
        }
    }

    private static List<String> keys(ListSchema list) {
        if (list.patchMergeKey().isEmpty()) {
            return List.of();
        }
        return list.mapKeys().size() > 1 ? list.mapKeys() : List.of(list.patchMergeKey());
    }

    /** The values of an item's keys, or the item itself in a list of scalars. */
    private static List<Node> identity(Node item, FieldType type) {
        List<Node> values = new ArrayList<>();
        for (String key : keys(type.asList())) {
            FieldType field = type.element().fields().get(key);
            values.add(!item.isSet(key) && field != null ? Node.of(field.defaultText()) : item.find(key));
        }
        return values.isEmpty() ? List.of(item) : values;
    }

    private Problem misapplied(Node item, String cause, String hint) {
        return AnchorResolver.corrupts(item.at(), cause + " " + String.join(".", path), hint);
    }

    private Problem failure(Node patch, String fault, String hint) {
        return new Problem(
                MutationCode.MUTATE_FAILED, patch.at(), Sensitive.mark(String.join(".", path)) + " " + fault, hint);
    }
}
