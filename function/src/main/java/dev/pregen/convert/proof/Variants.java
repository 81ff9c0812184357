package dev.pregen.convert.proof;

import dev.pregen.cluster.ServerDefaults;
import dev.pregen.cluster.schema.FieldType;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Derives triggers from a real one. Each differs from it in one key that the rule names, which is absent, empty, or on
 * either side of a value that the rule compares it with. These are only samples, so finding the keys need not be exact.
 */
final class Variants {
    private static final Pattern READ = Pattern.compile("request\\.object((?:\\.(?:\\w++|\"[^\"]++\"))++)");
    private static final Pattern STEP = Pattern.compile("\\.(?:(\\w+)|\"([^\"]+)\")");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'");
    private static final Pattern NAME = Pattern.compile("[a-z0-9]([-a-z0-9]*[a-z0-9])?");
    private static final List<String> NAME_PATH = List.of("metadata", "name");
    private static final List<String> NAMESPACE_PATH = List.of("metadata", "namespace");
    private static final Set<String> TEXT_MAPS = Set.of("labels", "annotations", "data", "matchLabels");
    private static final Text OTHER = Node.of("other");
    private static final int MOST_VALUES = 24;

    /** The keys of the trigger, and of its Namespace, each with the values worth trying there. */
    private final Map<List<String>, Set<Node>> own = new LinkedHashMap<>();

    private final Map<List<String>, Set<Node>> ofNamespace = new LinkedHashMap<>();

    /** The literals of conditions that read the trigger through a variable, and so may meet any key. */
    private final Set<Node> loose = new LinkedHashSet<>();

    /** Takes a rule, and the exceptions that may apply to it. */
    Variants(List<Node> parts) {
        parts.forEach(this::scan);
    }

    private void scan(Node node) {
        if (node instanceof Text text) {
            paths(text).forEach(path -> values(own, path));
        } else if (node.isSet("key") && node.isSet("operator") && !node.isSet("values")) {
            condition(node);
        } else if (node.find("resources") instanceof Mapping filter) {
            filter(filter);
        }
        node.children().forEach(this::scan);
    }

    private void condition(Node condition) {
        List<Node> sides = List.of(condition.find("key"), condition.find("value"));
        List<Node> literals = sides.stream().flatMap(Variants::literals).toList();
        List<List<String>> paths =
                sides.stream().flatMap(side -> paths(side).stream()).toList();
        paths.forEach(path -> values(own, path).addAll(literals));
        if (paths.isEmpty()) {
            loose.addAll(literals);
        }
    }

    private void filter(Mapping filter) {
        Stream.of(filter.find("name"), filter.find("names"))
                .flatMap(Variants::literals)
                .forEach(name -> values(own, NAME_PATH).add(name));
        // For a Namespace, that field tests its name.
        literals(filter.find("namespaces")).forEach(name -> {
            values(own, NAMESPACE_PATH).add(name);
            values(own, NAME_PATH).add(name);
        });
        filter.mapping("annotations").forEach(entries(own, "annotations"));
        selector(filter.find("selector"), own);
        selector(filter.find("namespaceSelector"), ofNamespace);
    }

    private static void selector(Node selector, Map<List<String>, Set<Node>> keys) {
        selector.mapping("matchLabels").forEach(entries(keys, "labels"));
        for (Node requirement : selector.list("matchExpressions")) {
            entries(keys, "labels").accept(requirement.text("key"), requirement.find("values"));
        }
    }

    private static BiConsumer<String, Node> entries(Map<List<String>, Set<Node>> keys, String field) {
        return (key, value) -> values(keys, List.of("metadata", field, fitting(key)))
                .addAll(literals(value).toList());
    }

    /** Also notes the maps on the way to a key, since each of them may be absent or empty too. */
    private static Set<Node> values(Map<List<String>, Set<Node>> keys, List<String> path) {
        for (int end = path.get(0).equals("metadata") ? 2 : 1; end < path.size(); end++) {
            keys.putIfAbsent(List.copyOf(path.subList(0, end)), new LinkedHashSet<>());
        }
        return keys.computeIfAbsent(path, first -> new LinkedHashSet<>());
    }

    private static List<List<String>> paths(Node written) {
        return READ.matcher(written.text())
                .results()
                .map(read -> STEP.matcher(read.group(1))
                        .results()
                        .map(step -> step.group(step.group(1) == null ? 2 : 1))
                        .toList())
                .filter(path ->
                        !List.of("apiVersion", "kind").contains(path.get(0)) && !path.equals(List.of("metadata")))
                .toList();
    }

    private static Stream<Node> literals(Node written) {
        if (written instanceof Int number) {
            return Stream.of(number, Node.of(number.value() - 1), Node.of(number.value() + 1));
        } else if (written instanceof Text text) {
            return text.value().contains("{{")
                    ? QUOTED.matcher(text.value()).results().map(quoted -> Node.of(quoted.group(1)))
                    : Stream.of(Node.of(fitting(text.value())));
        } else if (written instanceof Bool) {
            return Stream.of(Bool.TRUE, Bool.FALSE);
        }
        return written.list().stream().flatMap(Variants::literals);
    }

