package dev.pregen.krm;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** Opens the documents that hold several objects: a List, a NamespaceList or a plain array. */
public final class ObjectLists {
    private ObjectLists() {}

    /** The objects in an array or a List, at any depth; or else the node itself. */
    public static List<Node> opened(Node node) {
        if (!isCollection(node)) {
            return List.of(node);
        }
        List<Node> objects = new ArrayList<>();
        node.list().forEach(item -> objects.addAll(opened(item)));
        node.list("items").forEach(item -> objects.addAll(opened(typed(item, node))));
        return objects;
    }

    public static boolean isCollection(Node node) {
        return node instanceof Sequence || isList(node);
    }

    public static boolean isList(Node node) {
        return node.text("kind").endsWith("List")
                && node.mapping().has("items")
                && (node.find("items") instanceof Sequence || !node.isSet("items"))
                && (node.text("kind").equals("List")
                        || node.text("metadata", "name").isEmpty());
    }

    /** The API server leaves the kind out of the items of a NamespaceList. */
    private static Node typed(Node item, Node list) {
        String kind = list.text("kind").substring(0, list.text("kind").length() - "List".length());
        if (!(item instanceof Mapping map) || map.has("kind") || kind.isEmpty() || kind.equals("Resource")) {
            return item;
        }
        return Mapping.builder()
                .put("apiVersion", list.find("apiVersion"))
                .put("kind", kind)
                .putAll(map)
                .build(map.at());
    }
}
