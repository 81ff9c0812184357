package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Helm installs the post-renderer plugin, and runs it. */
class HelmPluginHosts {
    private static final Path PLUGIN = Pregen.ROOT.resolve("integrations/helm-pregen");

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void install(@TempDir Path home) throws IOException {
        Examples.copy("argocd", folder);
        shell = Shell.in(folder)
                .with("HELM_DATA_HOME", home.resolve("my data"))
                .with("HELM_CACHE_HOME", home.resolve("cache"))
                .with("HELM_CONFIG_HOME", home.resolve("config"));
        Folders.copy(PLUGIN, home.resolve("helm-pregen"));
        shell.at(home).ok("helm", "plugin", "install", "./helm-pregen");
    }

    /** Helm's stderr is a pipe, as in CI. */
    private Output template(String flags) {
        String helm = "helm template tenant apps/helm --post-renderer pregen " + flags;
        return shell.run("bash", "-o", "pipefail", "-c", "{ " + helm + " 2>&1 >&3 | cat >&2; } 3>&1");
    }

    @Test
    void addsTheTargetsToTheChart() throws IOException {
        Files.move(folder.resolve("policies"), folder.resolve("my policies"));
        assertThat(Examples.objects(Shell.succeeded(template("--post-renderer-args '--policy=my policies'"))))
                .containsExactlyInAnyOrderElementsOf(Examples.objects(shell.ok(
                        "bash", "-c", "helm template tenant apps/helm | pregen render - --policy 'my policies'")))
                .anyMatch(object -> object.text("kind").equals("NetworkPolicy"));
    }

    @Test
    void runsAPolicyOfTheChartWithItsCloneSource() throws IOException {
        Folders.write(
                folder.resolve("apps/helm/files/policy.yaml"), Examples.read("argocd/apps/manifests/policy.yaml"));
        Folders.write(folder.resolve("apps/helm/templates/policy.yaml"), "{{ .Files.Get \"files/policy.yaml\" }}\n");
        Folders.write(
                folder.resolve("apps/helm/templates/secret.yaml"),
                Examples.read("argocd/apps/manifests/pull-secret.yaml"));
        String manifests = Shell.succeeded(template(""));
        assertThat(Examples.ids(manifests))
                .contains(
                        "Namespace/mail",
                        "ExternalSecret.external-secrets.io/platform/registry",
                        "ExternalSecret.external-secrets.io/mail/registry")
                .doesNotContain("ClusterPolicy/baseline");
        assertThat(manifests).doesNotContain("postrenderer.helm.sh");
    }

    @Test
    void anErrorFailsHelmAndIsShown() {
        Output output = template("--post-renderer-args --policy=absent.yaml");
        assertThat(output.exit()).isOne();
        assertThat(output.out()).isEmpty();
        assertThat(output.err()).contains("error: cannot read absent.yaml");
    }

    @Test
    void hasTheVersionOfPregen() throws IOException {
        assertThat(Pregen.run(folder, "--version").out())
                .isEqualTo("pregen "
                        + Yaml.parse(Files.readString(PLUGIN.resolve("plugin.yaml")))
                                .text("version") + "\n");
    }
}
