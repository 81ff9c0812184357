package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The API server, with strict validation, takes what the examples give. */
class ApiServerHosts {
    private static ApiServer server;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        server = ApiServer.start(scratch);
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    private static void assertAccepts(String yaml) {
        List<String> served =
                Shell.succeeded(server.kubectl("", "api-versions")).lines().toList();
        List<Mapping> known = Examples.objects(yaml).stream()
                .filter(object -> served.contains(object.text("apiVersion")))
                .toList();
        assertThat(known).isNotEmpty();
        known.stream()
                .map(object -> object.text("metadata", "namespace"))
                .filter(namespace -> !namespace.isEmpty())
                .distinct()
                .forEach(namespace -> server.kubectl("", "create", "namespace", namespace));
        String documents = known.stream().map(Yaml::write).collect(Collectors.joining("---\n"));
        assertThat(Shell.succeeded(server.kubectl(
                        documents,
                        "apply",
                        "--server-side",
                        "--force-conflicts",
                        "--dry-run=server",
                        "--validate=strict",
                        "-f",
                        "-")))
                .hasLineCount(known.size());
    }

    @Test
    void acceptsEveryExpectedOutput() throws IOException {
        assertAccepts(Folders.read(Examples.ROOT).entrySet().stream()
                .filter(file -> file.getKey().matches(".*/(expected|generated/).*\\.yaml"))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining("---\n")));
    }

    @Test
    void acceptsTheQuickstart() {
        assertAccepts(Shell.succeeded(Pregen.run(Examples.ROOT, "render", "quickstart")));
    }

    @Test
    void acceptsTheRepoServerWithTheSidecar(@TempDir Path folder) throws IOException {
        Examples.copy("argocd/sidecar", folder.resolve("sidecar"));
        Folders.write(
                folder.resolve("kustomization.yaml"),
                "{namespace: argocd, resources: [repo-server.yaml], components: [sidecar]}");
        // As much of Argo CD's own Deployment as the patch relies on.
        Folders.write(folder.resolve("repo-server.yaml"), """
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: argocd-repo-server}
                spec:
                  selector: {matchLabels: {app: repo-server}}
                  template:
                    metadata: {labels: {app: repo-server}}
                    spec:
                      containers: [{name: argocd-repo-server, image: argocd}]
                      volumes: [{name: var-files, emptyDir: {}}, {name: plugins, emptyDir: {}}]
                """);
        String built = Shell.in(folder).ok("kustomize", "build");
        assertThat(built).contains("image: argocd", "image: localhost/pregen-tools:", "kind: ConfigManagementPlugin");
        assertAccepts(built);
    }
}
