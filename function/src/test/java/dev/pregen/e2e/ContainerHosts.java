package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds both images with podman, in a store of its own, and runs them as the hosts do. That takes root. */
class ContainerHosts {
    private static final String TOOLS = "localhost/pregen-tools";

    private static Shell shell;
    private static String image;
    private static Path downloads;

    @TempDir
    Path folder;

    @BeforeAll
    static void build(@TempDir Path scratch) throws IOException {
        image = "localhost/" + Pregen.run(scratch, "--version").out().strip().replace(' ', ':');
        // The offline build finds its dependencies where the launcher's build left them.
        Shell.in(scratch).ok("pregen", "--version");
        shell = podman(scratch);
        shell.ok(
                "bash",
                Path.of("src/test/resources/dev/pregen/e2e/bases.sh")
                        .toAbsolutePath()
                        .toString());
        downloads = scratch.resolve("downloads");
        shell.ok(buildOfDockerfile(image));
        shell.ok(buildOfDockerfile(
                TOOLS,
                "--target=tools",
                "--build-arg=TOOLS_SHA256=" + shell.at(downloads).ok("sh", "-c", "sha256sum * | tr -d '\\n'")));
    }

    private static String[] buildOfDockerfile(String tag, String... flags) {
        return buildOf(
                Pregen.ROOT,
                tag,
                Stream.concat(
                                Stream.of(flags),
                                Stream.of(
                                        "--build-arg=BUILD_IMAGE=localhost/build-base",
                                        "--build-arg=RUN_IMAGE=localhost/run-base",
                                        "--build-arg=TOOLS_IMAGE=localhost/tools-base",
                                        "--build-arg=KUSTOMIZE_URL=file:///downloads/kustomize.tar.gz",
                                        "--build-arg=HELM_URL=file:///downloads/helm.tar.gz",
                                        "--volume=" + downloads + ":/downloads:ro",
                                        "--volume=" + System.getProperty("localRepository")
                                                + ":/root/.m2/repository:ro"))
                        .toArray(String[]::new));
    }

    /** crun refuses hybrid cgroups, and podman's default limits may exceed the machine's. */
    private static Shell podman(Path scratch) throws IOException {
        Folders.write(scratch.resolve("containers.conf"), """
                [engine]
                runtime = "runc"
                cgroup_manager = "cgroupfs"
                events_logger = "none"
                lock_type = "file"
                tmp_dir = "%s/tmp"
                [containers]
                default_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]
                """.formatted(scratch));
        Folders.write(scratch.resolve("storage.conf"), """
                [storage]
                driver = "overlay"
                graphroot = "%1$s/images"
                runroot = "%1$s/state"
                [storage.options.overlay]
                skip_mount_home = "true"
                """.formatted(scratch));
        // The images are made here, so they have no signature.
        Folders.write(
                scratch.resolve(".config/containers/policy.json"),
                "{\"default\": [{\"type\": \"insecureAcceptAnything\"}]}");
        // kustomize always calls "docker run".
        Folders.write(scratch.resolve("bin/docker"), "#!/bin/sh\nshift\nexec podman run --pull=never \"$@\"\n");
        assertThat(scratch.resolve("bin/docker").toFile().setExecutable(true)).isTrue();
        return Shell.in(scratch)
                .preferring(scratch.resolve("bin"))
                .with("HOME", scratch)
                .with("PODMAN_IGNORE_CGROUPSV1_WARNING", 1)
                .with("CONTAINERS_CONF", scratch.resolve("containers.conf"))
                .with("CONTAINERS_STORAGE_CONF", scratch.resolve("storage.conf"));
    }

    /** Layers are kept, so that both targets share one build of pregen. */
    private static String[] buildOf(Path context, String tag, String... flags) {
        List<String> command = new ArrayList<>(List.of("podman", "build", "--pull=never", "--network=none", "-t", tag));
        command.addAll(List.of(flags));
        command.add(context.toString());
        return command.toArray(String[]::new);
    }

    /** Runs with no network and a read-only root, and the test's folder mounted. */
    private Output run(String stdin, String... words) {
        List<String> command = new ArrayList<>(List.of(
                "docker",
                "run",
                "--rm",
                "-i",
                "--network=none",
                "--read-only",
                "--read-only-tmpfs=false",
                "--security-opt=no-new-privileges",
                "--volume=" + folder + ":/source:ro"));
        command.addAll(List.of(words));
        return readable().pipe(stdin, command.toArray(String[]::new));
    }

    private Shell readable() {
        shell.ok("chmod", "-R", "a+rX", folder.toString());
        return shell.at(folder);
    }

    private static long size(String name) {
        return Long.parseLong(shell.ok("podman", "image", "inspect", "--format={{.Size}}", name)
                .strip());
    }

    @Test
    void isSmall() {
        long added = size(image) - size("localhost/run-base");
        System.out.println("The image adds " + added + " bytes to its base.");
        // The goal is 150 MB, of which 30 are kept for a real base.
        assertThat(added).isLessThan(120_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"generator", "transformer"})
    void kustomizeRunsIt(String example) throws IOException {
        Examples.copy("kustomize/" + example, folder);
        Examples.replace(folder.resolve("kustomization.yaml"), "- exec.yaml", "- container.yaml");
        assertThat(readable().ok("kustomize", "build", "--enable-alpha-plugins"))
                .isEqualTo(Files.readString(folder.resolve("expected.yaml")));
    }