    /** A text that fits a wildcard. */
    private static String fitting(String pattern) {
        return pattern.replace('*', 'x').replace('?', 'x');
    }

    List<Subject> of(Subject base, ServerDefaults defaults) {
        List<Subject> variants = new ArrayList<>();
        vary(
                base.trigger(),
                own,
                defaults,
                (changed, how) -> variants.add(new Subject(
                        changed,
                        base.namespace().map(home -> renamed(home, changed.namespace(), defaults)),
                        base.fromSecret(),
                        base.description() + ", with " + how)));
        base.namespace()
                .ifPresent(home -> vary(
                        home,
                        ofNamespace,
                        defaults,
                        (changed, how) -> variants.add(new Subject(
                                base.trigger(),
                                Optional.of(changed),
                                base.fromSecret(),
                                base.description() + ", with its Namespace's " + how))));
        return variants;
    }

    private static Resource renamed(Resource namespace, String name, ServerDefaults defaults) {
        return namespace.name().equals(name)
                ? namespace
                : defaults.admit(Resource.of(with(namespace.seen(), NAME_PATH, Node.of(name))));
    }

    private void vary(
            Resource base,
            Map<List<String>, Set<Node>> keys,
            ServerDefaults defaults,
            BiConsumer<Resource, String> variants) {
        Mapping tree = base.seen();
        keys.forEach((path, compared) -> {
            Node present = tree.find(path.toArray(String[]::new));
            String key = String.join(".", path);
            boolean identity = path.equals(NAME_PATH) || path.equals(NAMESPACE_PATH);
            if (identity ? present instanceof Null : path.size() > 2 && NAME_PATH.equals(path.subList(0, 2))) {
                return;
            }
            if (!identity && !(present instanceof Null)) {
                variants.accept(defaults.admit(base.with(with(tree, path, null))), key + " absent");
            }
            boolean parent = keys.keySet().stream()
                    .anyMatch(longer -> longer.size() > path.size()
                            && longer.subList(0, path.size()).equals(path));
            candidates(
                            path,
                            parent ? Mapping.empty() : present instanceof Null ? sample(base, path) : present,
                            compared)
                    .filter(value -> !value.equals(present))
                    .filter(value -> !identity || NAME.matcher(value.text()).matches())
                    .distinct()
                    .limit(MOST_VALUES)
                    .forEach(value -> variants.accept(
                            defaults.admit(base.with(with(tree, path, value))), key + ": " + Json.write(value)));
        });
    }

    /** A value of the type that a built-in kind has at a path, or null's node if that is not known. */
    private static Node sample(Resource object, List<String> path) {
        Optional<FieldType> type = FieldType.of(object.apiVersion(), object.kind());
        for (String key : path) {
            type = type.map(owner -> owner.form() == FieldType.Form.MAP
                    ? owner.element()
                    : owner.fields().get(key));
        }
        return switch (type.map(FieldType::form).orElse(FieldType.Form.ANY)) {
            case STRUCT, MAP -> Mapping.empty();
            case LIST -> Sequence.of(List.of());
            case STRING, BYTES, TIME -> OTHER;
            case BOOLEAN -> Bool.TRUE;
            case INT32, INT64, NUMBER -> Node.of(0);
            case QUANTITY, INT_OR_STRING, ANY -> Null.NULL;
        };
    }

    /** Values of the type that the key has, since an API server stores no other. */
    private Stream<Node> candidates(List<String> path, Node present, Set<Node> compared) {
        Stream<Node> literals = Stream.concat(compared.stream(), loose.stream());
        if (present instanceof Mapping || TEXT_MAPS.contains(path.get(path.size() - 1))) {
            return Stream.of(Mapping.empty());
        } else if (present instanceof Sequence) {
            return Stream.of(Sequence.of(List.of()));
        } else if (present instanceof Bool) {
            return Stream.of(Bool.TRUE, Bool.FALSE);
        } else if (present instanceof Text || (path.size() > 1 && TEXT_MAPS.contains(path.get(path.size() - 2)))) {
            return Stream.concat(
                    Stream.of(Node.of(""), OTHER), literals.map(value -> Node.of(Scalars.spelling(value))));
        }
        return present instanceof Null
                ? compared.stream()
                : Stream.concat(Stream.of(Node.of(0)), literals.filter(Int.class::isInstance));
    }

    /** A copy with a value at a path, or with that key removed. */
    private static Mapping with(Mapping tree, List<String> path, @Nullable Node value) {
        String key = path.get(0);
        if (path.size() > 1) {
            return tree.with(key, with(tree.mapping(key), path.subList(1, path.size()), value));
        }
        return value == null ? tree.without(key) : tree.with(key, value);
    }
}
