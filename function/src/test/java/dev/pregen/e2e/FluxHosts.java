package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FluxHosts {
    static final List<String> APPLIED = List.of(
            "Namespace/platform",
            "Namespace/shop",
            "ExternalSecret.external-secrets.io/platform/registry",
            "ExternalSecret.external-secrets.io/shop/registry",
            "ConfigMap/shop/settings",
            "NetworkPolicy.networking.k8s.io/shop/default-deny");

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void copyTheExample() throws IOException {
        shell = Shell.in(Examples.copy("flux", folder));
    }

    private List<String> build() {
        return Examples.ids(shell.ok(
                "flux",
                "build",
                "kustomization",
                "tenants",
                "--path",
                "cluster",
                "--kustomization-file",
                "flux-kustomization.yaml",
                "--dry-run"));
    }

    @Test
    void takesTheCommittedOutputWithoutTheLedger() {
        assertThat(build()).containsExactlyInAnyOrderElementsOf(APPLIED);
    }

    @Test
    void takesItThroughAKustomization() throws IOException {
        Folders.write(
                folder.resolve("cluster/kustomization.yaml"),
                "resources: [namespaces.yaml, pull-secret.yaml, generated]\n");
        shell.ok("pregen", "render", "--kustomization");
        assertThat(build()).containsExactlyInAnyOrderElementsOf(APPLIED);
    }

    @Test
    void theHookRefusesACommitUntilItsOutputIsStaged() throws IOException {
        Git git = Git.init(folder);
        Files.copy(
                folder.resolve("pre-commit"),
                folder.resolve(".git/hooks/pre-commit"),
                StandardCopyOption.COPY_ATTRIBUTES);
        git.commitAll();
        Examples.replace(folder.resolve("cluster/namespaces.yaml"), "name: shop", "name: store");
        shell.ok("git", "add", ".");
        shell.ok("pregen", "render");
        Output refused = git.commit();
        assertThat(refused.exit()).isOne();
        assertThat(refused.err()).contains("cluster/generated is out of date");
        git.commitAll();
    }
}
