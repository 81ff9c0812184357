package dev.pregen.host.load;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.krm.HostKeys;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that have lost their manifests, and files of other tools that never had any. */
class BrokenFilesTest {
    private SampleRepository repository;

    @BeforeEach
    void aRenderedRepository(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .policySet("resources: [tenants]", "context: [context]", "out: out", "options: {strict: true}")
                .write("context/none.yaml", "{apiVersion: v1, kind: List, items: []}")
                .write("tenants/shop.yaml", namespace("shop"))
                .write("tenants/bank.yaml", namespace("bank"));
        repository.ok("render");
    }

    static List<String> damage() {
        return List.of(
                "",
                "# moved\n---\n",
                "{}",
                "404: Not Found",
                "Error from server (NotFound): namespaces \"bank\" not found",
                "Error from server (Invalid): [a, b]",
                "Unable to connect to the server: EOF",
                "curl: (22) The requested URL returned error 404",
                "{\"detail\": \"Not Found\"}",
                SampleRepository.QUOTA.replaceAll("(?m)^", "+"),
                "{\"error\": {\"code\": 403}}",
                "<html>\n<title>Sign in</title>\n</html>",
                "version https://example.com/spec/v1\noid sha256:ab\nsize 90",
                "apiVersion: v1",
                "spec:\n  rules: []",
                "a: [");
    }

    /** As a kustomize generator, which is sent a copy of its configuration. */
    private String asFunction() throws IOException {
        String config = Json.write(Yaml.parse(repository.read("pregen.yaml").replace("  out: out\n", "")));
        Output output = Pregen.function(
                repository.root(), "{kind: ResourceList, items: [%1$s], functionConfig: %1$s}".formatted(config));
        assertThat(output.exit()).as(output.err()).isOne();
        return output.err();
    }

    @ParameterizedTest
    @MethodSource("damage")
    void aBrokenPolicyFileStopsEveryHost(String text) throws IOException {
        repository.write("policies/deny.yaml", text);
        for (String said : List.of(repository.refused("render"), repository.refused("argocd"), asFunction())) {
            assertThat(said).contains("policies/deny.yaml ", "[file-passed-over]");
        }
    }

    @ParameterizedTest
    @MethodSource("damage")
    void aBrokenResourceFileDeletesNothing(String text) throws IOException {
        repository.write("tenants/bank.yaml", text);
        for (String said : List.of(repository.refused("render"), repository.refused("argocd"), asFunction())) {
            assertThat(said).contains("tenants/bank.yaml ", "[file-passed-over]");
        }
        assertThat(repository.pods("out/bank")).isEqualTo("4");
    }

    @Test
    void anEmptyResourceFileDoesNotStopARunThatDeletesNothing() throws IOException {
        repository.write("tenants/later.yaml", "").write("tenants/web.yaml", namespace("web"));
        repository.ok("render");
        assertThat(repository.pods("out/web")).isEqualTo("4");
    }

    @Test
    void textPastedFromAPageIsRefusedWithItsCause() {
        repository.write("tenants/bank.yaml", "```yaml\n" + namespace("bank") + "```\n");
        assertThat(repository.refused("render")).contains("tenants/bank.yaml:1: this line is a Markdown fence");
        repository.write("tenants/bank.yaml", namespace("bank").replace("kind: ", "kind:\u00A0"));
        assertThat(repository.refused("render")).contains("tenants/bank.yaml:3: a no-break space follows a key");
    }

    @Test
    void aNewNamespaceThatWasCopiedFromADiffStopsTheRun() {
        repository.write("tenants/web.yaml", "+apiVersion: v1\n+kind: Namespace\n+metadata:\n+  name: web\n");
        assertThat(repository.refused("render")).contains("tenants/web.yaml holds a manifest with something before");
    }

    @Test
    void anEmptyFileOfContextStopsTheRun() {
        assertThat(repository.write("context/none.yaml", "").refused("render")).contains("context/none.yaml is empty");
    }

    @Test
    void aMisnamedPolicyStopsTheRunAndABackupDoesNot() {
        repository.write("policies/quota.yaml.orig", SampleRepository.QUOTA).ok("render");
        repository.write("policies/deny.yaml.txt", SampleRepository.QUOTA);
        assertThat(repository.refused("render")).contains("policies/deny.yaml.txt is not read");
    }

    @Test
    void aFileHasOneNameWhereverTheCommandIsRun() {
        repository.write("policies/deny.yaml", "");
        assertThat(repository.at("tenants").refused("render")).contains("error: policies/deny.yaml is empty");
        assertThat(repository.at("tenants").refused("render", ".", "--policy", "../policies", "--strict"))
                .contains("error: policies/deny.yaml is empty");
    }

    @Test
    void theFilesOfOtherToolsStopNothing() throws IOException {
        for (String folder : List.of("policies/", "tenants/")) {
            repository
                    .write(folder + "values-prod.yaml", "replicas: 2")
                    .write(folder + "ci.yml", "jobs: {test: {script: [make]}}")
                    .write(folder + "patch.json", "[{\"op\": \"remove\", \"path\": \"/a\"}]")
                    .write(folder + "kyverno-test.yaml", "{apiVersion: cli.kyverno.io/v1alpha1, kind: Test}");
        }
        repository.write("tenants/values.yaml", "");
        Files.delete(repository.root().resolve("tenants/bank.yaml"));
        assertThat(repository.ok("render").err()).contains("1 deleted");
        repository.write("tenants/config.json", "{\"cluster\": \"prod\", \"owner\": \"Team Retail\"}");
        assertThat(repository.ok("argocd").out()).contains("kind: ResourceQuota");

        assertThat(repository.write("policies/values-quota.yaml", "").refused("render"))
                .contains("values-quota.yaml is empty");
    }

    @Test
    void aBrokenPolicyFileOfAPackageStopsTheFunction() {
        String list = """
                kind: ResourceList
                items:
                - {"404": Not Found, metadata: {annotations: {%1$s: policies/deny.yaml}}}
                - {apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {%1$s: shop.yaml}}}
                - %2$s
                functionConfig:
                  {apiVersion: pregen.dev/v1, kind: PolicySet, metadata: {name: a},
                   spec: {policies: [policies], options: {strict: true}}}
                """.formatted(
                        HostKeys.PATH,
                        SampleRepository.QUOTA
                                .replace(
                                        "{name: quota}",
                                        "{name: quota, annotations: {" + HostKeys.PATH + ": policies/quota.yaml}}")
                                .indent(2)
                                .strip());
        Output output = Pregen.function(repository.root(), list);
        assertThat(output.err()).contains("error: policies/deny.yaml holds no manifest");
        assertThat(output.exit()).isOne();
    }
}
