package dev.pregen.cluster.validation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.pregen.Pregen;
import dev.pregen.cluster.schema.CrdSchemas;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Valid objects, tables of changes to them, and what pregen says when a rule generates them. */
public final class Samples {
    public static final String CRD = read("crd.yaml");
    public static final List<Resource> CONTEXT = List.of(Resource.of(Yaml.parse(CRD)));
    public static final CrdSchemas CRDS = new CrdSchemas(CONTEXT);
    public static final Kinds KINDS = Kinds.of(CONTEXT);
    public static final List<Mapping> VALID = Yaml.read(new Source("valid.yaml", read("valid.yaml"))).stream()
            .map(document -> document.root().mapping())
            .toList();

    /** A Gate with a null in each kind of place: dropped, defaulted, nullable, and among unknown fields. */
    public static final Mapping WITH_NULLS = Yaml.parse("""
        {apiVersion: example.com/v1, kind: Gate, metadata: {name: nulls}, spec: {class: edge, mode: null, weight: null,
         owner: null, headers: {a: null}, extra: {level: null, any: null}, listeners: [{port: 80, note: null}]}}
        """).mapping();

    private static final Pattern MESSAGE = Pattern.compile("(?m)^(error|warning): \\S+ samples/r(\\d+): .*(\n .*)*");

    /** A line of a table. */
    public record Change(String line, Mapping before, Mapping after, String expected) {
        @Override
        public String toString() {
            return line;
        }
    }

    private Samples() {}

    private static String read(String name) {
        try (InputStream in = requireNonNull(Samples.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public static List<Change> table(String name) {
        return read(name)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(Samples::change)
                .toList();
    }

    static Mapping named(String name) {
        return VALID.stream()
                .filter(object -> object.text("metadata", "name").equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static Change change(String line) {
        String[] cells = line.split(" \\| ?", -1);
        Mapping before = named(cells[0]);
        Node value = cells[2].equals("-") ? null : Yaml.parse(cells[2]);
        return new Change(
                line,
                before,
                put(before, List.of(cells[1].split(" ", -1)), value).mapping(),
                cells[3]);
    }

    /** The tree with a value at a path of keys and indexes, or with nothing there. */
    public static Node put(Node tree, List<String> path, @Nullable Node value) {
        String step = path.get(0);
        List<String> rest = path.subList(1, path.size());
        if (tree instanceof Sequence list) {
            List<Node> items = new ArrayList<>(list.items());
            int index = Integer.parseInt(step);
            Node old = items.remove(index);
            if (!rest.isEmpty()) {
                items.add(index, put(old, rest, value));
            } else if (value != null) {
                items.add(index, value);
            }
            return Sequence.of(items);
        } else if (!rest.isEmpty()) {
            return tree.mapping().with(step, put(tree.find(step), rest, value));
        }
        return value == null ? tree.mapping().without(step) : tree.mapping().with(step, value);
    }

    public static GroupKind type(Mapping object) {
        return GroupKind.of(object.text("apiVersion"), object.text("kind"));
    }

    /** The errors and warnings for each object, or "". A run prints only so many, so it takes several. */
    public static List<String> messages(List<Mapping> objects, Path folder, String... flags) throws IOException {
        List<String> messages = new ArrayList<>();
        for (List<Mapping> batch : Lists.partition(objects, 25)) {
            messages.addAll(render(batch, folder, flags));
        }
        return messages;
    }

    /** Generates each object from a rule of its own. */
    public static Pregen.Output generate(List<Mapping> objects, Path folder, String... flags) throws IOException {
        Mapping policy = Yaml.parse("{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: samples}}")
                .mapping();
        List<Mapping> rules = IntStream.range(0, objects.size())
                .mapToObj(i -> rule("r" + i, objects.get(i)))
                .toList();
        Files.writeString(
                folder.resolve("policy.json"),
                Json.pretty(policy.with("spec", Mapping.empty().with("rules", Sequence.of(rules)))));
        Files.writeString(folder.resolve("crd.yaml"), CRD);
        Files.writeString(folder.resolve("trigger.yaml"), "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}");
        return Pregen.run(
                folder,
                ("render trigger.yaml --policy policy.json --context crd.yaml --plaintext-secrets allow "
                                + String.join(" ", flags))
                        .split(" "));
    }

    private static List<String> render(List<Mapping> objects, Path folder, String... flags) throws IOException {
        String err = generate(objects, folder, flags).err();
        List<String> messages = new ArrayList<>(Collections.nCopies(objects.size(), ""));
        Matcher message = MESSAGE.matcher(err);
        while (message.find()) {
            int rule = Integer.parseInt(message.group(2));
            messages.set(rule, messages.get(rule) + message.group() + "\n");
        }
        if (MESSAGE.matcher(err).replaceAll("").contains("error")) {
            throw new AssertionError(err);
        }
        return messages;
    }

    private static Mapping rule(String name, Mapping object) {
        Mapping generate = Mapping.builder()
                .put("apiVersion", object.text("apiVersion"))
                .put("kind", object.text("kind"))
                .put("name", name)
                .put("data", object.without("apiVersion").without("kind"))
                .build();
        return Yaml.parse("match: {any: [{resources: {kinds: [Namespace]}}]}")
                .mapping()
                .with("name", name)
                .with(
                        "generate",
                        KINDS.scope(type(object)) == Kinds.Scope.CLUSTER
                                ? generate
                                : generate.with("namespace", "shop"));
    }
}
