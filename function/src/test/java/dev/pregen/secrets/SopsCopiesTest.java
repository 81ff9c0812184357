package dev.pregen.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SopsCopiesTest {
    private static final String VALUE = "ENC[AES256_GCM,data:" + "A".repeat(160) + ",iv:AA==,tag:AA==,type:str]";
    private static final String CLONE = "kind: Secret, clone: {namespace: platform, name: x}";

    /** In lines, as a secretGenerator writes it. */
    private static String base64(String text) {
        return Node.of(Base64.getMimeEncoder(68, new byte[] {'\n'}).encodeToString(text.getBytes(UTF_8)))
                .toString();
    }

    private static Output render(String source, String generate) {
        String input = """
                {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
                ---
                {apiVersion: v1, kind: Secret, metadata: {name: x, namespace: platform}, %s}
                ---
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: copy}
                spec:
                  rules:
                  - name: copy
                    match: {any: [{resources: {kinds: [Namespace]}}]}
                    context: [{name: source, apiCall: {urlPath: /api/v1/namespaces/platform/secrets/x}}]
                    generate: {apiVersion: v1, name: x, namespace: shop, %s}
                """.formatted(source, generate);
        return Pregen.run(
                Pregen.ROOT,
                input.getBytes(UTF_8),
                Map.of(),
                List.of("render", "-", "--only-generated", "--plaintext-secrets", "deny"));
    }

    private static void assertRefused(Output output, String message) {
        assertThat(output.err()).contains(message);
        assertThat(output.out()).isEmpty();
        assertThat(output.exit()).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{\"sops\": {\"mac\": \"%s\"}}", "a=1\nsops_mac=%s", "[sops]\nmac = %s", "sops:\n  mac: %s"})
    void aWholeFileInASecretsDataIsCiphertext(String file) {
        String source = "data: {file: " + base64(file.formatted(VALUE)) + "}";
        assertThat(render(source, CLONE).out()).contains("namespace: shop");
        assertThat(render(source, "kind: Secret, data: {data: '{{ source.data }}'}")
                        .out())
                .contains("namespace: shop");
        assertRefused(
                render(source, "kind: ConfigMap, data: {data: '{{ source.data }}'}"), "could not be decrypted there");
        assertRefused(
                render(source, "kind: ConfigMap, data: {data: {a: '{{ base64_decode(source.data.file) }}'}}"),
                "[encrypted-value]");
    }

    @Test
    void aPlainValueBesideAFileIsStillPlain() {
        assertRefused(
                render("data: {a: YQ==, file: " + base64("sops_mac=" + VALUE) + "}", CLONE), "[plaintext-secret]");
    }

    @Test
    void refusesCiphertextThatFluxWouldNotKnow() {
        String fromEnvFile = "data: {TOKEN: " + base64(VALUE) + ", sops_mac: " + base64(VALUE) + "}";
        String minified = "data: {file: " + base64("{\"sops\":{\"mac\":\"" + VALUE + "\"}}") + "}";
        for (String source : List.of(fromEnvFile, minified, "stringData: {a: '" + VALUE + "'}")) {
            assertRefused(render(source, CLONE), "nothing would decrypt a clone of Secret platform/x");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"**SOPS**", "{\"mask\":\"**SOPS**\"}"})
    void refusesTheMaskOfFluxBuild(String mask) {
        for (String source : List.of("stringData: {a: '" + mask + "'}", "data: {a: " + base64(mask) + "}")) {
            assertRefused(render(source, CLONE), "the mask that flux build prints");
            assertRefused(
                    render(source, "kind: Secret, data: {data: '{{ source.data }}'}"),
                    "the mask that flux build prints");
        }
    }

    @Test
    void refusesAPatternThatIsTooLargeToRun() {
        assertRefused(
                render(
                        "stringData: {a: '" + VALUE + "'}, sops: {mac: x, encrypted_regex: '((a{999}){999}){999}'}",
                        CLONE),
                "the regular expression is too large");
    }

    @Test
    void theOrderOfValuesCountsWhereTheMacOfACloneCanHold() {
        String text = "{data: {%s}, sops: {mac: x, mac_only_encrypted: %s}}";
        String a = "a: '" + VALUE + "1'";
        String b = "b: '" + VALUE + "2'";
        for (boolean holds : new boolean[] {true, false}) {
            Mapping source = Yaml.parse(text.formatted(a + ", " + b, holds)).mapping();
            assertThat(Sops.inSameOrder(source, source)).isTrue();
            assertThat(Sops.inSameOrder(
                            source,
                            Yaml.parse(text.formatted(b + ", " + a, holds)).mapping()))
                    .isEqualTo(!holds);
        }
    }
}
