package dev.pregen.host.argocd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.e2e.Examples;
import dev.pregen.e2e.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgoCdTest {
    private static final String NAMESPACE =
            "{apiVersion: v1, kind: Namespace, metadata: {name: mail, labels: {team: a}}}";

    @TempDir
    Path scratch;

    private Path repository;

    @BeforeEach
    void copyTheExample() throws IOException {
        repository = Examples.copy("argocd", scratch.resolve("repository"));
    }

    private Output plugin(String app, String parameters) {
        return run(app, "apps/" + app, parameters, "", "argocd");
    }

    private Output run(String app, String sourcePath, String parameters, String stdin, String... args) {
        return Pregen.run(
                repository.resolve("apps/" + app),
                stdin.getBytes(UTF_8),
                Map.of(
                        "ARGOCD_APP_SOURCE_PATH",
                        sourcePath,
                        "ARGOCD_APP_NAMESPACE",
                        "platform",
                        "ARGOCD_APP_PARAMETERS",
                        parameters.replace('\'', '"')),
                List.of(args));
    }

    private void write(String file, String text) throws IOException {
        Folders.write(repository.resolve("apps/" + file), text);
    }

    private static void assertRefused(Output output, String... message) {
        assertThat(output.err()).contains(message);
        assertThat(output.out()).isEmpty();
        assertThat(output.exit()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"manifests", "policy-set"})
    void rendersTheExample(String app) throws IOException {
        Output output = plugin(app, "");
        assertThat(output.out()).isEqualTo(Examples.read("argocd/expected/" + app + ".yaml"));
        assertThat(output.err()).doesNotContain("warning");
    }

    @Test
    void parametersGivePathsAndOptions() throws IOException {
        write("bare/namespace.yaml", NAMESPACE);
        Output output = plugin("bare", """
                [{'name': 'policies', 'array': ['../manifests/policy.yaml']}, {'name': 'now', 'string': ''},
                 {'name': 'context', 'string': '../manifests/pull-secret.yaml'}, {'name': 'applier', 'string': 'none'}]""");
        assertThat(Examples.ids(Shell.succeeded(output)))
                .containsExactly(
                        "Namespace/mail",
                        "ConfigMap/mail/settings",
                        "ExternalSecret.external-secrets.io/mail/registry",
                        "NetworkPolicy.networking.k8s.io/mail/default-deny");
        assertThat(output.out()).doesNotContain("Prune=false");
    }

    @Test
    void aParameterOverridesThePolicySetWhichOverridesTheDefaults() throws IOException {
        write(
                "manifests/pregen.yaml",
                "{apiVersion: pregen.dev/v1, kind: PolicySet, metadata: {name: a}, spec: {options: {applier: kpt}}}");
        assertThat(plugin("manifests", "").out()).contains("on-remove").doesNotContain("Prune=false", "PolicySet");
        assertThat(plugin("manifests", "[{'name': 'applier', 'string': 'flux'}]")
                        .out())
                .contains("IfNotPresent");
    }

    @Test
    void anInputWithoutANamespaceIsInTheDestination() throws IOException {
        Examples.replace(repository.resolve("apps/manifests/pull-secret.yaml"), "  namespace: platform\n", "");
        assertThat(Examples.ids(Shell.succeeded(plugin("manifests", ""))))
                .contains("ExternalSecret.external-secrets.io/shop/registry");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [{'name': 'polices', 'array': ['a']}]            | did you mean "policies"?
            [{'name': 'plaintext-secrets', 'string': 'deny'}] | did you mean "plaintextSecrets"?
            [{'name': 'applier', 'string': 'fluxx'}]         | did you mean "flux"?
            [{'name': 'applier', 'array': ['flux']}]         | parameter applier cannot be an array
            [{'name': 'policies', 'map': {'a': 'b'}}]        | parameter policies cannot be a map
            [{'name': 'policies', 'string': 'absent'}]       | cannot read absent
            [{'name':                                        | ARGOCD_APP_PARAMETERS:1
            """)
    void refusesBadParameters(String parameters, String message) {
        assertRefused(plugin("manifests", parameters), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"policies", "resources", "context", "config", "userInfo"})
    void pathsStayInTheRepository(String parameter) throws IOException {
        Path outside = Files.writeString(scratch.resolve("outside.yaml"), NAMESPACE);
        Files.createSymbolicLink(repository.resolve("link.yaml"), outside);
        for (String path : List.of("../../../outside.yaml", outside.toString(), "../../link.yaml")) {
            assertRefused(
                    plugin("manifests", "[{'name': '" + parameter + "', 'string': '" + path + "'}]"),
                    path + " leads out of the repository");
        }
    }

    @Test
    void aLinkInTheFolderStaysInTheRepository() throws IOException {
        Folders.write(scratch.resolve("outside/namespace.yaml"), NAMESPACE);
        Files.createSymbolicLink(repository.resolve("apps/manifests/more"), scratch.resolve("outside"));
        assertRefused(plugin("manifests", ""), "more leads out of the repository");
    }

    @Test
    void aPartialCopyOfTheRepositoryIsTheBoundary() throws IOException {
        Files.writeString(scratch.resolve("outside.yaml"), NAMESPACE);
        String outside = "[{'name': 'context', 'string': '../../../outside.yaml'}]";
        assertRefused(
                run("manifests", "clusters/prod/apps/manifests/", outside, "", "argocd"),
                "leads out of the repository");
    }

    @Test
    void outsideArgoCdGitTellsTheRepository() throws IOException {
        Path app = repository.resolve("apps/policy-set");
        Files.createDirectory(repository.resolve(".git"));
        assertThat(Pregen.run(app, "argocd").out()).isEqualTo(Examples.read("argocd/expected/policy-set.yaml"));
    }

    @Test
    void twoPolicySetsNeedAChoice() throws IOException {
        write(
                "policy-set/other.yaml",
                Examples.read("argocd/apps/policy-set/pregen.yaml").replace("tenants", "other"));
        assertRefused(plugin("policy-set", ""), "another PolicySet at other.yaml:1", "parameter config");
        assertThat(plugin("policy-set", "[{'name': 'config', 'string': 'other.yaml'}]")
                        .out())
                .contains("pregen.dev/set: other");
    }

    @Test
    void aPolicySetOfAnUnknownVersionIsNotPassedOver() throws IOException {
        write("manifests/pregen.yaml", "{apiVersion: pregen.dev/v9, kind: PolicySet, metadata: {name: a}}");
        assertRefused(plugin("manifests", ""), "does not read a PolicySet of pregen.dev/v9");
    }

    @Test
    void refusesWhatNeedsAnotherTool() throws IOException {
        assertRefused(
                plugin("kustomize", "[{'name': 'resources', 'string': 'namespace.yaml'}]"), "not among the resources");
        assertRefused(plugin("helm", ""), "helm is not on the PATH");
        String unbuilt = "[{'name': 'build', 'string': 'false'}, {'name': 'resources', 'string': '%s'}]";
        assertRefused(
                plugin("kustomize", unbuilt.formatted("")),
                "kustomization.yaml needs kustomize",
                "set the parameter build");
        assertRefused(plugin("kustomize", unbuilt.formatted("namespace.yaml")), "needs kustomize");
        assertRefused(plugin("helm", unbuilt.formatted("")), "Chart.yaml needs helm");
        assertRefused(plugin("manifests", unbuilt.formatted("../helm")), "../helm/Chart.yaml needs helm");
        write("manifests/base/kustomization.yml", "resources: []");
        assertRefused(plugin("manifests", unbuilt.formatted("")), "base/kustomization.yml needs kustomize");
        write("policy-set/main.jsonnet", "[]");
        assertRefused(plugin("policy-set", ""), "main.jsonnet needs jsonnet");
    }

    @Test
    void takesAFolderThatHoldsCommittedOutput() throws IOException {
        Shell.succeeded(Pregen.run(
                repository.resolve("apps/manifests"), "render", ".", "--out", "generated", "--kustomization"));
        assertThat(plugin("manifests", "[{'name': 'build', 'string': 'false'}]").out())
                .isEqualTo(Examples.read("argocd/expected/manifests.yaml"));
    }

    @Test
    void stopsAtAPlaintextSecretSinceTheHydratorWouldCommitIt() throws IOException {
        write(
                "manifests/pull-secret.yaml",
                "{apiVersion: v1, kind: Secret, metadata: {name: registry}, stringData: {token: example}}");
        assertRefused(plugin("manifests", ""), "[plaintext-secret]");
        Output warned = plugin("manifests", "[{'name': 'plaintextSecrets', 'string': 'warn'}]");
        assertThat(Examples.ids(Shell.succeeded(warned))).contains("Secret/shop/registry");
        assertThat(warned.err()).contains("warning:", "[plaintext-secret]");
    }

    @Test
    void theSkipMarkerInAValueDropsNothing() throws IOException {
        String quoting =
                NAMESPACE.replace("labels:", "annotations: {note: 'see +argocd:skip-file-rendering'}, labels:");
        write("manifests/mail.yaml", quoting);
        assertRefused(plugin("manifests", ""), "mail.yaml:1", "[marker-in-value]");
        write("manifests/mail.yaml", "# +argocd:skip-file-rendering\n" + quoting);
        assertThat(Examples.ids(Shell.succeeded(plugin("manifests", "")))).doesNotContain("Namespace/mail");
    }

    @Test
    void takesOneClusterOfAPolicySetAndIgnoresItsOut() throws IOException {
        write("fleet/dev/namespace.yaml", NAMESPACE);
        write("fleet/pregen.yaml", """
                apiVersion: pregen.dev/v1
                kind: PolicySet
                metadata: {name: fleet}
                spec:
                  policies: [../../policies]
                  clusters: [{name: dev, resources: [dev], out: out}, {name: prod, resources: [prod]}]
                """);
        assertRefused(plugin("fleet", ""), "option cluster");
        assertThat(Examples.ids(Shell.succeeded(plugin("fleet", "[{'name': 'cluster', 'string': 'dev'}]"))))
                .containsExactly("Namespace/mail", "NetworkPolicy.networking.k8s.io/mail/default-deny");
        assertThat(repository.resolve("apps/fleet/out")).doesNotExist();
    }

    @Test
    void takesPipedManifestsInsteadOfTheFolder() {
        assertThat(Examples.ids(Shell.succeeded(run("kustomize", "apps/kustomize", "", NAMESPACE, "argocd", "-"))))
                .containsExactly("Namespace/mail", "NetworkPolicy.networking.k8s.io/mail/default-deny");
        assertRefused(run("kustomize", "apps/kustomize", "", "", "argocd", "-"), "stdin has no manifest");
    }

    @Test
    void leavesOutWhatIsNotToBeApplied() throws IOException {
        write(
                "manifests/local.yaml",
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, annotations: {config.kubernetes.io/local-config: 'true'}}}");
        write(
                "manifests/skipped.yaml",
                "# +argocd:skip-file-rendering\n{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}");
        assertThat(plugin("manifests", "").out()).isEqualTo(Examples.read("argocd/expected/manifests.yaml"));
    }

    @Test
    void warnsOfWhatHasNoEffect() throws IOException {
        write("policy-set/mail.yaml", NAMESPACE);
        assertThat(plugin(
                                "policy-set",
                                "[{'name': 'resources', 'string': 'namespaces.yaml'}, {'name': 'maxDeletions', 'string': '1'}]")
                        .err())
                .contains(
                        "mail.yaml:1: Namespace mail is not under any path of resources", "maxDeletions has no effect");
    }
}
