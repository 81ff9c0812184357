package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen.Output;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KustomizeHosts {
    @TempDir
    Path folder;

    private Output build() {
        return Shell.in(folder).run("kustomize", "build", "--enable-alpha-plugins", "--enable-exec");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generator", "transformer", "plain-policies"})
    void buildsTheExample(String example) throws IOException {
        Examples.copy("kustomize/" + example, folder);
        Output output = build();
        assertThat(Shell.succeeded(output)).isEqualTo(Files.readString(folder.resolve("expected.yaml")));
        assertThat(output.err()).doesNotContain("warning");
    }

    @Test
    void aBrokenPolicyFailsTheBuildWithItsMessage() throws IOException {
        Examples.copy("kustomize/transformer", folder);
        Examples.replace(folder.resolve("exec.yaml"), "name: ca-bundle}", "name: ca-bundel}");
        Output output = build();
        assertThat(output.exit()).isOne();
        assertThat(output.out()).isEmpty();
        assertThat(output.err()).contains("ca-bundle/ca-bundle", "ca-bundel");
    }

    @Test
    void aPolicyThatIsAResourceTooIsLeftOut() throws IOException {
        Examples.copy("kustomize/plain-policies", folder);
        Files.copy(folder.resolve("policies/quota.yaml"), folder.resolve("quota.yaml"));
        Examples.replace(folder.resolve("kustomization.yaml"), "resources:\n", "resources:\n- quota.yaml\n");
        assertThat(Shell.succeeded(build())).isEqualTo(Files.readString(folder.resolve("expected.yaml")));
    }

    @Test
    void aPrefixedPolicyAmongTheResourcesRuns() throws IOException {
        Examples.copy("kustomize/plain-policies", folder);
        Folders.write(folder.resolve("kustomization.yaml"), """
                namePrefix: prod-
                resources: [namespaces.yaml, policies/quota.yaml]
                transformers:
                - |
                  apiVersion: v1
                  kind: ConfigMap
                  metadata: {name: pregen, annotations: {config.kubernetes.io/function: "exec: {path: pregen}"}}
                """);
        assertThat(Examples.ids(Shell.succeeded(build()))).containsExactly("Namespace/shop", "ResourceQuota/shop/pods");
    }

    /** The transformer example, with a policy that clones the Secret registry. */
    private void copyTransformerForSecrets() throws IOException {
        Examples.copy("kustomize/transformer", folder);
        Examples.replace(folder.resolve("exec.yaml"), "kind: ConfigMap", "kind: Secret");
        Examples.replace(folder.resolve("exec.yaml"), "ca-bundle", "registry");
    }

    @Test
    void aGeneratedSecretIsFoundByTheNameThatWasWritten() throws IOException {
        copyTransformerForSecrets();
        Examples.replace(folder.resolve("kustomization.yaml"), "configMapGenerator", "secretGenerator");
        Examples.replace(folder.resolve("kustomization.yaml"), "ca-bundle", "registry");
        assertThat(Examples.ids(Shell.succeeded(build()))).contains("Secret/shop/registry", "Secret/search/registry");
    }

    @Test
    void aPrefixedExternalSecretStandsInForItsSecret() throws IOException {
        copyTransformerForSecrets();
        Folders.write(folder.resolve("source.yaml"), Examples.read("flux/cluster/pull-secret.yaml"));
        Folders.write(
                folder.resolve("kustomization.yaml"),
                "{namePrefix: prod-, resources: [namespaces.yaml, source.yaml], transformers: [exec.yaml]}");
        assertThat(Examples.ids(Shell.succeeded(build())))
                .contains(
                        "ExternalSecret.external-secrets.io/platform/prod-registry",
                        "ExternalSecret.external-secrets.io/shop/registry");
    }

    @Test
    void aTransformerSeesWhatAGeneratorMade() throws IOException {
        Examples.copy("kustomize/generator", folder);
        Examples.copy("kustomize/plain-policies/policies", folder.resolve("more"));
        Examples.replace(folder.resolve("more/kustomization.yaml"), "- network.yaml\n", "");
        Examples.replace(folder.resolve("kustomization.yaml"), "generators:", "transformers: [more]\ngenerators:");
        assertThat(Examples.ids(Shell.succeeded(build())))
                .containsAll(Examples.ids(Files.readString(folder.resolve("expected.yaml"))))
                .contains("ResourceQuota/shop/pods", "ResourceQuota/search/pods");
    }

    @Test
    void aBarePolicyAsGeneratorIsToldThatItGetsNoResources() throws IOException {
        Examples.copy("kustomize/plain-policies", folder);
        Examples.replace(folder.resolve("kustomization.yaml"), "transformers:", "generators:");
        assertThat(build().err()).contains("kustomize sent no resources", "list pregen under transformers");
    }

    @Test
    void textThatLooksLikeAnotherTypeStaysText() throws IOException {
        Examples.copy("kustomize/generator", folder);
        List<String> texts = List.of("1e3", "y", "0644", "2030-01-31", "null", "1_000", "0o7", "1:30");
        for (int i = 0; i < texts.size(); i++) {
            Examples.replace(
                    folder.resolve("inputs/ca.yaml"), "\ndata:\n", "\ndata:\n  k" + i + ": '" + texts.get(i) + "'\n");
        }
        Mapping data = Examples.objects(Shell.succeeded(build())).stream()
                .filter(object -> object.has("data"))
                .findFirst()
                .orElseThrow()
                .mapping("data");
        for (int i = 0; i < texts.size(); i++) {
            assertThat(data.find("k" + i)).isEqualTo(Node.of(texts.get(i)));
        }
    }

    @Test
    void aPolicyKeepsTheRuleThatPregenDoesNotRun() throws IOException {
        Examples.copy("kustomize/plain-policies", folder);
        Folders.write(folder.resolve("mixed.yaml"), """
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: mixed}
                spec:
                  rules:
                  - name: generates
                    match: {any: [{resources: {kinds: [Namespace], names: [shop]}}]}
                    preconditions: [{key: a, operator: Equals, value: a}]
                    generate: {apiVersion: v1, kind: ServiceAccount, name: x, namespace: shop, data: {secrets: []}}
                  - name: validates
                    match: {any: [{resources: {kinds: [Pod]}}]}
                    preconditions: {all: [{key: a, operator: Equals, value: a}]}
                    validate: {pattern: {spec: {hostPID: false}}}
                """);
        Folders.write(folder.resolve("kustomization.yaml"), """
                resources: [namespaces.yaml, mixed.yaml]
                transformers:
                - |
                  apiVersion: v1
                  kind: ConfigMap
                  metadata: {name: pregen, annotations: {config.kubernetes.io/function: "exec: {path: pregen}"}}
                """);
        assertThat(Shell.succeeded(build()))
                .contains("name: validates", "kind: ServiceAccount")
                .doesNotContain("name: generates");
    }
}
