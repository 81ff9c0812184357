package dev.pregen.e2e;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the real kpt does with pregen's output after a render: pkg get, pkg update and live apply. */
class KptLifecycleHosts {
    private static final String FILE = "generated/%s/networkpolicy_default-deny.yaml";

    @TempDir
    Path scratch;

    private Git upstream;
    private Git local;

    /** Publishes a package, and gives the folder of a fetched copy that has a Namespace of its own. */
    private Path fetched(boolean synchronize) throws IOException {
        Path origin = Examples.copyInputs("kpt/policy", scratch.resolve("upstream/pkg"));
        Examples.replace(origin.resolve("policy.yaml"), "synchronize: true", "synchronize: " + synchronize);
        Kpt.render(origin);
        upstream = Git.init(scratch.resolve("upstream"));
        upstream.commitAll();
        local = Git.init(Files.createDirectory(scratch.resolve("local")));
        pkg("get", scratch.resolve("upstream/.git/pkg@main").toUri().toString(), "pkg");
        Path folder = scratch.resolve("local/pkg");
        assertSettled(folder);
        Folders.write(folder.resolve("mine.yaml"), namespace("mine", "team: a") + namespace("spare", "team: a"));
        Kpt.render(folder);
        return folder;
    }

    private void pkg(String command, String... arguments) {
        local.shell()
                .with("KPT_CACHE_DIR", scratch.resolve("cache"))
                .ok(("kpt pkg " + command + " " + String.join(" ", arguments)).split(" "));
    }

    /** Upstream changes the rule, and puts the Namespace find in the place of search. */
    private void update() throws IOException {
        Path origin = scratch.resolve("upstream/pkg");
        Examples.replace(origin.resolve("policy.yaml"), "[Ingress, Egress]", "[Ingress]");
        Examples.replace(origin.resolve("namespaces.yaml"), "name: search", "name: find");
        Kpt.render(origin);
        upstream.commitAll();
        local.commitAll();
        pkg("update", "pkg@main");
    }

    private static void assertSettled(Path folder) throws IOException {
        Map<String, String> before = Kpt.files(folder);
        Kpt.render(folder);
        assertThat(Kpt.files(folder)).isEqualTo(before);
    }

    @Test
    void aRenderAfterAnUpdateGivesBothSidesTheNewRule() throws IOException {
        Path folder = fetched(true);
        update();
        assertThat(Kpt.render(folder)).isEmpty();
        for (String name : List.of("find", "shop", "mine")) {
            assertThat(folder.resolve(FILE.formatted(name)))
                    .content()
                    .containsOnlyOnce("kind:")
                    .contains("Ingress")
                    .doesNotContain("Egress");
        }
        assertThat(folder.resolve(FILE.formatted("search"))).doesNotExist();
        assertSettled(folder);
    }

    /** kpt puts upstream's lists in the place of the ledger's own, so the manual says to restore the folder. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUpdateKeepsAnEditAndForgetsADeletionUnlessTheOutputIsRestored(boolean restored) throws IOException {
        Path folder = fetched(false);
        Examples.replace(folder.resolve(FILE.formatted("mine")), "{}", "{matchLabels: {by: hand}}");
        Files.delete(folder.resolve(FILE.formatted("spare")));
        Kpt.render(folder);
        update();
        if (restored) {
            local.shell().at(folder).ok("git", "restore", "generated");
        }
        Kpt.render(folder);
        assertThat(folder.resolve(FILE.formatted("mine"))).content().contains("by: hand");
        assertThat(folder.resolve(FILE.formatted("find"))).exists();
        assertThat(Files.exists(folder.resolve(FILE.formatted("spare")))).isEqualTo(!restored);
        assertSettled(folder);
    }

    private static String policy(String name, boolean synchronize) {
        return """
                ---
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: %1$s, annotations: {config.kubernetes.io/local-config: "true"}}
                spec:
                  rules:
                  - name: r
                    match: {any: [{resources: {kinds: [Namespace, ResourceGroup]}}]}
                    generate:
                      {apiVersion: v1, kind: ConfigMap, name: %1$s, namespace: "{{ request.object.metadata.name }}",
                       synchronize: %2$s, clone: {namespace: shop, name: source}}
                """.formatted(name, synchronize);
    }

    @Test
    void liveApplyCreatesAndPrunesAndKeepsWhatIsUnsynchronized() throws IOException {
        Path folder = scratch.resolve("package");
        Folders.write(folder.resolve("Kptfile"), """
                apiVersion: kpt.dev/v1
                kind: Kptfile
                metadata: {name: tenants}
                pipeline:
                  mutators:
                  - {exec: pregen, configMap: {applier: kpt}}
                """);
        Folders.write(folder.resolve("policies.yaml"), policy("pruned", true) + policy("kept", false));
        Folders.write(folder.resolve("shop.yaml"), namespace("shop", "team: a") + """
                ---
                {apiVersion: v1, kind: ConfigMap, metadata: {name: source, namespace: shop}, data: {a: b}}
                """);
        // This Namespace is another package's, so it stays when it leaves the inputs.
        Folders.write(folder.resolve("bank.yaml"), """
                apiVersion: v1
                kind: Namespace
                metadata: {name: bank, annotations: {cli-utils.sigs.k8s.io/on-remove: keep}}
                """);
        try (ApiServer server = ApiServer.start(scratch.resolve("server"))) {
            Shell shell =
                    Shell.in(folder).with("KUBECONFIG", server.kubeconfig()).with("HOME", scratch);
            shell.ok("kpt", "live", "init", "--namespace=default");
            assertThat(Kpt.render(folder)).isEmpty();
            shell.ok("kpt", "live", "apply", "--server-side", "--reconcile-timeout=2m");
            assertThat(clones(server)).containsExactly("bank/kept", "bank/pruned", "shop/kept", "shop/pruned");
            assertSettled(folder);

            Files.delete(folder.resolve("bank.yaml"));
            Kpt.render(folder);
            shell.ok("kpt", "live", "apply", "--server-side", "--reconcile-timeout=2m");
            assertThat(Folders.read(folder).keySet()).noneMatch(file -> file.contains("bank"));
            assertThat(clones(server)).containsExactly("bank/kept", "shop/kept", "shop/pruned");
        }
    }

    private static List<String> clones(ApiServer server) {
        return Shell.succeeded(server.kubectl(
                        "",
                        "get",
                        "configmaps",
                        "--all-namespaces",
                        "--selector=app.kubernetes.io/managed-by=pregen",
                        "--output=jsonpath={range .items[*]}{.metadata.namespace}/{.metadata.name}{'\\n'}{end}"))
                .lines()
                .toList();
    }
}