    @Test
    void kptRunsIt() throws IOException {
        Examples.copyInputs("kpt/subpackage", folder);
        // Later releases of kpt read the second name.
        Shell podman = shell.at(folder).with("KPT_FN_RUNTIME", "podman").with("KRM_FN_RUNTIME", "podman");
        for (int render = 1; render <= 2; render++) {
            podman.ok("kpt", "fn", "render", "--image-pull-policy=never");
            assertThat(Kpt.files(folder)).isEqualTo(Kpt.files(Examples.ROOT.resolve("kpt/subpackage")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nobody", "999"})
    void runsBothDialectsFromItsClassCache(String user) throws IOException {
        Folders.copy(Path.of("src/main/dist/training"), folder);
        String list = Files.readString(folder.resolve("resource-list.yaml"));
        // With AOTMode=on, a cache that cannot be used is an error.
        assertThat(Shell.succeeded(run(list, "--user=" + user, "--env=JDK_JAVA_OPTIONS=-XX:AOTMode=on", image)))
                .isEqualTo(Pregen.function(folder, list).out());
    }

    @Test
    void runsTheSidecarsCommandAndKeepsUtf8() throws IOException {
        Examples.copy("argocd/apps/manifests", folder);
        Examples.replace(folder.resolve("pull-secret.yaml"), "key: registry", "key: é日本");
        // Java could not name such a file where the tests run without a locale.
        shell.at(folder).ok("bash", "-c", "mv pull-secret.yaml $'cl\\xc3\\xa9.yaml'");
        Output output = run("", "--user=999", "--entrypoint=pregen", image, "argocd");
        shell.at(folder).ok("bash", "-c", "rm cl*.yaml");
        assertThat(Examples.objects(Shell.succeeded(output)))
                .containsExactlyInAnyOrderElementsOf(Examples.objects(
                        Examples.read("argocd/expected/manifests.yaml").replace("key: registry", "key: é日本")));
        assertThat(output.err()).hasLineCount(1);
    }

    @Test
    void theCiJobFailsOnStaleOutput() throws IOException {
        Examples.copy("flux", folder);
        String job = Yaml.parse(Examples.read("flux/github-workflow.yaml"))
                .list("jobs", "check", "steps")
                .get(1)
                .text("run");
        readable().ok("bash", "-c", job);
        Examples.replace(folder.resolve("cluster/namespaces.yaml"), "name: shop", "name: store");
        Output stale = readable().run("bash", "-c", job);
        assertThat(stale.exit()).isOne();
        assertThat(stale.err()).contains("cluster/generated is out of date");
    }

    @Test
    void canBeCopiedIntoAnotherImage() {
        shell.ok(buildOf(
                Examples.ROOT.resolve("argocd/piped"),
                "localhost/piped",
                "--build-arg=ARGOCD_IMAGE=localhost/run-base"));
        assertThat(Shell.succeeded(run(
                        "",
                        "--user=999",
                        "--env=JDK_JAVA_OPTIONS=-XX:AOTMode=on",
                        "localhost/piped",
                        "pregen",
                        "--version")))
                .startsWith("pregen ");
    }

    @ParameterizedTest
    @CsvSource({"kustomize, kustomize build", "helm, helm template tenant"})
    void theToolsImageBuildsAnApplication(String application, String builder) throws IOException {
        Examples.copy("argocd", folder);
        String script = builder + " apps/" + application + " | pregen render - --policy policies";
        assertThat(Shell.succeeded(run("", "--user=999", "--tmpfs=/tmp", "--entrypoint=bash", TOOLS, "-c", script)))
                .contains("kind: NetworkPolicy")
                .isEqualTo(shell.at(folder).ok("bash", "-c", script));
    }

    @Test
    void theToolsImageComparesBuildsInTheRepositoryOfAnotherUser() throws IOException {
        SampleRepository repository = SampleRepository.rendered(folder);
        Path kustomization = folder.resolve("namespaces/kustomization.yaml");
        Folders.write(kustomization, "resources: [shop.yaml]\n");
        Git.init(folder).commitAll();
        repository.addNamespace("mail");
        repository.addNamespace("unlisted");
        Folders.write(kustomization, "resources: [shop.yaml, mail.yaml]\n");
        Output diff = run("", "--tmpfs=/tmp", TOOLS, "diff", "--base=main", "--detailed-exit-code");
        assertThat(diff.exit()).as(diff.err()).isEqualTo(3);
        assertThat(diff.out()).contains("NetworkPolicy", "mail").doesNotContain("unlisted");
    }

    @Test
    void aDownloadWithAnotherDigestFailsTheBuild() {
        Output build = shell.run(buildOfDockerfile("localhost/refused", "--target=tools"));
        assertThat(build.exit()).isNotZero();
        assertThat(build.err()).contains("error: the digest of file:///downloads/kustomize.tar.gz is not in");
    }
}
