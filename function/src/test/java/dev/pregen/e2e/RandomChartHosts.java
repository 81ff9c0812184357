package dev.pregen.e2e;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Charts that the real Helm builds differently each time. */
class RandomChartHosts {
    private static final String DIFFERS = "differs with each build";
    private static final String CLONE =
            "generate: {apiVersion: v1, kind: %s, name: db, namespace: shop, clone: {namespace: platform, name: db}}";

    private SampleRepository repository;

    @BeforeEach
    void aChart(@TempDir Path scratch) {
        repository = SampleRepository.in(scratch)
                .with("PATH", System.getenv("PATH"))
                .write("ns.yaml", namespace("shop"))
                .write("chart/Chart.yaml", "{apiVersion: v2, name: db, version: 1.0.0}")
                .write("chart/templates/all.yaml", """
                        {{- $password := randAlphaNum 20 }}
                        apiVersion: v1
                        kind: Secret
                        metadata: {name: db, namespace: platform}
                        stringData: {user: app, password: "{{ $password }}"}
                        ---
                        apiVersion: v1
                        kind: ConfigMap
                        metadata: {name: db, namespace: platform}
                        data: {host: db.platform, sum: "{{ sha256sum $password }}"}
                        ---
                        apiVersion: batch/v1
                        kind: Job
                        metadata: {name: "migrate-{{ randAlpha 20 | lower }}", namespace: platform}
                        spec:
                          template:
                            spec:
                              restartPolicy: Never
                              containers: [{name: a, image: a, args: ["--token={{ uuidv4 }}"]}]
                        """)
                .policySet("resources: [ns.yaml, chart]", "out: out", "options: {plaintextSecrets: allow}");
    }

    private static String policy(String kind, String fields) {
        return """
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: copy}
                spec:
                  rules:
                  - name: r
                    match: {any: [{resources: {kinds: [%s]}}]}
                """.formatted(kind) + fields.indent(4);
    }

    private static String data(String value) {
        return "generate: {apiVersion: v1, kind: ConfigMap, name: copy, namespace: shop, data: {data: " + value + "}}";
    }

    private SampleRepository rule(String kind, String fields) {
        return repository.write("policies/quota.yaml", policy(kind, fields));
    }

