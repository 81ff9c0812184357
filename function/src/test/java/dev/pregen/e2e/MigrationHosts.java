package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands of the migration guide, on a real API server that holds what Kyverno would have left there. */
class MigrationHosts {
    private static final String KINDS = "configmaps,externalsecrets,resourcequotas,networkpolicies,rolebindings";
    private static final String SECRET = "{apiVersion: v1, kind: Secret, metadata: {name: registry, namespace: %s}}";

    @Test
    void theGuideHandsEveryObjectOverInPlace(@TempDir Path scratch) throws IOException {
        Path folder = Examples.copy("quickstart", scratch.resolve("quickstart"));
        try (ApiServer server = ApiServer.start(scratch.resolve("server"))) {
            installAsKyvernoWould(server, folder);
            List<String> before = uids(live(server, "kyverno"));
            String output = Shell.succeeded(Pregen.run(folder, "render", ".", "--only-generated"));
            assertThat(server.kubectl(output, "apply", "--server-side", "-f", "-", "--dry-run=server")
                            .err())
                    .contains("conflict", "app.kubernetes.io/managed-by");

            Shell shell = Shell.in(folder)
                    .with("KUBECONFIG", server.kubeconfig())
                    .with("KUBECACHEDIR", scratch.resolve("cache"));
            assertThat(shell.ok("bash", "-e", "-c", relabelling(folder)))
                    .contains("networkpolicy.networking.k8s.io/default-deny labeled", "secret/registry labeled")
                    .hasLineCount(10);
            assertThat(shell.ok("bash", "-e", "-o", "pipefail", "-c", steps()))
                    .contains(
                            "2 missing, 0 different, 0 extra",
                            "default-deny: true",
                            "pull-secret: true",
                            "No difference in 10 objects");

            List<Node> after = live(server, "pregen");
            assertThat(before).hasSize(8);
            assertThat(uids(after)).hasSize(10).containsAll(before);
            assertThat(after.toString()).doesNotContain("generate.kyverno.io/", "background-controller");

            // The applier is now the only owner, so a field that leaves the output leaves the cluster.
            String quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: compute, namespace: shop}}";
            assertThat(Shell.succeeded(server.kubectl(
                            "---\n# quota\n" + quota, "apply", "--server-side", "-o", "yaml", "-f", "-")))
                    .doesNotContain("requests.cpu");
        }
    }

    /** The commands that convert prints for the rules that get a policy of their own, as a dry run. */
    private static String relabelling(Path folder) {
        return Pregen.run(folder, "convert", ".")
                .err()
                .lines()
                .filter(line -> line.strip().startsWith("kubectl label"))
                .map(line -> line + " --dry-run=server\n")
                .collect(Collectors.joining());
    }

    /** The first comparison finds the ExternalSecrets missing, and so exits 1. */
    private static String steps() throws IOException {
        String guide = Files.readString(Pregen.ROOT.resolve("docs/migrating.md"));
        return Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(guide.substring(0, guide.indexOf("\n## What the comparison ignores")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining())
                .replaceFirst("--against -", "--against - || true");
    }

    private static void installAsKyvernoWould(ApiServer server, Path folder) throws IOException {
        server.define("kyverno.io", "v1", "ClusterPolicy", "Cluster");
        server.define("external-secrets.io", "v1", "ExternalSecret", "Namespaced");
        for (String file : List.of("namespaces.yaml", "pull-secret.yaml", "policy.yaml")) {
            Shell.succeeded(server.kubectl(Files.readString(folder.resolve(file)), "create", "-f", "-"));
        }
        Shell.succeeded(server.kubectl("---\n" + SECRET.formatted("platform"), "create", "-f", "-"));
        Mapping.Builder labels = Mapping.builder()
                .put("app.kubernetes.io/managed-by", "kyverno")
                .put("generate.kyverno.io/policy-name", "tenant-baseline");
        for (String key : ("policy-namespace clone-source trigger-group trigger-version trigger-kind"
                        + " trigger-namespace trigger-uid source-group source-version source-kind source-namespace"
                        + " source-uid")
                .split(" ", -1)) {
            labels.put("generate.kyverno.io/" + key, "");
        }
        String targets =
                Examples.objects(Shell.succeeded(Pregen.run(folder, "render", ".", "--only-generated"))).stream()
                        .map(target -> asKyvernoMakesIt(target, labels.build()))
                        .map(Json::write)
                        .collect(Collectors.joining("\n"));
        Shell.succeeded(server.kubectl(targets, "create", "--field-manager=background-controller", "-f", "-"));
    }

    /** Kyverno copies the Secret that an ExternalSecret produces. */
    private static Mapping asKyvernoMakesIt(Mapping target, Mapping labels) {
        String rule = target.text("metadata", "annotations", "pregen.dev/rule").replace("tenant-baseline/", "");
        return TreeEdits.edit(
                target.text("kind").equals("ExternalSecret")
                        ? Yaml.parse(SECRET.formatted(target.text("metadata", "namespace")))
                                .mapping()
                        : target,
                "metadata",
                metadata -> metadata.without("annotations")
                        .with("labels", labels.with("generate.kyverno.io/rule-name", rule)));
    }

    private static List<Node> live(ApiServer server, String manager) {
        String selector = "--selector=app.kubernetes.io/managed-by=" + manager;
        return Json.parse(Shell.succeeded(
                        server.kubectl("", "get", KINDS, "-A", selector, "-o", "json", "--show-managed-fields")))
                .list("items");
    }

    private static List<String> uids(List<Node> objects) {
        return objects.stream().map(object -> object.text("metadata", "uid")).toList();
    }
}
