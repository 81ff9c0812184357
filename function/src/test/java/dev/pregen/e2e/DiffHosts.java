package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** diff --against, on what a real API server makes of a render. */
class DiffHosts {
    private static final Path CASE = Pregen.ROOT.resolve("testdata/diff/defaults");
    private static final String KINDS =
            "namespaces,configmaps,secrets,serviceaccounts,resourcequotas,limitranges,pvc,services,networkpolicies,"
                    + "ingresses,roles,rolebindings,pdb,hpa,deployments,daemonsets,statefulsets,jobs,cronjobs,widgets";

    @Test
    void findsOnlyWhatIsPlanted(@TempDir Path scratch) throws IOException {
        try (ApiServer server = ApiServer.start(scratch)) {
            Shell.succeeded(server.kubectl(Files.readString(CASE.resolve("resources.yaml")), "apply", "-f", "-"));
            server.await(
                    "the CRD is served",
                    () -> server.kubectl("", "get", "widgets").exit() == 0);
            String output = Shell.succeeded(
                    Pregen.run(CASE, "render", "resources.yaml", "--policy", "policy.yaml", "--only-generated"));
            Shell.succeeded(server.kubectl(output, "apply", "-f", "-"));

            assertThat(Shell.succeeded(diff(server))).isEqualTo("No difference in 22 objects\n");

            patch(server, "deployment", "add", "/spec/template/spec/hostPID", "true");
            patch(server, "daemonset", "replace", "/spec/template/spec/containers/0/imagePullPolicy", "\"Never\"");
            patch(server, "role", "add", "/rules/0/verbs/-", "\"delete\"");
            patch(server, "service", "add", "/metadata/labels/extra", "\"yes\"");
            patch(server, "networkpolicy", "add", "/spec/ingress", "[{}]");
            patch(server, "secret", "replace", "/data/user", "\"cm9vdA==\"");
            Output planted = diff(server);
            assertThat(planted.exit()).isEqualTo(1);
            assertThat(planted.out()
                            .lines()
                            .filter(line -> line.startsWith("-     "))
                            .map(line -> line.substring(1).strip()))
                    .containsExactlyInAnyOrder(
                            "spec.template.spec.hostPID: true",
                            "spec.template.spec.containers[0].imagePullPolicy: \"Never\"",
                            "rules[0].verbs[1]: \"delete\"",
                            "metadata.labels.extra: \"yes\"",
                            "spec.ingress: [{}]",
                            "data.user: (hidden)");
        }
    }

    private static void patch(ApiServer server, String kind, String operation, String path, String value) {
        Shell.succeeded(server.kubectl(
                "",
                "patch",
                kind,
                "main",
                "-n",
                "kinds",
                "--type=json",
                "-p",
                "[{\"op\": \"%s\", \"path\": \"%s\", \"value\": %s}]".formatted(operation, path, value)));
    }

    private static Output diff(ApiServer server) {
        String dump = Shell.succeeded(server.kubectl("", "get", KINDS, "-A", "-o", "yaml", "--show-managed-fields"));
        return Pregen.run(
                CASE,
                dump.getBytes(UTF_8),
                Map.of(),
                List.of("diff", "resources.yaml", "--policy", "policy.yaml", "--against", "-"));
    }
}
