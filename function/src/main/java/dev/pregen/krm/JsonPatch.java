package dev.pregen.krm;

import com.google.common.primitives.Ints;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** RFC 6902, with the departures of the Go library that Kyverno and Kubernetes use. Negative indexes count from the end. */
public final class JsonPatch {
    /** A list that is created for an index is padded up to it. */
    private static final int LONGEST_PADDING = 1000;

    /** A copy shares its nodes, so a few of them could make a tree too large to walk. */
    private static final int LARGEST_COPY = 100_000;

    private final Flavor flavor;
    private final Node operation;
    private final Position at;

    /** The two dialects use different versions and settings of that library. */
    public enum Flavor {
        /** {@code add} creates missing parents, {@code remove} passes over a missing field, and a failed test is an error. */
        CLASSIC,
        /** {@code replace} adds a missing key, and a failed test cancels the patch. */
        CEL
    }

    private JsonPatch(Flavor flavor, Node operation, Position at) {
        this.flavor = flavor;
        this.operation = operation;
        this.at = at;
    }

    /**
     * The patched object.
     *
     * @throws Problem at the given position, if an operation cannot be applied
     */
    public static Mapping apply(Mapping object, List<Node> operations, Flavor flavor, Position at) {
        Node patched = object;
        for (Node operation : operations) {
            JsonPatch step = new JsonPatch(flavor, operation, at);
            if (!operation.text("op").equals("test")) {
                patched = step.applyTo(patched);
            } else if (!step.holdsFor(patched)) {
                if (flavor == Flavor.CEL) {
                    return object;
                }
                throw step.failure("the value is another one", "to skip the patch instead, use a precondition");
            }
        }
        return patched.mapping();
    }

    private boolean holdsFor(Node root) {
        List<String> path = pointer("path");
        Node found = find(root, path);
        if (found == null && !(find(root, path.subList(0, path.size() - 1)) instanceof Mapping)) {
            throw missing();
        }
        return operation.find("value").equals(found == null ? Null.NULL : found);
    }

    private Node applyTo(Node root) {
        List<String> path = pointer("path");
        return switch (operation.text("op")) {
            case "add" -> add(root, path, operation.find("value"), flavor == Flavor.CLASSIC);
            case "remove" -> flavor == Flavor.CLASSIC && isAbsent(root, path) ? root : remove(root, path);
            case "replace" -> edit(root, path, false, parent -> replace(parent, last(path), operation.find("value")));
            case "move" -> add(remove(root, pointer("from")), path, source(root), false);
            case "copy" -> {
                if (size(source(root)) > LARGEST_COPY) {
                    throw failure("the value is too large", "copy less");
                }
                yield add(root, path, source(root), false);
            }
            default -> throw failure("there is no such op", "use add, remove, replace, move, copy or test");
        };
    }

    /** A step into a list that is no number is an error, and not an absent element. */
    private static boolean isAbsent(Node root, List<String> path) {
        return find(root, path) == null
                && (Ints.tryParse(last(path)) != null
                        || !(find(root, path.subList(0, path.size() - 1)) instanceof Sequence));
    }

    private List<String> pointer(String field) {
        String[] steps = operation.text(field).split("/", -1);
        if (steps.length < 2 || !steps[0].isEmpty() || steps.length > Yaml.MAX_DEPTH) {
            throw failure(field + " is not a JSON pointer to a field", "write it like /metadata/labels/team");
        }
        return Stream.of(steps)
                .skip(1)
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList();
    }

    private Node source(Node root) {
        Node value = find(root, pointer("from"));
        if (value == null) {
            throw missing();
        }
        return value;
    }

    private static long size(Node node) {
        return 1 + node.children().stream().mapToLong(JsonPatch::size).sum();
    }

    private static @Nullable Node find(Node root, List<String> path) {
        Node node = root;
        for (int i = 0; i < path.size() && node != null; i++) {
            node = child(node, path.get(i));
        }
        return node;
    }

    private static @Nullable Node child(Node parent, String step) {
        if (parent instanceof Mapping map) {
            return map.get(step);
        }
        int index = index(step, parent.list().size());
        return index < 0 ? null : parent.list().get(index);
    }

    /** The place that a step names among so many, or -1. */
    private static int index(String step, int places) {
        Integer index = Ints.tryParse(step);
        return index == null || index >= places || index < -places ? -1 : Math.floorMod(index, places);
    }

    private static String last(List<String> path) {
        return path.get(path.size() - 1);
    }

    /** Changes the map or list that holds the last step of a path. */
    private Node edit(Node node, List<String> path, boolean createsParents, UnaryOperator<Node> change) {
        if (node.isScalar()) {
            throw missing();
        } else if (path.size() == 1) {
            return change.apply(node);
        }
        List<String> rest = path.subList(1, path.size());
        Node child = child(node, path.get(0));
        // The library creates a parent under its escaped name, and then does not find it.
        boolean creates =
                createsParents && !path.get(0).contains("/") && !path.get(0).contains("~");
        if (creates && (child == null || child instanceof Null)) {
            return insert(node, path.get(0), edit(containerFor(rest.get(0)), rest, true, change));
        } else if (child == null) {
            throw missing();
        }
        return replace(node, path.get(0), edit(child, rest, createsParents, change));
    }

    private static Node containerFor(String step) {
        Integer index = step.equals("-") ? Integer.valueOf(0) : Ints.tryParse(step);
        return index == null
                ? Mapping.empty()
                : Sequence.of(Collections.nCopies(Ints.constrainToRange(index, 0, LONGEST_PADDING), Null.NULL));
    }

    private Node add(Node root, List<String> path, Node value, boolean createsParents) {
        return edit(root, path, createsParents, parent -> insert(parent, last(path), value));
    }

    private Node insert(Node parent, String step, Node value) {
        if (parent instanceof Mapping map) {
            return map.with(step, value);
        }
        List<Node> items = new ArrayList<>(parent.list());
        items.add(step.equals("-") ? items.size() : existing(step, items.size() + 1), value);
        return new Sequence(items, parent.at());
    }

    private Node replace(Node parent, String step, Node value) {
        if (parent instanceof Mapping map) {
            if (flavor == Flavor.CLASSIC && !map.has(step)) {
                throw missing();
            }
            return map.with(step, value);
        }
        List<Node> items = new ArrayList<>(parent.list());
        items.set(existing(step, items.size()), value);
        return new Sequence(items, parent.at());
    }

    private Node remove(Node root, List<String> path) {
        return edit(root, path, false, parent -> {
            if (parent instanceof Mapping map && map.has(last(path))) {
                return map.without(last(path));
            }
            List<Node> items = new ArrayList<>(parent.list());
            items.remove(existing(last(path), items.size()));
            return new Sequence(items, parent.at());
        });
    }

    private int existing(String step, int places) {
        int index = index(step, places);
        if (index < 0) {
            throw missing();
        }
        return index;
    }

    private Problem missing() {
        return failure(
                "the object has no such place",
                "test for the field first, or add its parent; in a path, a / within a key is written ~1");
    }

    private Problem failure(String reason, String hint) {
        String from = operation.text("from").isEmpty() ? "" : " from " + operation.text("from");
        String named = Sensitive.mark(operation.text("op") + " " + operation.text("path") + from);
        return new Problem(MutationCode.MUTATE_FAILED, at, "cannot " + named + ": " + reason, hint);
    }
}
