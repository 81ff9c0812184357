package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Gives random patches on random Pods to pregen and to the Kyverno CLI. {@code -Dseed=N} tries others. */
class KyvernoMutateHosts {
    private static final long SEED = Long.getLong("seed", 1);

    private static final String CLONE_ALL = """
            {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: copy}, spec: {rules: [{name: all,
              match: {any: [{resources: {kinds: [Namespace]}}]},
              generate: {namespace: shop, cloneList: {namespace: sources, kinds: [v1/Pod]}}}]}}
            ---
            {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
            """;
    private static final String CLASSIC = """
            {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: %s}, spec: {rules: [%s]}}""";
    private static final String RULE = """
            {name: %1$s, match: {any: [{resources: {kinds: [Pod], names: [%1$s]}}]}, mutate: %2$s}""";
    private static final String CEL = """
            {apiVersion: policies.kyverno.io/v1, kind: MutatingPolicy, metadata: {name: %s}, spec: {%s
              matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE],
                resources: [pods], resourceNames: %s}]}, mutations: [{patchType: %s: {expression: %s}}]}}""";

    /** The CLI compiles a CEL policy anew for each Pod, so those batches are smaller. */
    enum PatchType {
        STRATEGIC_MERGE(200, ""),
        JSON_6902(150, ""),
        APPLY_CONFIGURATION(30, "ApplyConfiguration, applyConfiguration"),
        CEL_JSON_PATCH(40, "JSONPatch, jsonPatch");

        final int cases;
        final String celFields;

        PatchType(int cases, String celFields) {
            this.cases = cases;
            this.celFields = celFields;
        }

        /** One policy that gives each case's Pod that case's patch. */
        String policy(String name, List<Case> batch, String moreSpec) {
            if (celFields.isEmpty()) {
                return CLASSIC.formatted(
                        name,
                        batch.stream()
                                .map(each -> RULE.formatted(each.name(), each.patch()))
                                .collect(Collectors.joining(", ")));
            }
            String expression = batch.stream()
                    .map(each -> Node.of(each.name()) + ": " + each.patch())
                    .collect(Collectors.joining(", ", "{", "}[object.metadata.name]"));
            return CEL.formatted(
                    name, moreSpec, batch.stream().map(Case::name).toList(), celFields, Node.of(expression));
        }
    }

    /** @param patch a mutate block as JSON, or a CEL expression */
    private record Case(String name, Mapping pod, String patch) {
        static Case of(String name, PatchType type, RandomPatches random) {
            Mapping pod = random.pod(name);
            return new Case(
                    name,
                    pod,
                    switch (type) {
                        case STRATEGIC_MERGE -> Json.write(random.strategicMerge());
                        case JSON_6902 ->
                            Json.write(Mapping.empty()
                                    .with("patchesJson6902", Json.write(Sequence.of(random.operations(pod)))));
                        case APPLY_CONFIGURATION -> random.applyConfiguration();
                        case CEL_JSON_PATCH -> RandomPatches.asCel(random.operations(pod));
                    });
        }
    }

    @ParameterizedTest
    @EnumSource
    void pregenGivesWhatKyvernoGives(PatchType type, @TempDir Path folder) throws IOException {
        RandomPatches random = new RandomPatches(SEED);
        List<Case> all = IntStream.range(0, type.cases)
                .mapToObj(i -> Case.of("p" + i, type, random))
                .toList();
        Files.writeString(folder.resolve("clone.yaml"), CLONE_ALL);
        write(
                folder.resolve("ours.yaml"),
                all,
                each -> type.policy(each.name(), List.of(each), "evaluation: {skipBackgroundRequests: false},"));
        write(
                folder.resolve("sources.yaml"),
                all,
                each -> Json.write(each.pod()
                        .with("metadata", each.pod().mapping("metadata").with("namespace", "sources"))));
        Pregen.Output ours = Pregen.run(
                folder,
                "render clone.yaml ours.yaml --context sources.yaml --no-strict --validate off --only-generated"
                        .split(" ", -1));
        Map<String, Node> mutated = new HashMap<>();
        Yaml.read(new Source("", Shell.succeeded(ours)))
                .forEach(pod -> mutated.put(
                        pod.root().text("metadata", "name"),
                        Marks.strip(pod.root().mapping())));

        // Kyverno corrupts the Pod with a patch that pregen refuses, or crashes.
        Set<String> refused = warned(ours, "mutate-not-run");
        Set<String> failed = warned(ours, "mutate-failed");
        List<Case> run =
                all.stream().filter(each -> !refused.contains(each.name())).toList();
        Map<String, Node> theirs = kyverno(folder, type, run);
        List<String> differences = new ArrayList<>();
        for (Case each : run) {
            Node printed = theirs.getOrDefault(each.name(), each.pod());
            boolean fails = printed.mapping().isEmpty();
            Node expected = comparable(fails ? each.pod() : printed);
            Node actual = comparable(mutated.get(each.name()));
            if (!expected.equals(actual) || (fails && !failed.contains(each.name()))) {
                differences.add("\npatch   %s\npod     %s\nKyverno %s\npregen  %s"
                        .formatted(
                                each.patch(), Json.marshal(each.pod()), Json.marshal(expected), Json.marshal(actual)));
            }
        }
        assertThat(differences).as("with the seed %d", SEED).isEmpty();
        assertThat(refused).hasSizeLessThan(type.cases / 4);
        assertThat(run.stream()
                        .filter(each -> !comparable(mutated.get(each.name())).equals(comparable(each.pod()))))
                .as("the Pods that changed")
                .hasSizeGreaterThan(type.cases / 5);
    }

    private static Set<String> warned(Pregen.Output output, String code) {
        return Pattern.compile("(?m)^warning: \\S+ (p\\d+)\\b.*\\[" + code + "]$")
                .matcher(output.err())
                .results()
                .map(line -> line.group(1))
                .collect(Collectors.toSet());
    }

    /** The Pods that the CLI prints. One that a patch fails on is empty in a ClusterPolicy, and otherwise left out. */
    private static Map<String, Node> kyverno(Path folder, PatchType type, List<Case> cases) throws IOException {
        Files.writeString(folder.resolve("theirs.yaml"), Yaml.write(Yaml.parse(type.policy("all", cases, ""))));
        write(folder.resolve("pods.yaml"), cases, each -> Json.write(each.pod()));
        Pregen.Output output = Shell.in(folder).run("kyverno", "apply", "theirs.yaml", "--resource", "pods.yaml");
        assertThat(output.out()).as(output.err()).contains("\npass: ").doesNotContain("\npass: 0,");
        Map<String, Node> pods = new HashMap<>();
        Pattern.compile("(?ms)^policy all applied to shop/Pod/(p\\d+):\n(.*?)^---")
                .matcher(output.out())
                .results()
                .forEach(printed -> pods.put(printed.group(1), Yaml.parse(printed.group(2))));
        return pods;
    }

    /** pregen's marks hide whether a Pod had an empty map of annotations. */
    private static Node comparable(Node pod) {
        Mapping metadata = pod.mapping("metadata");
        return pod.mapping()
                .with("metadata", metadata.without(key -> metadata.find(key).equals(Mapping.empty())));
    }

    private static void write(Path file, List<Case> cases, Function<Case, String> document) throws IOException {
        Files.writeString(
                file,
                cases.stream()
                        .map(each -> Yaml.write(Yaml.parse(document.apply(each))))
                        .collect(Collectors.joining("---\n")));
    }
}
