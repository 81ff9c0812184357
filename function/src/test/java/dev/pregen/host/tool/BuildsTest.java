package dev.pregen.host.tool;

import static dev.pregen.support.SampleRepository.namespace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the programs are run, with scripts in their place. {@code BuildHosts} has the real ones. */
class BuildsTest {
    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void anOverlay() {
        repository = SampleRepository.in(scratch.resolve("repository"))
                .with("PATH", scratch.resolve("bin").toString())
                .write("app/kustomization.yaml", "resources: []")
                .policySet("resources: [app]", "out: out");
    }

    private void program(String name, String script) throws IOException {
        Path file = scratch.resolve("bin/" + name);
        Folders.write(
                file,
                "#!/bin/sh\nPATH=/usr/bin:/bin\necho \"$*\" >> " + scratch.resolve("calls") + "\n" + script + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private void printing(String name) throws IOException {
        program(name, "cat <<END\n" + namespace("shop") + "END");
    }

    private List<String> calls() throws IOException {
        return Files.readAllLines(scratch.resolve("calls"));
    }

    private void assertRefused(String... messages) {
        assertThat(repository.refused("render")).contains(messages);
        assertThat(repository.root().resolve("out")).doesNotExist();
    }

    @Test
    void aMissingProgramIsAnError() {
        assertRefused("pregen.yaml:6: cannot build app: kustomize is not on the PATH [program-missing]");
    }

    @Test
    void aFailedBuildWithAnUnknownMessageGivesTheCommandAndItsOutputIsNotUsed() throws IOException {
        program("kustomize", "echo 'apiVersion: v1'; echo 'no such base' >&2; exit 3");
        assertRefused("kustomize build app failed with exit code 3", "run: kustomize build app");
        assertThat(repository.refused("render")).doesNotContain("no such base");
    }

    @Test
    void aBuildThatHangsIsStoppedWithItsChildren() throws Exception {
        program("kustomize", "sleep 600 & echo $! > " + scratch.resolve("child") + "; wait");
        repository.policySet("resources: [app]", "out: out", "options: {buildTimeout: 2}");
        assertRefused("was stopped after 2 s", "buildTimeout");
        long child = Long.parseLong(Files.readString(scratch.resolve("child")).strip());
        Path status = Path.of("/proc/" + child + "/cmdline");
        for (int i = 0;
                i < 100 && Files.exists(status) && !Files.readString(status).isEmpty();
                i++) {
            Thread.sleep(100);
        }
        assertThat(Files.exists(status) ? Files.readString(status) : "").isEmpty();
    }

    @Test
    void kubectlStandsInForKustomize() throws IOException {
        printing("kubectl");
        repository.ok("render");
        assertThat(calls()).containsExactly("kustomize " + repository.root().toRealPath() + "/app");
    }

    @Test
    void aFolderThatClustersShareIsBuiltOnce() throws IOException {
        printing("kustomize");
        repository
                .policySet("resources: [app]", "clusters: [{name: a, out: a}, {name: b, out: b, context: [./app/]}]")
                .ok("render");
        assertThat(calls()).hasSize(1);
        assertThat(repository.pods("b/shop")).isEqualTo("4");
    }

    @Test
    void aKustomizationCannotLeadOutOfTheRepository() throws IOException {
        printing("kustomize");
        Folders.write(scratch.resolve("private/token"), "secret");
        repository.policySet("resources: [app]", "out: out", "options: {applier: flux}");
        for (String field : List.of(
                "resources: [../../private]",
                "SecretGenerator: [{name: a, files: [key=../../private/token]}]",
                "patches: [{path: " + scratch.resolve("private/token") + "}]",
                "generators: ['{kind: SecretGenerator, envs: [../../private/token]}']")) {
            repository.write("app/kustomization.yaml", field);
            assertRefused("app/kustomization.yaml:1", "leads out of the repository");
        }
        assertThat(scratch.resolve("calls")).doesNotExist();
    }

    @Test
    void aChartCannotLinkOutOfTheRepository() throws IOException {
        printing("helm");
        repository.write("chart/Chart.yaml", "name: a").policySet("resources: [chart]", "out: out");
        Files.createSymbolicLink(repository.root().resolve("chart/files"), scratch.resolve("bin"));
        assertRefused("chart/files leads out of the repository");
    }

    @Test
    void thePluginTellsHelmWhatArgoCdWould() throws IOException {
        printing("helm");
        repository
                .write("chart/Chart.yaml", "name: a")
                .write("chart/prod.yaml", "")
                .at("chart")
                .with("ARGOCD_APP_NAME", "team_shop")
                .with("ARGOCD_APP_NAMESPACE", "retail")
                .with("KUBE_VERSION", "1.34+")
                .with("KUBE_API_VERSIONS", "v1,apps/v1")
                .with("ARGOCD_APP_PARAMETERS", """
                        [{"name": "build", "string": "true"}, {"name": "policies", "string": "../policies"},
                         {"name": "values", "array": ["prod.yaml"]}]""")
                .ok("argocd");
        String chart = repository.root().toRealPath() + "/chart";
        assertThat(calls())
                .containsExactly("template " + chart + " --name-template=shop --namespace=retail --include-crds"
                        + " --skip-tests --values=\"" + chart + "/prod.yaml\" --kube-version=1.34"
                        + " --api-versions=v1,apps/v1");
    }

    @Test
    void oneTimeoutEndsAllBuilds() throws IOException {
        program("kustomize", "exec sleep 600");
        int threads = Math.max(2, Runtime.getRuntime().availableProcessors());
        for (int i = 0; i < 4 * threads; i++) {
            repository.write("apps/" + i + "/kustomization.yaml", "resources: []");
        }
        repository.policySet("resources: [apps]", "out: out", "options: {buildTimeout: 1}");
        assertThat(repository.refused("render")).containsOnlyOnce("[build-timed-out]");
        assertThat(calls()).hasSizeLessThanOrEqualTo(2 * threads);
    }

    @Test
    void aBuildStartsInItsFolderWithATemporaryFolderThatGoesWithIt() throws IOException {
        program("kustomize", "pwd -P >" + scratch.resolve("place") + "; mktemp >" + scratch.resolve("made"));
        Path temporary = Files.createDirectory(scratch.resolve("temporary")).toRealPath();
        repository.with("TMPDIR", temporary.toString()).run("render");
        assertThat(scratch.resolve("place")).hasContent(repository.root().toRealPath() + "/app");
        assertThat(scratch.resolve("made")).content().startsWith(temporary + "/pregen-");
        assertThat(temporary).isEmptyDirectory();
        assertThat(repository.with("TMPDIR", "absent").refused("render")).contains("TMPDIR, absent");
    }

    @Test
    void aChartIsBuiltTwiceOnlyIfItMayBeRandom() throws IOException {
        printing("helm");
        repository
                .write("chart/Chart.yaml", "name: a")
                .write("chart/templates/NOTES.txt", "You can now use {{ .Release.Name }}.")
                .policySet("resources: [chart]", "out: out")
                .ok("render");
        assertThat(calls()).hasSize(1);
        repository.write("chart/templates/a.tpl", "{{ keys .Values }}").ok("render");
        assertThat(calls()).hasSize(3);
    }

    @Test
    void aPipeIsNotReadAgainWhenAnotherRunHasBegunTheOutput() throws IOException {
        program("kustomize", "mkdir ../out; touch ../out/other");
        Pregen.Output output = Pregen.run(
                repository.root(),
                namespace("shop").getBytes(UTF_8),
                repository.environment(),
                List.of("render", "-", "app", "--policy", "policies", "--out", "out"));
        assertThat(output.err()).contains("another run began the output", "[cannot-write]");
        assertThat(repository.root().resolve("out").toFile().list()).containsExactly("other");
    }
}
