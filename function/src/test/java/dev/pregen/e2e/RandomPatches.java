package dev.pregen.e2e;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes Pods and patches from few names and values, so that they often meet. */
final class RandomPatches {
    private static final List<String> NAMES = List.of("a", "b", "c", "d");
    private static final List<String> PATTERNS = List.of(
            "*", "?*", "a*", "!a*", "a* | b*", "!a & !b", "a", "true", ">1", "<=80", "1-100", "1!-100", ">=1Gi",
            "<500Mi");

    private final Random random;

    RandomPatches(long seed) {
        this.random = new Random(seed);
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean chance(double odds) {
        return random.nextDouble() < odds;
    }

    private Mapping maybe(Mapping map, double odds, String key, Supplier<Node> value) {
        return chance(odds) ? map.with(key, value.get()) : map;
    }

    /** A list with an item for each of up to three distinct names. */
    private Sequence some(Function<String, Node> item) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        return Sequence.of(
                names.subList(0, 1 + random.nextInt(3)).stream().map(item).toList());
    }

    private Node word() {
        return Node.of(any("a", "ab", "b", "c1", "5"));
    }

    private Mapping words() {
        Mapping.Builder map = Mapping.builder();
        some(Node::of).items().forEach(key -> map.put(key.text().equals("d") ? "x.io/d" : key.text(), word()));
        return map.build();
    }

    private Mapping named(String name) {
        return Mapping.empty().with("name", name);
    }

    private Mapping container(String name, double odds) {
        Mapping container = maybe(named(name), 2 * odds, "image", this::word);
        container = maybe(container, odds, "tty", () -> Node.of(chance(0.5)));
        container = maybe(container, odds / 2, "args", () -> some(Node::of));
        container = maybe(container, odds, "env", () -> some(each -> named(each).with("value", word())));
        container = maybe(
                container,
                odds / 2,
                "volumeMounts",
                () -> some(each -> named(pick(NAMES)).with("mountPath", "/" + each)));
        container = maybe(
                container,
                odds / 2,
                "ports",
                () -> some(each -> Mapping.empty()
                        .with("containerPort", Node.of(80 + NAMES.indexOf(each)))
                        .with("protocol", any("TCP", "TCP", "UDP"))));
        return maybe(
                container,
                odds,
                "resources",
                () -> Mapping.empty()
                        .with("limits", Mapping.empty().with(any("memory", "cpu"), any("256Mi", "1Gi", "2"))));
    }

    private Mapping content(double odds) {
        Mapping metadata = maybe(maybe(Mapping.empty(), odds, "labels", this::words), odds, "annotations", this::words);
        Mapping spec = maybe(Mapping.empty(), 2 * odds, "containers", () -> some(name -> container(name, odds)));
        spec = maybe(spec, odds, "hostname", this::word);
        spec = maybe(spec, odds, "priority", () -> Node.of(any(0, 1, 80, 500)));
        spec = maybe(spec, odds / 2, "nodeSelector", this::words);
        spec = maybe(
                spec, odds / 2, "tolerations", () -> some(key -> Mapping.empty().with("key", key)));
        spec = maybe(
                spec,
                odds,
                "volumes",
                () -> some(name -> named(name).with("emptyDir", maybe(Mapping.empty(), 0.5, "medium", this::word))));
        return Mapping.empty().with("metadata", metadata).with("spec", spec);
    }

    /** It always has labels, as every target has while it is mutated. */
    Mapping pod(String name) {
        Mapping content = content(0.55);
        Mapping metadata = content.mapping("metadata");
        return content.with("apiVersion", "v1")
                .with("kind", "Pod")
                .with(
                        "metadata",
                        metadata.with("name", name)
                                .with("namespace", "shop")
                                .with("labels", metadata.mapping("labels").with("app", "web")));
    }

    /** The content of a mutate block. */
    Mapping strategicMerge() {
        Mapping content = content(0.3);
        return Mapping.empty()
                .with(
                        "patchStrategicMerge",
                        content.with("metadata", anchored(content.find("metadata"), true, true))
                                .with("spec", anchored(content.find("spec"), true, false)));
    }

