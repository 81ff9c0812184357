package dev.pregen.cel.mutate;

import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Merges an apply configuration into an object, as server-side apply does.
 *
 * @param replacesAtomics whether an atomic list or map may be replaced: {@code useServerSideApply}
 * @param at the expression that gives the configuration
 */
record ApplyMerge(CrdSchemas crds, boolean replacesAtomics, Position at) {
    /** @throws Problem if the configuration does not fit the object's schema */
    Mapping apply(Mapping object, Mapping configuration) {
        ApplySchema schema = ApplySchema.of(object.text("apiVersion"), object.text("kind"), crds);
        return merge(object, configuration, schema, "").mapping();
    }

    private Node merge(Node value, Node patch, ApplySchema schema, String path) {
        if (patch instanceof Null) {
            throw failure(path, "is null", "an ApplyConfiguration cannot remove a field: use a JSONPatch");
        } else if (!schema.types().isEmpty() && !schema.types().contains(patch.typeName())) {
            throw failure(path, "is " + patch.typeName(), "give " + String.join(" or ", schema.types()));
        } else if (patch instanceof Mapping map) {
            return schema.isAtomicMap() ? replace(patch, path) : mergeMap(value.mapping(), map, schema, path);
        } else if (patch instanceof Sequence list) {
            return switch (schema.listType()) {
                case "atomic" -> replace(patch, path);
                case "" ->
                    throw new Problem(
                            MutationCode.MUTATE_NOT_RUN,
                            at,
                            "only the kind's CRD tells how the list " + Sensitive.mark(path) + " is merged",
                            "pass the CRD as context");
                default -> Sequence.of(mergeList(value.list(), list.items(), schema, path));
            };
        }
        return patch;
    }

    private Node replace(Node patch, String path) {
        if (!replacesAtomics) {
            throw failure(path, "is atomic", "an ApplyConfiguration cannot set such a field: use a JSONPatch");
        }
        return patch;
    }

    private Mapping mergeMap(Mapping map, Mapping patch, ApplySchema schema, String path) {
        Mapping merged = map;
        for (int i = 0; i < patch.size(); i++) {
            String key = patch.key(i);
            String below = path.isEmpty() ? key : path + "." + key;
            ApplySchema field = schema.field(key)
                    .orElseThrow(() -> failure(below, "is not a field of this kind", "check its spelling"));
            merged = merged.with(key, merge(map.find(key), patch.value(i), field, below));
        }
        return merged;
    }

    /**
     * Shared elements take the patch's order, and the object's other elements keep their place. A new item goes just
     * before the next shared one in the patch, or last.
     */
    private List<Node> mergeList(List<Node> elements, List<Node> items, ApplySchema schema, String path) {
        Map<List<Node>, Node> present = new HashMap<>();
        elements.forEach(element -> present.putIfAbsent(identity(element, schema), element));
        Map<List<Node>, Node> patched = new LinkedHashMap<>();
        for (Node item : items) {
            List<Node> identity = identity(item, schema);
            Node merged = merge(present.getOrDefault(identity, Null.NULL), item, schema.item(), path);
            if (identity.contains(Null.NULL) || patched.put(identity, merged) != null) {
                throw failure(
                        path,
                        "has an item whose key is missing or repeated",
                        "give each item its own "
                                + (schema.listKeys().isEmpty() ? "value" : String.join(" and ", schema.listKeys())));
            }
        }
        Deque<List<Node>> waiting = new ArrayDeque<>(patched.keySet());
        Deque<List<Node>> shared = new ArrayDeque<>(waiting);
        shared.removeIf(identity -> !present.containsKey(identity));
        List<Node> merged = new ArrayList<>();
        for (Node element : elements) {
            List<Node> identity = identity(element, schema);
            if (!patched.containsKey(identity)) {
                merged.add(element);
            } else if (identity.equals(shared.peek())) {
                shared.remove();
                List<Node> next;
                do {
                    next = waiting.remove();
                    merged.add(patched.get(next));
                } while (!next.equals(identity));
            }
        }
        waiting.forEach(identity -> merged.add(patched.get(identity)));
        return merged;
    }

    private static List<Node> identity(Node item, ApplySchema list) {
        List<Node> values = new ArrayList<>();
        for (String key : list.listKeys()) {
            values.add(
                    item.isSet(key)
                            ? item.find(key)
                            : list.item().field(key).map(ApplySchema::preset).orElse(Null.NULL));
        }
        return values.isEmpty() ? List.of(item) : values;
    }

    private Problem failure(String path, String fault, String hint) {
        return new Problem(MutationCode.MUTATE_FAILED, at, Sensitive.mark(path) + " " + fault, hint);
    }
}
