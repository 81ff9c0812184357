package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command of the piped Argo CD plugin, with the real Helm. */
class PipedPluginHosts {
    @Test
    void helmIsToldOfTheClusterAsTheBuiltInPluginTellsIt(@TempDir Path folder) throws IOException {
        Git.init(Examples.copy("argocd", folder));
        Folders.write(folder.resolve("apps/helm/templates/cluster.yaml"), """
                {{ if .Capabilities.APIVersions.Has "monitoring.coreos.com/v1" }}
                apiVersion: v1
                kind: ConfigMap
                metadata:
                  name: "{{ .Release.Name }}-on-{{ .Capabilities.KubeVersion.Minor }}"
                {{ end }}
                """);
        Shell shell = Shell.in(folder.resolve("apps/helm"))
                .with("ARGOCD_APP_NAME", "team_shop")
                .with("ARGOCD_APP_NAMESPACE", "platform")
                .with("KUBE_VERSION", "1.31+")
                .with("KUBE_API_VERSIONS", "v1,monitoring.coreos.com/v1");
        Node generate = Yaml.parse(Examples.read("argocd/piped/plugin.yaml")).find("spec", "generate");
        assertThat(shell.ok(Stream.concat(generate.texts("command").stream(), generate.texts("args").stream())
                        .toArray(String[]::new)))
                .contains("shop-on-31")
                .isEqualTo(shell.ok("pregen", "argocd"));
    }
}
