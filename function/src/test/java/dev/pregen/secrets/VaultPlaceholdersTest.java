package dev.pregen.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VaultPlaceholdersTest {
    private static final String PATH = "avp.kubernetes.io/path: kv/api";
    private static final String CLONE = "apiVersion: v1, kind: Secret, clone: {namespace: platform, name: api}";

    @TempDir
    Path folder;

    private SampleRepository repository(String annotations, String fields, String generate) {
        return SampleRepository.in(folder)
                .policySet("resources: [namespaces]", "context: [api.yaml]", "out: out")
                .write("namespaces/shop.yaml", SampleRepository.namespace("shop", "tier: gold"))
                .write(
                        "api.yaml",
                        "{apiVersion: v1, kind: Secret, metadata: {name: api, namespace: platform, annotations: {%s}}, %s}"
                                .formatted(annotations.replace("PATH", PATH), fields))
                .write("policies/api.yaml", """
    {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: api}, spec: {rules: [{name: r,
     match: {any: [{resources: {kinds: [Namespace]}}]},
     context: [{name: s, apiCall: {urlPath: /api/v1/namespaces/platform/secrets/api}}],
     generate: {name: api, namespace: shop, synchronize: true, %s}}]}}
    """.formatted(generate));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    PATH ; data: {token: <token>}
    PATH ; data: {token: PHRva2VuPg==}
    PATH ; stringData: {token: <token | base64encode>}
    ''   ; data: {token: "<path:kv/api#token>"}
    PATH ; type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: <config>}
    """)
    void placeholdersAreClonedAsTheyAre(String annotations, String fields) throws IOException {
        SampleRepository repository = repository(annotations, fields, CLONE);

        repository.ok("render", "--applier", "argocd");

        Node clone = Yaml.parse(repository.read("out/shop/secret_api.yaml"));
        Yaml.parse("{" + fields + "}")
                .mapping()
                .forEach((key, value) -> assertThat(clone.find(key)).isEqualTo(value));
        assertThat(clone.mapping("metadata", "annotations").has("avp.kubernetes.io/path"))
                .isEqualTo(!annotations.isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    argocd ; ''                                  ; data: {token: <token>}               ; invalid-target
    flux   ; PATH                                ; data: {token: <token>}               ; invalid-target
    argocd ; PATH, avp.kubernetes.io/ignore: "1" ; data: {token: <token>}               ; invalid-target
    kpt    ; PATH                                ; stringData: {token: <token>}         ; plaintext-secret
    argocd ; ''                                  ; stringData: {token: <token>}         ; plaintext-secret
    argocd ; PATH                                ; stringData: {a: <token>, b: hunter2} ; plaintext-secret
    argocd ; PATH                                ; stringData: {a: "<user>:hunter2"}    ; plaintext-secret
    argocd ; PATH                                ; stringData: {a: <db pw="hunter2"/>}  ; plaintext-secret
    """)
    void whatThePluginDoesNotFillInIsJudgedAsText(String applier, String annotations, String fields, String code) {
        assertThat(repository(annotations, fields, CLONE).refused("render", "--applier", applier))
                .contains("[" + code + "]");
    }

    @Test
    void aPlaceholderKeepsItsSpelling() throws IOException {
        SampleRepository repository = repository(PATH, "stringData: {a: <a>, b: '<b | jsonPath {a: c}>'}", CLONE);

        repository.ok("render");

        assertThat(repository.read("out/shop/secret_api.yaml")).contains("a: <a>\n", "b: \"<b | jsonPath {a: c}>\"\n");
    }

    @Test
    void aPlaceholderMayBeCopiedOnlyToWhereItIsFilledIn() {
        String copy =
                "apiVersion: v1, kind: ConfigMap, data: {metadata: {annotations: {%s}}, data: {a: '{{ s.data.token }}'}}";

        assertThat(repository(PATH, "data: {token: <token>}", copy.formatted(""))
                        .refused("render"))
                .contains("[plaintext-secret]");
        repository(PATH, "data: {token: <token>}", copy.formatted(PATH)).ok("render");
    }

    @Test
    void aPlaceholderMayStandForANumberOrALabel() {
        repository(
                        PATH,
                        "data: {}",
                        "apiVersion: v1, kind: ResourceQuota, data: {metadata: {annotations: {" + PATH
                                + "}, labels: {a: t-<team>}}, spec: {hard: {pods: <pods>}}}")
                .ok("render");
    }
}
