package dev.pregen.lifecycle;

import static dev.pregen.support.SampleRepository.annotated;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.krm.HostKeys;
import dev.pregen.rule.Marks;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Namespaces, sources and rules that a test changes between renders. The output goes to the folder "generated". */
public final class Tenants {
    private static final Map<RuleSpec, String> CONVERSIONS = new ConcurrentHashMap<>();

    /** The labels of each Namespace. */
    final SortedMap<String, String> namespaces = new TreeMap<>(Map.of("platform", "", "shop", tenant("small")));

    /** The value of each ConfigMap in the namespace platform. */
    final SortedMap<String, String> sources = new TreeMap<>(Map.of("one", "s1", "two", "s2"));

    final List<RuleSpec> rules = new ArrayList<>();

    /** The options of every render. */
    final Map<Option, String> options = new TreeMap<>();

    /** Whether each rule is saved as pregen convert rewrites it. */
    boolean converted;

    final Path root;
    final Path out;

    private final SampleRepository repository;
    private final Host host;

    public enum Host {
        FOLDER,
        FUNCTION
    }

    public Tenants(Path root, Host host, RuleSpec... first) {
        this.root = root;
        this.out = root.resolve("generated");
        this.repository = new SampleRepository(root, Map.of());
        this.host = host;
        rules.addAll(List.of(first));
    }

    public static String tenant(String size) {
        return "tenant: \"yes\", size: " + size;
    }

    List<String> documents() {
        List<String> documents = new ArrayList<>();
        namespaces.forEach((name, labels) -> documents.add(
                "apiVersion: v1\nkind: Namespace\nmetadata: {name: " + name + ", labels: {" + labels + "}}\n"));
        sources.forEach((name, value) -> documents.add(
                "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s, namespace: platform, labels: {pick: %s}}\ndata: {v: %s}\n"
                        .formatted(name, name, value)));
        rules.forEach(
                rule -> documents.add(converted ? CONVERSIONS.computeIfAbsent(rule, this::convert) : rule.yaml()));
        return documents;
    }

    private String convert(RuleSpec rule) {
        Pregen.Output output = Pregen.run(root, rule.yaml().getBytes(UTF_8), Map.of(), List.of("convert", "-"));
        assertThat(output.exit()).as(output.err()).isZero();
        assertThat(output.out()).contains("kind: GeneratingPolicy").doesNotContain("kind: ClusterPolicy");
        return output.out();
    }

    void save(List<String> documents) {
        repository.write("inputs.yaml", String.join("---\n", documents));
    }

    /** Renders, and expects that to succeed. */
    public Pregen.Output render(Option... switches) throws IOException {
        Pregen.Output output = tryRender(switches);
        assertThat(output.exit()).as(output.err()).isZero();
        return output;
    }

    Pregen.Output tryRender(Option... switches) throws IOException {
        save(documents());
        Map<Option, String> given = new TreeMap<>(options);
        Stream.of(switches).forEach(option -> given.put(option, "true"));
        return host == Host.FOLDER ? cli(flags(given)) : inPlace(given);
    }

    private static String[] flags(Map<Option, String> given) {
        return given.entrySet().stream()
                .map(option -> switch (option.getValue()) {
                    case "true" -> option.getKey().flag();
                    case "false" -> option.getKey().negatedFlag();
                    default -> option.getKey().flag() + "=" + option.getValue();
                })
                .toArray(String[]::new);
    }

    /** Renders. If that stops, it must change nothing, and pass with the entries of allow that the hints give. */
    Pregen.Output renderAsHinted() throws IOException {
        Map<String, String> before = files();
        Pregen.Output stopped = tryRender();
        if (stopped.exit() == 0) {
            return stopped;
        }
        assertThat(files()).isEqualTo(before);
        options.put(Option.ALLOW, String.join(",", Pregen.allowEntries(stopped)));
        render();
        options.remove(Option.ALLOW);
        return stopped;
    }

    public Pregen.Output cli(String... flags) {
        return repository.run(Stream.concat(Stream.of("render", ".", "--out", "generated"), Stream.of(flags))
                .toArray(String[]::new));
    }

    /** Runs the function, and writes back the generated folder. */
    private Pregen.Output inPlace(Map<Option, String> given) throws IOException {
        Mapping.Builder data = Mapping.builder();
        given.forEach((option, value) -> data.put(option.key(), value));
        Pregen.Output output =
                repository.function(Mapping.empty().with("kind", "ConfigMap").with("data", data.build()));
        if (output.exit() == 0) {
            for (String file : files().keySet()) {
                Files.delete(out.resolve(file));
            }
            for (Node item : Yaml.parse(output.out()).list("items")) {
                String path = item.text("metadata", "annotations", HostKeys.PATH);
                if (!path.equals("inputs.yaml")) {
                    repository.write(path, Yaml.write(annotated(item, all -> all.without(HostKeys::contains))));
                }
            }
        }
        return output;
    }

    SortedMap<String, String> files() throws IOException {
        return Folders.read(out);
    }

    Path file(String namespace, String name) {
        return out.resolve(namespace + "/configmap_" + name + ".yaml");
    }

    /** A target's value, with " orphaned" after it if it is; or "absent". */
    String state(String namespace, String name) throws IOException {
        if (!Files.exists(file(namespace, name))) {
            return "absent";
        }
        Node target = Yaml.parse(Files.readString(file(namespace, name)));
        return target.text("data", "v") + (Marks.of(target).orElseThrow().orphaned() ? " orphaned" : "");
    }

    void edit(String namespace, String name) throws IOException {
        Files.writeString(
                file(namespace, name),
                Files.readString(file(namespace, name)).replaceFirst("\n  v: .*", "\n  v: edited"));
    }
}
