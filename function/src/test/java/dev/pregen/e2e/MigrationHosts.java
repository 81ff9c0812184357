package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.TreeEdits;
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
    private static final String KINDS = "configmaps,secrets,resourcequotas,networkpolicies,rolebindings";
    private static final String POLICY_CRD = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: clusterpolicies.kyverno.io}
            spec:
              group: kyverno.io
              scope: Cluster
              names: {kind: ClusterPolicy, plural: clusterpolicies}
              versions:
              - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
            """;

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
            assertThat(shell.ok("bash", "-e", "-o", "pipefail", "-c", steps()))
                    .contains("default-deny: true", "pull-secret: true", "No difference in 10 objects");

            List<Node> after = live(server, "pregen");
            assertThat(uids(after)).hasSize(10).isEqualTo(before);
            assertThat(after.toString()).doesNotContain("generate.kyverno.io/", "background-controller");

            // The applier is now the only owner, so a field that leaves the output leaves the cluster.
            String quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: compute, namespace: shop}}";
            assertThat(Shell.succeeded(server.kubectl(
                            "---\n# quota\n" + quota, "apply", "--server-side", "-o", "yaml", "-f", "-")))
                    .doesNotContain("requests.cpu");
        }
    }

    private static String steps() throws IOException {
        String guide = Files.readString(Pregen.ROOT.resolve("docs/migrating.md"));
        return Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(guide.substring(0, guide.indexOf("\n## What the comparison ignores")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    private static void installAsKyvernoWould(ApiServer server, Path folder) throws IOException {
        Shell.succeeded(server.kubectl(POLICY_CRD, "create", "-f", "-"));
        server.await(
                "the CRD is served",
                () -> server.kubectl("", "get", "clusterpolicies").exit() == 0);
        for (String file : List.of("namespaces.yaml", "pull-secret.yaml", "policy.yaml")) {
            Shell.succeeded(server.kubectl(Files.readString(folder.resolve(file)), "create", "-f", "-"));
        }
        Mapping.Builder labels = Mapping.builder()
                .put("app.kubernetes.io/managed-by", "kyverno")
                .put("generate.kyverno.io/policy-name", "tenant-baseline");
        for (String key : ("policy-namespace rule-name clone-source trigger-group trigger-version trigger-kind"
                        + " trigger-namespace trigger-uid source-group source-version source-kind source-namespace"
                        + " source-uid")
                .split(" ", -1)) {
            labels.put("generate.kyverno.io/" + key, "");
        }
        String targets =
                Examples.objects(Shell.succeeded(Pregen.run(folder, "render", ".", "--only-generated"))).stream()
                        .map(target -> TreeEdits.edit(
                                target,
                                "metadata",
                                metadata -> metadata.without("annotations").with("labels", labels.build())))
                        .map(Json::write)
                        .collect(Collectors.joining("\n"));
        Shell.succeeded(server.kubectl(targets, "create", "--field-manager=background-controller", "-f", "-"));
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
