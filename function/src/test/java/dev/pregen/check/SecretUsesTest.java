package dev.pregen.check;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A Secret's values in targets of other kinds, and ciphertext that nothing decrypts. */
class SecretUsesTest {
    private static final String SECRET = """
            apiVersion: v1
            kind: Secret
            metadata: {name: db, namespace: platform, labels: {engine: postgres}}
            stringData: {password: hunter2, pin: "42", config: '{"user": "app"}'}
            """;
    private static final String CLASSIC = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: dsn}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [Namespace]}}]}
                context: [{name: s, apiCall: {urlPath: /api/v1/namespaces/platform/secrets/db}}]
                generate: {apiVersion: v1, name: dsn, namespace: shop, synchronize: true, %s}
            """;
    private static final String CEL = """
            apiVersion: policies.kyverno.io/v1
            kind: GeneratingPolicy
            metadata: {name: dsn}
            spec:
              matchConstraints:
                resourceRules:
                - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}
              variables:
              - {name: s, expression: 'resource.Get("v1", "secrets", "platform", "db")'}
              generate:
              - expression: >-
                  generator.Apply("shop", [{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "dsn"},
                    "data": {"value": variables.s.%s}}])
            """;

    private SampleRepository repository;

    @BeforeEach
    void aSecret(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .policySet(
                        "resources: [tenants]",
                        "context: [context]",
                        "out: out",
                        "options: {strict: true, plaintextSecrets: deny}")
                .write("tenants/shop.yaml", namespace("shop"))
                .write("context/db.yaml", SECRET);
    }

    private SampleRepository withValue(String expression) {
        String generate = "kind: ConfigMap, data: {data: {value: \"{{ " + expression + " }}\"}}";
        return repository.write("policies/dsn.yaml", CLASSIC.formatted(generate));
    }

    private String value() throws IOException {
        repository.ok("render");
        return Yaml.parse(repository.read("out/shop/configmap_dsn.yaml")).text("data", "value");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "s.data.password",
                "base64_decode(s.data.pin)",
                "to_upper(base64_decode(s.data.password))",
                "truncate(base64_decode(s.data.password), `2`)",
                "parse_json(base64_decode(s.data.config)).user",
                "to_string(s.data)"
            })
    void aValueInAnyFormStopsTheRun(String expression) {
        assertThat(withValue(expression).refused("render"))
                .contains("dsn/r: the rule gives a ConfigMap that is made from a Secret's values", "[plaintext-secret]")
                .doesNotContain("hunter2", "quota/pods");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            s.metadata.name               | db
            s.metadata.labels.engine      | postgres
            join('+', sort(keys(s.data))) | config+password+pin
            """)
    void aNameALabelOrAKeyIsNoValue(String expression, String expected) throws IOException {
        withValue(expression);
        assertThat(value()).isEqualTo(expected);
    }

    @Test
    void celIsHeldToTheSame() throws IOException {
        repository.write("policies/dsn.yaml", CEL.formatted("data.password"));
        assertThat(repository.refused("render")).contains("[plaintext-secret]");
        repository.write("policies/dsn.yaml", CEL.formatted("metadata.labels.engine"));
        assertThat(value()).isEqualTo("postgres");
    }

    @Test
    void aSecretThatIsTheTriggerCounts() {
        repository.write("tenants/db.yaml", SECRET.replace("name: db", "name: own"));
        repository.write(
                "policies/dsn.yaml",
                CLASSIC.replace("[Namespace]", "[Secret]")
                        .formatted("kind: ConfigMap, data: {data: {value: '{{ request.object.data.pin }}'}}"));
        assertThat(repository.refused("render")).contains("[plaintext-secret]");
    }

    @Test
    void aValueThatAMutateRuleAddsCounts() {
        repository.write("policies/stamp.yaml", """
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: stamp}
                spec:
                  rules:
                  - name: r
                    match: {any: [{resources: {kinds: [ResourceQuota]}}]}
                    context: [{name: s, apiCall: {urlPath: /api/v1/namespaces/platform/secrets/db}}]
                    mutate: {patchStrategicMerge: {metadata: {annotations: {token: "{{ s.data.password }}"}}}}
                """);
        assertThat(repository.refused("render", "--mutate-targets"))
                .contains("gives a ResourceQuota that is made from");
    }

    @Test
    void aCloneIsTheCaseOfItsSource() {
        repository.write(
                "policies/dsn.yaml", CLASSIC.formatted("kind: Secret, clone: {namespace: platform, name: db}"));
        assertThat(repository.refused("render")).contains("a clone of Secret/platform/db in plain text");
    }

    @Test
    void onlyFluxDecryptsAClone() throws IOException {
        String ciphertext = "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]";
        repository
                .write("policies/dsn.yaml", CLASSIC.formatted("kind: Secret, clone: {namespace: platform, name: db}"))
                .write("context/db.yaml", """
                        apiVersion: v1
                        kind: Secret
                        metadata: {name: db, namespace: platform}
                        stringData: {password: "%1$s"}
                        sops: {mac: "%1$s", mac_only_encrypted: true, encrypted_regex: ^stringData$}
                        """.formatted(ciphertext));
        for (String command : List.of("argocd", "render --applier argocd", "render --applier kpt")) {
            assertThat(repository.refused(command.split(" ", -1))).contains("Secret/platform/db", "[not-decrypted]");
        }
        repository.ok("render", "--applier", "flux");
        assertThat(repository.read("out/shop/secret_dsn.yaml")).contains(ciphertext);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@hunter2", "*hunter2", "|hunter2", "!hun!ter2 x", "\"hunter2\\q\"", "[hunter2"})
    void aSyntaxErrorQuotesNoPartOfAValue(String written) {
        repository.write("context/db.yaml", "apiVersion: v1\nkind: Secret\nstringData:\n  password: " + written + "\n");
        assertThat(repository.refused("render")).contains("context/db.yaml:4").doesNotContain("hun", "ter2", "@");
    }
}
