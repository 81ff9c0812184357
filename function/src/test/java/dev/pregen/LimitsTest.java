package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.e2e.Shell;
import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A runaway policy or input meets a limit that has a name, before time or memory runs out. */
class LimitsTest {
    private static final String THOUSAND =
            IntStream.range(0, 1000).mapToObj(String::valueOf).collect(Collectors.joining(", "));

    @TempDir
    Path folder;

    private SampleRepository repository(int namespaces, String policy) {
        return SampleRepository.in(folder)
                .policySet("resources: [namespaces.yaml]")
                .write("policies/runaway.yaml", policy)
                .write(
                        "namespaces.yaml",
                        IntStream.range(0, namespaces)
                                .mapToObj(i -> SampleRepository.namespace("n" + i, "tier: gold"))
                                .collect(Collectors.joining()));
    }

    /** A rule that has a list l of a thousand numbers. */
    private static String classic(String kind, String action) {
        return """
    {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: runaway}, spec: {rules: [{name: r,
     match: {any: [{resources: {kinds: [%s]}}]}, context: [{name: l, variable: {value: [%s]}}], %s}]}}
    """.formatted(kind, THOUSAND, action);
    }

    private static String loops(String outerList, String body) {
        return classic(
                "ResourceQuota",
                "mutate: {foreach: [{list: '%s', foreach: [{list: l, %s}]}]}".formatted(outerList, body));
    }

    /** The messages of a render that fails, in a JVM of its own. */
    private String refusedIn(int megabytes, String before, String arguments) {
        Pregen.Output output = Shell.in(folder)
                .run(
                        "sh",
                        "-c",
                        before + " \"$0\" -Xmx" + megabytes
                                + "m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp \"$1\" dev.pregen.cli.Main render "
                                + arguments,
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        System.getProperty("java.class.path"));
        assertThat(output.exit()).as(output.err()).isOne();
        assertThat(output.out()).isEmpty();
        return output.err();
    }

    @Test
    void nestedLoopsOfAMutateRuleAreStoppedOnceForAllObjects() {
        String patch = "patchStrategicMerge: {metadata: {labels: {a: b}}}";

        assertThat(repository(1000, loops("l", "foreach: [{list: l, " + patch + "}]"))
                        .refused("render", "--no-strict"))
                .containsOnlyOnce("loops patch more than 20000000 values for one object [limit-exceeded]");
        assertThat(repository(1, loops("l[:20]", patch)).ok("render").out()).contains("a: b");
    }

    @Test
    void soAreLoopsThatPatchNothing() {
        assertThat(repository(
                                1,
                                loops(
                                        "l",
                                        "preconditions: {all: [{key: 1, operator: Equals, value: 2}]}, patchStrategicMerge: {a: b}"))
                        .refused("render"))
                .contains("go through more than 1000000 elements");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lists.range(99).map(i, lists.range(999999)).size() > 0",
                "lists.range(999999).map(i, {i: {i: {i: {i: i}}}}).size() > 0",
                "cel.bind(s, json.marshal(lists.range(90000).map(i, {'a': [i]})), lists.range(999).map(i, json.unmarshal(s))).size() > 0",
                "cel.bind(l, lists.range(9000).map(i, {'a': 'b'}), generator.Apply('a', [{'data': l.map(i, l)}]))"
            })
    void celsValuesAreLimitedWithinASmallHeap(String expression) {
        repository(1, """
    {apiVersion: policies.kyverno.io/v1, kind: GeneratingPolicy, metadata: {name: runaway}, spec: {
     matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]},
     generate: [{expression: "%s"}]}}
    """.formatted(expression));

        assertThat(refusedIn(256, "", "")).contains("more than 2000000 values for one trigger [limit-exceeded]");
    }

    @Test
    void soAreThoseOfJmesPath() {
        repository(
                1,
                classic(
                        "Namespace",
                        "generate: {apiVersion: v1, kind: Secret, namespace: a, name: \"{{ 'a'%s }}\"}"
                                .formatted(" | replace_all(@, 'a', 'aaaaaaaaaa')".repeat(9))));

        assertThat(refusedIn(256, "", "")).contains("more than 100 MB of values [limit-exceeded]");
    }

    @Test
    void theCountOfResourcesIsLimitedByTheHeap() {
        repository(
                1000,
                classic(
                        "Namespace",
                        "generate: {foreach: [{list: l, apiVersion: v1, kind: ConfigMap, name: 'c{{ element }}', namespace: '{{ request.name }}', data: {data: {a: b}}}]}"));

        assertThat(refusedIn(64, "", ""))
                .containsPattern("more than \\d+ resources, the limit for a heap of \\d+ MiB")
                .contains("-Xmx");
    }

    @Test
    void soIsTheSizeOfStdin() {
        repository(1, "");

        assertThat(refusedIn(256, "yes '# endless' |", "- --policy policies/quota.yaml"))
                .containsPattern("stdin is larger than 6\\d MiB, a quarter of the heap");
    }
}