    /**
     * @param outer whether the node is outside all lists, where a condition decides the whole patch
     * @param metadata whether it is in metadata, where Kyverno refuses a policy with a null
     */
    private Node anchored(Node node, boolean outer, boolean metadata) {
        if (node instanceof Sequence list && list.items().get(0) instanceof Mapping) {
            List<Node> items = new ArrayList<>(list.items());
            int changed = random.nextInt(items.size());
            items.set(changed, anchored(items.get(changed), false, false));
            return Sequence.of(items);
        } else if (!(node instanceof Mapping map)) {
            return node;
        } else {
            Mapping.Builder patch = Mapping.builder();
            map.forEach((key, value) -> {
                boolean scalar = !(value instanceof Mapping || value instanceof Sequence);
                if (chance(scalar ? outer ? 0.1 : 0.3 : 0.03)) {
                    patch.put(
                            any("(", "(", "(", "<(") + key + ")",
                            scalar && chance(0.8) ? Node.of(pick(PATTERNS)) : value);
                } else if (chance(0.15)) {
                    patch.put("+(" + key + ")", value);
                } else {
                    patch.put(key, !metadata && chance(0.05) ? Node.Null.NULL : anchored(value, outer, metadata));
                }
            });
            return (!outer && chance(0.08) ? patch.put("$patch", any("delete", "replace")) : patch).build();
        }
    }

    /** Operations on places that the Pod has, or nearly has. */
    List<Node> operations(Mapping pod) {
        List<List<String>> paths = new ArrayList<>();
        collect(pod.find("spec"), List.of("spec"), paths);
        return IntStream.range(0, 1 + random.nextInt(2))
                .<Node>mapToObj(i -> {
                    String op = any("add", "add", "remove", "replace", "move", "copy", "test");
                    List<String> path = new ArrayList<>(pick(paths));
                    if (path.size() > 1 && chance(0.3)) {
                        path.remove(path.size() - 1);
                    }
                    while (path.size() < 2 || chance(0.25)) {
                        path.add(any("-", "0", "1", "-1", "-2", "5", "new", "x~1y"));
                    }
                    Mapping operation = Mapping.empty().with("op", op).with("path", "/" + String.join("/", path));
                    return switch (op) {
                        case "move", "copy" -> operation.with("from", "/" + String.join("/", pick(paths)));
                        case "remove" -> operation;
                        default -> operation.with("value", chance(0.7) ? word() : words());
                    };
                })
                .toList();
    }

    private static void collect(Node node, List<String> path, List<List<String>> paths) {
        paths.add(path);
        int size = node instanceof Mapping map ? map.size() : node.list().size();
        for (int i = 0; i < size; i++) {
            List<String> below = new ArrayList<>(path);
            below.add(node instanceof Mapping map ? map.key(i).replace("/", "~1") : String.valueOf(i));
            collect(node instanceof Mapping map ? map.value(i) : node.list().get(i), below, paths);
        }
    }

    static String asCel(List<Node> operations) {
        return operations.stream()
                .map(operation -> operation.mapping().keys().stream()
                        .map(key -> key + ": " + Json.write(operation.find(key)))
                        .collect(Collectors.joining(", ", "JSONPatch{", "}")))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    String applyConfiguration() {
        return literal(content(0.3), "Object");
    }

    private static String literal(Node node, String type) {
        if (node instanceof Mapping map && !type.matches(".*\\.(labels|annotations|nodeSelector|limits)")) {
            return map.keys().stream()
                    .map(key -> key + ": " + literal(map.find(key), type + "." + key))
                    .collect(Collectors.joining(", ", type + "{", "}"));
        }
        return node instanceof Sequence list
                ? list.items().stream().map(item -> literal(item, type)).collect(Collectors.joining(", ", "[", "]"))
                : Json.write(node);
    }
}
