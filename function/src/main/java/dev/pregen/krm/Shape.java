package dev.pregen.krm;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The fields and types that a document may have, as a CRD's schema would give them. Once a document has passed
 * {@link #check}, it can be read with the lenient accessors of {@link Node}. Null fits any shape: it means absent.
 */
public interface Shape {
    Shape ANY = new Typed("");
    Shape TEXT = new Typed("a string");
    Shape BOOLEAN = new Typed("a boolean");
    Shape NUMBER = new Typed("a number");
    Shape ANY_MAP = new Typed("a map");
    Shape TEXTS = listOf(TEXT);
    Shape TEXT_MAP = mapOf(TEXT);

    /** Reports every unknown field and every value of a wrong type. The path names the node in messages. */
    void check(Node node, String path, Consumer<Diagnostic> problems);

    /** Throws a {@link Problem} with all that {@link #check} finds. */
    static void require(Shape shape, Node node, String path) {
        List<Diagnostic> problems = new ArrayList<>();
        shape.check(node, path, problems::add);
        Problem.throwIfAnyError(problems);
    }

    /** A map with no fields yet. */
    static Fields fields() {
        return new Fields(Map.of());
    }

    static Shape listOf(Shape item) {
        return new ListOf(item);
    }

    static Shape mapOf(Shape value) {
        return new MapOf(value);
    }

    static Shape oneOf(String... words) {
        return new OneOf(List.of(words));
    }

    private static void expect(String type, Node node, String path, Consumer<Diagnostic> problems) {
        if (!(node instanceof Null) && !node.typeName().equals(type)) {
            boolean scalar = node.isScalar();
            String hint = "";
            if (scalar && type.equals("a string")) {
                hint = "put it in quotes";
            } else if (node instanceof Text && (type.equals("a boolean") || type.equals("a number"))) {
                hint = "write " + (type.equals("a boolean") ? "true or false" : "a number") + ", without quotes";
            } else if (type.equals("a list")) {
                hint = "write each item after a dash, or the list in [brackets]";
            }
            problems.accept(Diagnostic.of(
                    InputCode.INVALID_VALUE,
                    node.at(),
                    path + " must be " + type + ", but is " + node.typeName(),
                    hint));
        }
    }

    /** Any value of one type; "" is any type. */
    record Typed(String type) implements Shape {
        @Override
        public void check(Node node, String path, Consumer<Diagnostic> problems) {
            if (!type.isEmpty()) {
                expect(type, node, path, problems);
            }
        }
    }

    /** One of a few strings. */
    record OneOf(List<String> words) implements Shape {
        @Override
        public void check(Node node, String path, Consumer<Diagnostic> problems) {
            expect("a string", node, path, problems);
            if (node instanceof Text text && !words.contains(text.value())) {
                problems.accept(Diagnostic.of(
                        InputCode.INVALID_VALUE,
                        node.at(),
                        path + " cannot be " + text,
                        Spelling.hint(text.value(), words)));
            }
        }
    }

    /** A list whose items have one shape. */
    record ListOf(Shape item) implements Shape {
        @Override
        public void check(Node node, String path, Consumer<Diagnostic> problems) {
            expect("a list", node, path, problems);
            List<Node> items = node.list();
            for (int i = 0; i < items.size(); i++) {
                if (items.get(i) instanceof Null empty) {
                    problems.accept(Diagnostic.of(
                            InputCode.INVALID_VALUE, empty.at(), path + "[" + i + "] is empty", "remove the item"));
                }
                item.check(items.get(i), path + "[" + i + "]", problems);
            }
        }
    }

    /** A map with any keys, whose values have one shape. */
    record MapOf(Shape value) implements Shape {
        @Override
        public void check(Node node, String path, Consumer<Diagnostic> problems) {
            expect("a map", node, path, problems);
            node.mapping().forEach((key, entry) -> value.check(entry, path + "." + key, problems));
        }
    }

    /** A map with known keys. */
    record Fields(Map<String, Shape> known) implements Shape {
        /** These fields, and more that have one shape. */
        public Fields with(Shape shape, String... names) {
            Map<String, Shape> all = new HashMap<>(known);
            for (String name : names) {
                all.put(name, shape);
            }
            return new Fields(Collections.unmodifiableMap(all));
        }

        @Override
        public void check(Node node, String path, Consumer<Diagnostic> problems) {
            expect("a map", node, path, problems);
            node.mapping().forEach((key, value) -> {
                Shape shape = known.get(key);
                if (shape != null) {
                    shape.check(value, path.isEmpty() ? key : path + "." + key, problems);
                } else {
                    problems.accept(Diagnostic.of(
                            InputCode.UNKNOWN_FIELD,
                            value.at(),
                            "unknown field \"" + key + "\"" + (path.isEmpty() ? "" : " in " + path),
                            Spelling.hint(key, known.keySet())));
                }
            });
        }
    }
}
