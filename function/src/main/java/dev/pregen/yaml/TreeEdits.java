package dev.pregen.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;

/** Edits at a path such as {@code spec.ports[]}, where {@code []} is every item of a list. */
public final class TreeEdits {
    private TreeEdits() {}

    /** Edits the maps that exist at a path. A step with a {@code !} after it is created if it is absent. */
    public static Mapping edit(Mapping root, String path, UnaryOperator<Mapping> change) {
        if (path.isEmpty()) {
            return change.apply(root);
        }
        int dot = path.indexOf('.');
        String step = dot < 0 ? path : path.substring(0, dot);
        String rest = dot < 0 ? "" : path.substring(dot + 1);
        String key = step.replace("[]", "").replace("!", "");
        Node child = root.get(key);
        if (child instanceof Sequence list) {
            return root.with(
                    key,
                    Sequence.of(list.items(), item -> item instanceof Mapping map ? edit(map, rest, change) : item));
        }
        return child instanceof Mapping || (child == null && step.endsWith("!"))
                ? root.with(key, edit(root.mapping(key), rest, change))
                : root;
    }

    /** The map with each of the defaults that it has no value for. */
    public static Mapping fill(Mapping map, Mapping defaults) {
        Mapping filled = map;
        for (int i = 0; i < defaults.size(); i++) {
            if (!map.has(defaults.key(i))) {
                filled = filled.with(defaults.key(i), defaults.value(i));
            }
        }
        return filled;
    }

    /** The tree less the entries that fit, at any depth. Whatever holds none stays the same instance. */
    public static Node without(Node node, BiPredicate<String, Node> dropped) {
        if (node instanceof Mapping map) {
            Mapping kept = map.without(key -> dropped.test(key, map.find(key)));
            for (int i = 0; i < kept.size(); i++) {
                Node value = without(kept.value(i), dropped);
                kept = isSame(value, kept.value(i)) ? kept : kept.with(kept.key(i), value);
            }
            return kept;
        } else if (node instanceof Sequence list) {
            List<Node> items = new ArrayList<>();
            boolean same = true;
            for (Node item : list.items()) {
                items.add(without(item, dropped));
                same &= isSame(item, items.get(items.size() - 1));
            }
            return same ? list : new Sequence(items, list.at());
        }
        return node;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Node a, Node b) {
        return a == b;
    }

    /** Drops fields at every depth, the innermost first. */
    public static Node prune(Node node, BiPredicate<String, Node> dropped) {
        if (node instanceof Sequence list) {
            return Sequence.of(list.items(), item -> prune(item, dropped));
        } else if (node instanceof Mapping map) {
            Mapping.Builder kept = Mapping.builder();
            map.forEach((key, value) -> {
                Node pruned = prune(value, dropped);
                if (!dropped.test(key, pruned)) {
                    kept.put(key, pruned);
                }
            });
            return kept.build();
        }
        return node;
    }
}
