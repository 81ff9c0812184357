package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The life of the example's Application under real Argo CD. Each test starts where the one before it ended. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ArgoCdHosts {
    private static final String APP = "tenants";
    private static final String DENY = "networkpolicy/default-deny";
    private static final String PULL_SECRET = "externalsecret/registry";

    private static ArgoCdServer argocd;
    private static Path repository;
    private static Git git;
    private static String revision;

    @BeforeAll
    static void start(@TempDir Path scratch) throws IOException {
        repository = Examples.copy("argocd", scratch.resolve("repository"));
        Examples.copy("flux", repository.resolve("committed"));
        git = Git.init(repository);
        revision = git.commitAll();
        argocd = new ArgoCdServer();
        argocd.start(scratch, List.of(repository.resolve("sidecar"), repository.resolve("piped")));
    }

    @AfterAll
    static void stop() {
        if (argocd != null) {
            argocd.close();
        }
    }

    private static String application() throws IOException {
        return Examples.read("argocd/application.yaml")
                .replace("https://git.example.com/platform.git", "file://" + repository);
    }

    private static void edit(String file, String old, String replacement) throws IOException {
        Examples.replace(repository.resolve("apps/manifests/" + file), old, replacement);
    }

    private static void push() {
        revision = git.commitAll();
        argocd.kubectl("annotate", "application", APP, "argocd.argoproj.io/refresh=hard", "--overwrite");
    }

    private static Node status(String app) {
        return argocd.get("argocd", "application/" + app).find("status");
    }

    private static void awaitSync(String app) {
        argocd.await(app + " is synced", () -> {
            Node status = status(app);
            return status.text("sync", "status").equals("Synced")
                    && status.text("sync", "revision").equals(revision)
                    && status.text("operationState", "phase").equals("Succeeded");
        });
    }

    private static List<String> managed(String app) {
        return status(app).list("resources").stream()
                .map(entry -> new ResourceId(
                                new GroupKind(entry.text("group"), entry.text("kind")),
                                entry.text("namespace"),
                                entry.text("name"))
                        .key())
                .toList();
    }

    private static String storeKey(String namespace) {
        return argocd.get(namespace, PULL_SECRET)
                .list("spec", "dataFrom")
                .get(0)
                .text("extract", "key");
    }

    private static String team(String namespace) {
        return argocd.get(namespace, "configmap/settings").text("data", "team");
    }

    @Test
    @Order(1)
    void syncsTheExample() throws IOException {
        argocd.apply(application());
        awaitSync(APP);
        assertThat(managed(APP))
                .containsExactlyInAnyOrderElementsOf(Examples.ids(Examples.read("argocd/expected/manifests.yaml")));
    }

    @Test
    @Order(2)
    void aNewNamespaceGetsItsResources() throws IOException {
        Folders.write(
                repository.resolve("apps/manifests/new.yaml"),
                "apiVersion: v1\nkind: Namespace\nmetadata: {name: new, labels: {team: fresh}}\n");
        push();
        awaitSync(APP);
        assertThat(argocd.get("new", DENY).list("spec", "policyTypes")).hasSize(2);
        assertThat(storeKey("new")).isEqualTo("registry");
        assertThat(team("new")).isEqualTo("fresh");
    }

    @Test
    @Order(3)
    void aLiveEditIsRevertedOnlyWhereTheRuleSynchronizes() {
        argocd.kubectl(
                "patch",
                "-n",
                "shop",
                "configmap/settings",
                "--type=merge",
                "-p",
                "{\"data\": {\"team\": \"edited\"}}");
        argocd.kubectl(
                "patch", "-n", "shop", DENY, "--type=merge", "-p", "{\"spec\": {\"policyTypes\": [\"Ingress\"]}}");
        argocd.await(
                "the edit is reverted",
                () -> argocd.get("shop", DENY).list("spec", "policyTypes").size() == 2);
        awaitSync(APP);
        assertThat(team("shop")).isEqualTo("edited");
    }

    @Test
    @Order(4)
    void aRotatedSourceReachesItsClonesAndTheEditSurvivesTheSync() throws IOException {
        edit("pull-secret.yaml", "key: registry", "key: rotated");
        push();
        awaitSync(APP);
        assertThat(List.of(storeKey("shop"), storeKey("new"))).containsOnly("rotated");
        assertThat(team("shop")).isEqualTo("edited");
    }

    @Test
    @Order(5)
    void aBrokenPolicyShowsItsMessageAndPrunesNothing() throws IOException {
        edit("policy.yaml", "labels.team", "labels.tema");
        edit("new.yaml", "team: fresh", "was: fresh");
        push();
        argocd.await(
                "the error is shown",
                () -> status(APP).list("conditions").stream()
                        .anyMatch(condition -> condition.text("message").contains("baseline/settings")));
        assertThat(status(APP).find("conditions").toString()).contains("error: policy.yaml:", "tema", "hint:");
        assertThat(status(APP).text("sync", "status")).isEqualTo("Unknown");
        assertThat(List.of(argocd.get("shop", DENY), argocd.get("new", DENY))).doesNotContain(Null.NULL);
    }

    @Test
    @Order(6)
    void aNamespaceThatStopsMatchingLosesWhatIsSynchronized() throws IOException {
        edit("policy.yaml", "labels.tema", "labels.team");
        push();
        awaitSync(APP);
        assertThat(List.of(argocd.get("new", DENY), argocd.get("new", PULL_SECRET)))
                .containsOnly(Null.NULL);
        assertThat(team("new")).isEqualTo("fresh");
        assertThat(storeKey("shop")).isEqualTo("rotated");
    }

    @ParameterizedTest
    @Order(7)
    @CsvSource({"policy-set, pregen", "kustomize, pregen", "helm, pregen-piped"})
    void syncsTheOtherExamples(String app, String plugin) throws IOException {
        argocd.apply(application()
                .replace("name: " + APP, "name: " + app)
                .replace("apps/manifests", "apps/" + app)
                .replace("name: pregen", "name: " + plugin));
        awaitSync(app);
        assertThat(managed(app))
                .containsExactlyInAnyOrderElementsOf(Examples.ids(Examples.read("argocd/expected/" + app + ".yaml")));
    }

    @Test
    @Order(8)
    void aNamespaceThatArgoCdCreatesGetsItsResources() throws IOException {
        argocd.apply(Examples.read("argocd/create-namespace.yaml")
                .replace("https://git.example.com/platform.git", "file://" + repository));
        for (String app : List.of("web", "cache")) {
            awaitSync(app);
            assertThat(argocd.get(app, DENY).list("spec", "policyTypes")).hasSize(2);
            assertThat(managed(app)).hasSize(2).noneMatch(id -> id.startsWith("Namespace/"));
        }
        Node server = Json.parse(argocd.kubectl("version", "-o", "json")).find("serverVersion");
        assertThat(argocd.get("cache", "configmap/cache-settings").find("data"))
                .isEqualTo(Mapping.empty()
                        .with("address", "cache.cache.svc")
                        .with("kubernetes", server.text("major") + "." + server.text("minor"))
                        .with("argoCd", "true"));
    }

    @Test
    @Order(9)
    void aDirectoryApplicationTakesCommittedOutputWithoutTheLedger() throws IOException {
        argocd.kubectl("delete", "application", APP);
        argocd.apply(application()
                .replace("name: " + APP, "name: committed")
                .replaceFirst(
                        "(?s)path: apps/manifests.*?\n  destination",
                        "path: committed/cluster\n    directory: {recurse: true}\n  destination"));
        awaitSync("committed");
        assertThat(managed("committed")).containsExactlyInAnyOrderElementsOf(FluxHosts.APPLIED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kustomize", "helm"})
    void bothPluginsPrintTheExpectedOutput(String app) throws IOException {
        Node generate = Yaml.parse(Examples.read("argocd/piped/plugin.yaml")).find("spec", "generate");
        Shell shell = Shell.in(repository.resolve("apps/" + app))
                .with("ARGOCD_APP_NAME", app)
                .with("ARGOCD_APP_NAMESPACE", "platform");
        assertThat(shell.ok("pregen", "argocd")).isEqualTo(Examples.read("argocd/expected/" + app + ".yaml"));
        assertThat(shell.ok(Stream.concat(generate.list("command").stream(), generate.list("args").stream())
                        .map(word -> word.text())
                        .toArray(String[]::new)))
                .isEqualTo(Examples.read("argocd/expected/" + app + ".yaml"));
    }
}
