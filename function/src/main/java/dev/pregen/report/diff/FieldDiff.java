package dev.pregen.report.diff;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One place where two objects differ.
 *
 * @param path keys as {@link Text}, and list indexes as {@link Int}
 * @param before none if the field is added
 * @param after none if the field is removed
 */
record FieldDiff(
        List<Node> path, @Nullable Node before, @Nullable Node after) {
    /** A map that only one side has is taken apart, so that each delta is about one field or one list item. */
    static List<FieldDiff> between(Mapping before, Mapping after) {
        List<FieldDiff> deltas = new ArrayList<>();
        compareMaps(List.of(), before, after, deltas);
        return deltas;
    }

    private static void compare(List<Node> path, @Nullable Node before, @Nullable Node after, List<FieldDiff> deltas) {
        if (Objects.equals(before, after)) {
            return;
        }
        if (before instanceof Mapping old && after instanceof Mapping now) {
            compareMaps(path, old, now, deltas);
        } else if (before == null && after instanceof Mapping now && !now.isEmpty()) {
            compareMaps(path, Mapping.empty(), now, deltas);
        } else if (after == null && before instanceof Mapping old && !old.isEmpty()) {
            compareMaps(path, old, Mapping.empty(), deltas);
        } else if (before instanceof Sequence old && after instanceof Sequence now) {
            compareLists(path, old.items(), now.items(), deltas);
        } else {
            deltas.add(new FieldDiff(path, before, after));
        }
    }

    private static void compareMaps(List<Node> path, Mapping before, Mapping after, List<FieldDiff> deltas) {
        Set<String> keys = new TreeSet<>(before.keys());
        keys.addAll(after.keys());
        for (String key : keys) {
            compare(then(path, Node.of(key)), before.get(key), after.get(key), deltas);
        }
    }

    /** The lists' common end is set aside, so that an inserted item does not shift all that follow it. */
    private static void compareLists(List<Node> path, List<Node> before, List<Node> after, List<FieldDiff> deltas) {
        int oldEnd = before.size();
        int newEnd = after.size();
        while (oldEnd > 0 && newEnd > 0 && before.get(oldEnd - 1).equals(after.get(newEnd - 1))) {
            oldEnd--;
            newEnd--;
        }
        for (int i = 0; i < Math.max(oldEnd, newEnd); i++) {
            if (i < oldEnd && i < newEnd) {
                compare(then(path, Node.of(i)), before.get(i), after.get(i), deltas);
            } else {
                deltas.add(new FieldDiff(
                        then(path, Node.of(i)), i < oldEnd ? before.get(i) : null, i < newEnd ? after.get(i) : null));
            }
        }
    }

    private static List<Node> then(List<Node> path, Node step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }

    /** The key at a depth, or "". */
    String key(int depth) {
        return depth < path.size() ? path.get(depth).text() : "";
    }
}
