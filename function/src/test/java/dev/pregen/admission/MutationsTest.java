package dev.pregen.admission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Trial;
import dev.pregen.e2e.Shell;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutationsTest {
    private static final Path EXAMPLE = Pregen.ROOT.resolve("testdata/mutate/override");
    private static final String NOTE = "request.object.metadata.annotations.note";

    /** A rule that adds a word to the Namespace's note. */
    private static String appending(String word) {
        return "{name: %s, %s, mutate: {patchStrategicMerge: {metadata: {annotations: {note: '{{ @ }} %1$s'}}}}}"
                .formatted(word, Trial.MATCH);
    }

    private static String classic(String name, String settings, String... rules) {
        return "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: %s}, spec: {%s rules: [%s]}}"
                .formatted(name, settings, String.join(", ", rules));
    }

    private static String cel(String word) {
        return """
                {apiVersion: policies.kyverno.io/v1, kind: MutatingPolicy, metadata: {name: %s}, spec: {
                  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]},
                  mutations: [{patchType: JSONPatch, jsonPatch: {expression: '[JSONPatch{op: "add",
                    path: "/metadata/annotations/note", value: object.metadata.annotations.note + " %1$s"}]'}}]}}""".formatted(word);
    }

    private static String noteAfter(String... policies) {
        return Trial.ofSpec("'{{ " + NOTE + " }}'")
                .and(String.join("\n---\n", policies))
                .spec()
                .text();
    }

    @Test
    void mutatingPoliciesGoFirstAndThenPoliciesByNameAndRulesAsWritten() {
        assertThat(noteAfter(
                        classic("b", "", appending("b2"), appending("b1")), classic("a", "", appending("a")), cel("z")))
                .isEqualTo("hi z a b2 b1");
    }

    @Test
    void aClassicWebhookIsCalledAgainAfterALaterOneChangedTheObject() {
        assertThat(noteAfter(
                        classic("a", "failurePolicy: Ignore,", appending("a")),
                        classic("b", "", appending("b")),
                        cel("c")))
                .isEqualTo("hi c b a b a");
    }

    @Test
    void applyRulesOneStopsAtTheFirstChange() {
        String idle =
                "{name: idle, " + Trial.MATCH + ", mutate: {patchStrategicMerge: {metadata: {labels: {tier: gold}}}}}";
        assertThat(noteAfter(classic("a", "applyRules: One,", idle, appending("x"), appending("w"))))
                .isEqualTo("hi x");
    }

    @Test
    void aFailureUnderIgnoreDropsThatPolicysOtherPatches() {
        String failing =
                "{name: f, " + Trial.MATCH + ", mutate: {patchStrategicMerge: {a: '{{ request.object.absent }}'}}}";
        assertThat(noteAfter(
                        classic("a", "failurePolicy: Ignore,", appending("x"), failing),
                        classic("b", "failurePolicy: Ignore,", appending("w"))))
                .isEqualTo("hi w");
    }

    @Test
    void anExceptionOrAdmissionFalseTurnsARuleOff() {
        String exception =
                "{apiVersion: kyverno.io/v2, kind: PolicyException, metadata: {name: e, namespace: shop}, spec: {"
                        + Trial.MATCH + ", exceptions: [{policyName: a, ruleNames: [x]}]}}";
        assertThat(noteAfter(
                        classic("a", "", appending("x"), appending("z")),
                        classic("b", "admission: false,", appending("v")),
                        exception))
                .isEqualTo("hi z");
    }

    @Test
    void aRuleThatIsLeftLiveIsNotRunAndSaysSo() {
        Pregen.Output output = Pregen.run(
                EXAMPLE,
                "render namespaces.yaml quota.yaml overrides.yaml --only-generated --no-strict --live overrides/shop-cpu"
                        .split(" ", -1));
        assertThat(output.out()).contains("kind: ResourceQuota").doesNotContain("16");
        assertThat(output.err()).contains("the option live leaves it to the cluster [mutate-not-run]");
    }

    @Test
    void aLookupSeesTheMutatedTrigger() {
        Trial trial = Trial.ofSpec(
                "'{{ stored }}'",
                "{name: stored, apiCall: {urlPath: /api/v1/namespaces, jmesPath: 'items[0].metadata.annotations.note'}}");
        assertThat(trial.and(cel("z")).spec().text()).isEqualTo("hi z");
    }

    @Test
    void aSecretThatAMutateRuleCopiesIntoATriggerStaysHidden(@TempDir Path folder) throws IOException {
        String copying = "{name: r, " + Trial.MATCH
                + ", context: [{name: s, apiCall: {urlPath: /api/v1/namespaces/shop/secrets/s}}],"
                + " mutate: {patchStrategicMerge: {metadata: {labels: {'{{ s.data.k }}': '{{ s.data.k }}'}}}}}";
        String picky = "{name: g, match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {a: b}}}}]}, "
                + Trial.GENERATE + "}";
        Files.writeString(
                folder.resolve("all.yaml"),
                String.join(
                        "\n---\n",
                        Trial.SHOP,
                        classic("p", "", copying, picky),
                        "{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: shop}, data: {k: YWJj}}"));
        Pregen.Output output = Pregen.run(folder, "explain", "all.yaml", "--trigger", "shop");
        assertThat(output.out() + output.err())
                .contains("metadata.labels.(hidden): added as (hidden)")
                .doesNotContain("YWJj");
    }

    @Test
    void noFaultInAMutatingPolicyOrAMutateBlockFailsTheRun(@TempDir Path folder) throws IOException {
        Mapping cel = Yaml.parse(cel("z")).mapping();
        Mapping block = Yaml.parse("""
                {foreach: [{list: '`[1]`', order: Ascending, context: [{name: v, variable: {value: 1}}],
                  preconditions: {all: [{key: 1, operator: Equals, value: 1}]}, patchesJson6902: '[{op: remove, path: /a}]'},
                  {list: '`[1]`', patchStrategicMerge: {metadata: {labels: {a: b}}}}]}""").mapping();
        List<String> policies = new ArrayList<>();
        for (Node spec : damaged(cel.find("spec"))) {
            policies.add(cel.with("spec", spec)
                    .with("metadata", Mapping.empty().with("name", "m" + policies.size()))
                    .toString());
        }
        for (Node mutate : damaged(block)) {
            if (!mutate.mapping().isEmpty()) {
                policies.add(
                        classic("m" + policies.size(), "", "{name: r, " + Trial.MATCH + ", mutate: " + mutate + "}"));
            }
        }
        Files.writeString(folder.resolve("broken.yaml"), String.join("\n---\n", policies));
        Pregen.Output output = Pregen.run(
                EXAMPLE,
                "render",
                "namespaces.yaml",
                "quota.yaml",
                "--no-strict",
                folder.resolve("broken.yaml").toString());
        assertThat(output.exit()).as(output.err()).isZero();
        assertThat(output.err()).contains("[mutate-not-run]", "[mutate-failed]");
    }

    /** Each copy has one value replaced by one of another type. */
    private static List<Node> damaged(Node node) {
        List<Node> copies =
                new ArrayList<>(Yaml.parse("[null, 1, x, [], [1], {}, {x: 1}]").list());
        if (node instanceof Mapping map) {
            map.forEach((key, value) -> damaged(value).forEach(other -> copies.add(map.with(key, other))));
        }
        for (Node item : node.list()) {
            damaged(item).forEach(other -> copies.add(Sequence.of(List.of(other))));
        }
        return copies;
    }

    @Test
    void aRunWithoutAMutateRuleLoadsNoneOfTheCodeForOne() {
        Pattern mutating = Pattern.compile("dev\\.pregen\\.[\\w.]*(?i:mutat(?!ionCode|eRule )|JsonPatch|Webhooks)");
        assertThat(loadedClasses()).contains("dev.pregen.pipeline.Pipeline").doesNotContainPattern(mutating);
        assertThat(loadedClasses("overrides.yaml")).containsPattern(mutating).doesNotContain("dev.pregen.cel.");
        assertThat(loadedClasses("overrides-cel.yaml", "--resource-filters", "[ResourceQuota,*,*]"))
                .as("a MutatingPolicy that matches nothing")
                .doesNotContain("dev.pregen.cel.engine.Language ");
    }

    private static String loadedClasses(String... more) {
        Stream<String> render = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-verbose:class",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.pregen.cli.Main",
                "render",
                "namespaces.yaml",
                "quota.yaml",
                "--mutate-targets");
        return Shell.in(EXAMPLE).ok(Stream.concat(render, Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void theManualShowsTheExampleAsItRuns() throws IOException {
        String manual = Files.readString(Pregen.ROOT.resolve("docs/mutation.md"));
        String transcript = Files.readString(EXAMPLE.resolve("output.approved.txt"));
        for (String policy : List.of("overrides.yaml", "overrides-cel.yaml")) {
            assertThat(manual).contains(Files.readString(EXAMPLE.resolve(policy)));
        }
        assertThat(Pattern.compile("(?ms)^```console\n(.*?)^```")
                        .matcher(manual)
                        .results()
                        .map(block -> block.group(1)))
                .isNotEmpty()
                .allMatch(transcript::contains);
    }
}
