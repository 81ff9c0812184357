package dev.pregen.e2e;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs that the real kustomize, Helm and Git give only in part, or fail on. */
class PartialInputHosts {
    private static final String SECRET =
            "apiVersion: v1\nkind: Secret\nmetadata: {name: db, namespace: platform}\nstringData:\n";

    @TempDir
    Path scratch;

    private SampleRepository repository;
    private Git git;

    @BeforeEach
    void aRepository() {
        repository = new SampleRepository(scratch.resolve("repository"), Map.of("PATH", System.getenv("PATH")))
                .write("policies/quota.yaml", SampleRepository.QUOTA)
                .write("app/shop.yaml", namespace("shop"))
                .write("app/teams/bank.yaml", namespace("bank"))
                .policySet("resources: [app]", "out: out", "options: {strict: true, build: true}");
        git = Git.init(repository.root());
    }

    /** The message must name the cause, and its command must show the rest. */
    private void assertFailsSafely(String... causes) {
        String said = repository.refused("render");
        assertThat(said).contains(causes).doesNotContain("unter2", "117 110 116");
        Output again = Shell.in(repository.root()).run("sh", "-c", said.substring(said.lastIndexOf("run: ") + 5));
        assertThat(again.err()).contains(causes[0]);
    }

    @Test
    void aFailureOfKustomizeQuotesNoSecret() {
        repository.write("app/kustomization.yaml", "resources: [s.yaml]");
        repository.write("app/s.yaml", SECRET + "  password: Hunter2\n  2024: old\n");
        assertFailsSafely("json: unsupported type");
        repository.write("app/s.yaml", SECRET + "  password: *Hunter2\n");
        assertFailsSafely("unknown anchor", "app/s.yaml:5", "in app/s.yaml");

        repository.write("app/s.yaml", SECRET + "  password: Hunter2\n").write("app/t.yaml", SECRET);
        repository.write("app/kustomization.yaml", "resources: [s.yaml, t.yaml]");
        assertFailsSafely("already registered id: Secret.v1.[noGrp]/db.platform", "in app/t.yaml");
        repository.write("app/kustomization.yaml", "resources: [s.yaml, lost.yaml]");
        assertFailsSafely("no such file or directory", "in app/lost.yaml");
        repository.write("app/kustomization.yaml", "{resources: [s.yaml], patches: [{patch: 'data: {a: Hunter2}'}]}");
        assertFailsSafely("unable to parse SM or JSON patch");
        repository.write("app/kustomization.yaml", "secretGenerator: [{name: db, literals: [a=Hunter2, b]}]");
        assertFailsSafely("invalid literal source");
        repository.write("app/kustomization.yaml", "secretGenerator: [{name: db, files: [password=Hunter2]}]");
        assertFailsSafely("no such file or directory");
    }

    @Test
    void aFailureOfHelmQuotesNoSecret() {
        repository
                .write("app/Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}")
                .write("app/values.yaml", "password: '*Hunter2'");
        Map.of(
                        "{{ .Values.password }}", "unknown anchor",
                        "{{ fail (b64enc .Values.password | printf \"%s%s\" .Values.password) }}", "execution error",
                        "{{ range .Values.password }}{{ end }}", "range can't iterate",
                        "{{ required \"set the user\" .Values.user }}", "set the user")
                .forEach((template, cause) -> {
                    repository.write("app/templates/s.yaml", SECRET + "  password: " + template + "\n");
                    assertFailsSafely(cause, "in app/templates/s.yaml");
                });
        repository.write("app/values.yaml", "password: *Hunter2");
        assertFailsSafely("cannot load values.yaml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resources: [shop.yaml]", "Resources: [shop.yaml]", "---\nnamespace: shop"})
    void aKustomizationThatIsReadInPartStopsTheRun(String more) {
        repository.write("app/kustomization.yaml", "resources: [teams/bank.yaml]\n" + more);
        assertThat(repository.refused("render")).contains("app/kustomization.yaml has a ", "[file-passed-over]");
    }

    @Test
    void aRepeatedKeyDoesNotHideAPathThatLeadsOut() {
        repository.write("../outside/kustomization.yaml", "resources: []");
        repository.write("app/kustomization.yaml", "resources: [shop.yaml]\nresources: [../../outside]");
        assertThat(repository.refused("render")).contains("[path-leads-out]");
    }

    @Test
    void anEmptiedFileOfAKustomizationDeletesNothing() {
        repository
                .write("app/kustomization.yaml", "resources: [shop.yaml, teams/bank.yaml, later]")
                .write("app/later/kustomization.yaml", "resources: []")
                .ok("render");
        assertThat(repository.write("app/shop.yaml", "").refused("render")).contains("app/shop.yaml is empty");
    }

    @Test
    void anEmptiedTemplateDeletesNothing() {
        repository
                .write("app/Chart.yaml", "{apiVersion: v2, name: c, version: 1.0.0}")
                .write("app/templates/off.yaml", "{{ if .Values.on }}a: b{{ end }}")
                .write("app/templates/shop.yaml", namespace("shop"))
                .write("app/templates/bank.yaml", namespace("bank"))
                .ok("render");
        assertThat(repository.write("app/templates/shop.yaml", "\n").refused("render"))
                .contains("app/templates/shop.yaml is empty")
                .doesNotContain("off.yaml");
    }

    @Test
    void aSubmoduleThatIsNotCheckedOutDeletesNothing() throws IOException {
        repository.write("../more/web.yaml", namespace("web"));
        Git.init(scratch.resolve("more")).commitAll();
        git.shell().ok("git", "-c", "protocol.file.allow=always", "submodule", "add", "../more", "app/more");
        repository.ok("render");
        git.commitAll();
        git.shell().ok("git", "submodule", "deinit", "app/more");
        for (String command : List.of("render", "argocd")) {
            assertThat(repository.refused(command)).contains("app/more is a submodule", "[not-checked-out]");
        }
        assertThat(repository.pods("out/web")).isEqualTo("4");

        repository.write("app/kustomization.yaml", "resources: [more]");
        assertThat(repository.refused("render")).contains("app/more is a submodule", "[build-failed]");
        repository.write("app/kustomization.yaml", "resources: [shop.yaml]");
        assertThat(repository.ok("render").err()).contains("2 deleted");
    }

    @Test
    void aSparseCheckoutDeletesNothing() {
        repository
                .write("app/web/web.yaml", namespace("web"))
                .write("docs/site.yaml", "a: b")
                .ok("render");
        git.commitAll();
        git.shell().ok("git", "sparse-checkout", "set", "policies", "out", "app/web");
        assertThat(repository.refused("render"))
                .contains("app/teams is left out")
                .doesNotContain("docs");
        git.shell().ok("git", "sparse-checkout", "set", "policies", "app");
        assertThat(repository.refused("render")).contains("out is left out");
        git.shell().ok("git", "sparse-checkout", "add", "out");
        assertThat(repository.ok("render").err()).contains("3 unchanged");

        SampleRepository withoutGit = repository.with("PATH", "");
        assertThat(withoutGit.refused("render")).contains("git did not say");
        git.shell().ok("git", "sparse-checkout", "disable");
        withoutGit.ok("render");
    }
}
