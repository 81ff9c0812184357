package dev.pregen.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.e2e.Examples;
import dev.pregen.krm.HostKeys;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A repository in a temporary folder, for a test to write files to and run pregen in. */
public record SampleRepository(Path root, Map<String, String> environment) {
    /** 16 pods for a Namespace of tier gold, and otherwise 4. */
    public static final String QUOTA = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: quota}
            spec:
              rules:
              - name: pods
                match: {any: [{resources: {kinds: [Namespace]}}]}
                generate:
                  apiVersion: v1
                  kind: ResourceQuota
                  name: pods
                  namespace: "{{ request.object.metadata.name }}"
                  synchronize: true
                  data: {spec: {hard: {pods: "{{ request.object.metadata.labels.tier == 'gold' && '16' || '4' }}"}}}
            """;

    /** It has the quota policy, and no program on its PATH. */
    public static SampleRepository in(Path root) {
        return new SampleRepository(root, Map.of()).write(".git/HEAD", "").write("policies/quota.yaml", QUOTA);
    }

    /** It has a network policy and the Namespace shop, and its output is up to date. Git has yet to be set up. */
    public static SampleRepository rendered(Path root) throws IOException {
        SampleRepository repository = new SampleRepository(root, Map.of())
                .write("policies/network.yaml", Examples.read("argocd/policies/network.yaml"))
                .policySet("resources: [namespaces/]", "out: generated")
                .addNamespace("shop");
        repository.ok("render");
        return repository;
    }

    public static String namespace(String name, String... labels) {
        return "---\napiVersion: v1\nkind: Namespace\nmetadata:\n  name: " + name + "\n  labels:\n"
                + String.join("\n", labels).indent(4);
    }

    public SampleRepository with(String variable, String value) {
        Map<String, String> all = new HashMap<>(environment);
        all.put(variable, value);
        return new SampleRepository(root, all);
    }

    public SampleRepository at(String folder) {
        return new SampleRepository(root.resolve(folder), environment);
    }

    public SampleRepository write(String file, String text) {
        try {
            Folders.write(root.resolve(file), text);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public SampleRepository addNamespace(String name) {
        return write("namespaces/" + name + ".yaml", namespace(name, "team: retail"));
    }

    /** Writes pregen.yaml, with the folder of policies and these fields. */
    public SampleRepository policySet(String... fields) {
        return write(
                "pregen.yaml",
                "apiVersion: pregen.dev/v1\nkind: PolicySet\nmetadata: {name: tenants}\nspec:\n  policies: [policies]\n"
                        + String.join("\n", fields).indent(2));
    }

    public String read(String file) throws IOException {
        return Files.readString(root.resolve(file));
    }

    /** The quota of a Namespace in an output folder, given as FOLDER/NAMESPACE. */
    public String pods(String folder) throws IOException {
        return Yaml.parse(read(folder + "/resourcequota_pods.yaml")).text("spec", "hard", "pods");
    }

    public Output run(String... args) {
        return Pregen.run(root, new byte[0], environment, List.of(args));
    }

    /** Passes every file to the function, as kpt does. */
    public Output function(Node config) throws IOException {
        List<Node> items = new ArrayList<>();
        Folders.read(root)
                .forEach((path, text) -> Yaml.read(new Source(path, text)).stream()
                        .filter(document -> !document.isEmpty())
                        .forEach(document ->
                                items.add(annotated(document.root(), all -> all.with(HostKeys.PATH, path)))));
        return Pregen.function(
                root,
                Yaml.write(Yaml.parse("{apiVersion: config.kubernetes.io/v1, kind: ResourceList}")
                        .mapping()
                        .with("items", Sequence.of(items))
                        .with("functionConfig", config)));
    }

    public static Mapping annotated(Node object, UnaryOperator<Mapping> change) {
        Mapping metadata = object.mapping("metadata");
        return object.mapping()
                .with("metadata", metadata.with("annotations", change.apply(metadata.mapping("annotations"))));
    }

    /** A run that must succeed without a warning. */
    public Output ok(String... args) {
        Output output = run(args);
        assertThat(output.err()).doesNotContain("warning:", "error:");
        assertThat(output.exit()).isZero();
        return output;
    }

    /** The messages of a run that must fail and print nothing. */
    public String refused(String... args) {
        Output output = run(args);
        assertThat(output.exit()).as(output.err()).isOne();
        assertThat(output.out()).isEmpty();
        return output.err();
    }

    /** The messages of a run that a warning stops. The entry that its hint gives must pass it, and another must not. */
    public String refusedUntilAllowed(String code, String command) {
        Output refused = run(command);
        List<String> entries = Pregen.allowEntries(refused).stream()
                .filter(entry -> entry.startsWith(code + ":"))
                .toList();
        assertThat(entries).as(refused.err()).isNotEmpty();
        assertThat(Pregen.allowEntries(allowing(entries.get(0) + "-other", command)))
                .containsAll(entries);
        assertThat(Pregen.allowEntries(allowing(entries.get(0), command)))
                .doesNotContain(entries.get(0))
                .containsAll(entries.subList(1, entries.size()));
        return refused.err();
    }

    private Output allowing(String entry, String command) {
        if (!command.equals("argocd")) {
            return run(command, "--check", "--allow", entry);
        }
        String parameters = environment.getOrDefault("ARGOCD_APP_PARAMETERS", "[]");
        return with("ARGOCD_APP_PARAMETERS", "[{name: allow, string: '" + entry + "'}, " + parameters.substring(1))
                .run(command);
    }

    /** Each Namespace that a render gives a quota, as NAME=PODS. */
    public List<String> quotas(String... flags) {
        List<String> args = new ArrayList<>(List.of("render", "--out", "-", "--only-generated"));
        args.addAll(List.of(flags));
        return Examples.objects(ok(args.toArray(String[]::new)).out()).stream()
                .filter(object -> object.text("kind").equals("ResourceQuota"))
                .map(quota -> quota.text("metadata", "namespace") + "=" + quota.text("spec", "hard", "pods"))
                .toList();
    }
}