    @ParameterizedTest
    @CsvSource({"Secret, stringData.password", "ConfigMap, data.sum"})
    void aCloneIsRefused(String kind, String field) {
        assertThat(rule("Namespace", CLONE.formatted(kind)).refused("render"))
                .contains(field + " of " + kind + " platform/db", DIFFERS, "chart/templates/all.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Secret;    {a: "{{ request.object.data.password || 'none' }}"}
            Secret;    "{{ request.object.data }}"
            ConfigMap; {a: "{{ request.object.data.sum }}"}
            Job;       {a: "{{ request.object.spec.template.spec.containers[0].args[0] }}"}
            Job;       {a: constant}
            """)
    void aCopyIsRefused(String kind, String value) {
        assertThat(rule(kind, data(value)).refused("render")).contains(DIFFERS, "[needs-cluster]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            variables.source
            dyn({"apiVersion": dyn("v1"), "kind": dyn("ConfigMap"), "metadata": dyn({"name": "a"}), "data": dyn(variables.source.data)})
            """)
    void celIsRefusedToo(String object) {
        repository.write("policies/quota.yaml", """
                apiVersion: policies.kyverno.io/v1
                kind: GeneratingPolicy
                metadata: {name: copy}
                spec:
                  matchConstraints:
                    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
                  variables: [{name: source, expression: 'resource.Get("v1", "configmaps", "platform", "db")'}]
                  generate: [{expression: 'generator.Apply("shop", [%s])'}]
                """.formatted(object));
        assertThat(repository.refused("render")).contains(DIFFERS);
    }

    @Test
    void theRestOfAnObjectIsKnownAndAllOfItIsPrinted() throws IOException {
        rule(
                        "ConfigMap",
                        "exclude: {any: [{resources: {names: [copy]}}]}\n"
                                + data("{a: '{{ request.object.data.host }}'}"))
                .write(
                        "policies/label.yaml",
                        policy("Job", "mutate: {patchStrategicMerge: {metadata: {labels: {a: b}}}}")
                                .replace("copy", "label"))
                .ok("render");
        repository.ok("render", "--check");
        assertThat(repository.read("out/shop/configmap_copy.yaml")).contains("a: db.platform");
        assertThat(repository.ok("render", "--out", "-").out())
                .containsPattern("password: \"?\\w{20}")
                .contains("--token=", "migrate-");
    }

    @Test
    void theTimeAndAValueThatIsATemplateCountToo() {
        rule("Namespace", CLONE.formatted("ConfigMap")).write("chart/templates/all.yaml", """
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: db, namespace: platform}
                data: {at: "{{ tpl .Values.at . }}"}
                """);
        assertThat(repository
                        .write("chart/values.yaml", "at: '{{ now | unixEpoch }}'")
                        .refused("render"))
                .contains("data.at", DIFFERS);
        repository.write("chart/values.yaml", "at: noon").ok("render");
    }

    @Test
    void aPolicyMayNotHoldSuchAValue() {
        repository
                .write("chart/templates/all.yaml", policy("Namespace", data("{a: '{{ randAlphaNum 20 }}'}")))
                .policySet("resources: [ns.yaml]", "out: out");
        assertThat(repository.refused("render", "--policy", "chart")).contains(DIFFERS);
    }

    @Test
    void neitherAPostRendererNorAVariableLosesTheMark() {
        rule("Namespace", CLONE.formatted("ConfigMap"))
                .write("cluster/ns.yaml", namespace("shop"))
                .write("cluster/release.yaml", """
                        apiVersion: helm.toolkit.fluxcd.io/v2
                        kind: HelmRelease
                        metadata: {name: db, namespace: shop}
                        spec:
                          chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}
                          postRenderers:
                          - kustomize:
                              patches:
                              - target: {kind: ConfigMap}
                                patch: "- {op: move, from: /data/sum, path: /data/moved}"
                        """)
                .policySet("resources: [cluster]", "out: out");
        assertThat(repository.refused("render")).contains(DIFFERS);
        repository
                .write("chart/templates/all.yaml", """
                        apiVersion: v1
                        kind: ConfigMap
                        metadata: {name: db, namespace: platform}
                        data: {"${KEY}": "${KEY}-{{ uuidv4 }}"}
                        """)
                .policySet("resources: [ns.yaml, chart]", "out: out", "variables: {KEY: a}");
        assertThat(repository.refused("render")).contains(DIFFERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dateInZone \"15:04:05\" now \"UTC\"", "now | unixEpoch"})
    void theTimeIsFoundInAPackedChart(String action) {
        repository
                .write("chart/templates/all.yaml", "{{/* none */}}")
                .write("lib/Chart.yaml", "{apiVersion: v2, name: lib, version: 1.0.0}")
                .write(
                        "lib/templates/db.yaml",
                        "{apiVersion: v1, kind: ConfigMap, metadata: {name: db, namespace: platform}, data: {at: '{{ "
                                + action + " }}'} }");
        Shell.in(repository.root()).ok("helm", "package", "lib", "--destination", "chart/charts");
        assertThat(rule("Namespace", CLONE.formatted("ConfigMap")).refused("render"))
                .contains(DIFFERS);
    }

    @Test
    void aRandomValueDoesNotMakeItsTriggerLookChanged() {
        rule("ConfigMap", data("{a: constant}")).ok("render");
        repository.write(
                "policies/more.yaml",
                policy("ConfigMap", data("{a: b}").replace("name: copy", "name: more"))
                        .replace("{name: copy}", "{name: more}"));
        assertThat(repository.ok("render", "--no-generate-existing").err()).contains("0 created");
        assertThat(repository.ok("render", "--no-generate-existing").err()).contains("0 created");
    }
}
