package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.TreeEdits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each recipe of the manual, with the real kustomize and API server. */
class RecipesHosts {
    private static final String DEFAULTS = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: tenant-defaults}
            spec:
              rules:
            """ + configMapRule("settings") + configMapRule("flags");

    private static final String TARGETS = "resourcequotas,configmaps";

    @TempDir
    private Path scratch;

    private Path folder;

    @BeforeEach
    void copyTheExample() throws IOException {
        folder = Examples.copy("clusters", scratch.resolve("clusters"));
    }

    @Test
    void aChangeReachesStagingAndThenProduction() throws IOException {
        new Walkthrough(Shell.in(folder)).follow(recipe("Change a policy in staging first"));

        assertThat(quota("staging", "search")).content().contains("pods: \"20\"");
        assertThat(quota("production", "search")).content().contains("pods: \"80\"");
    }

    @Test
    void anExceptionTakesOnlyItsTenantsObject() throws IOException {
        new Walkthrough(Shell.in(folder)).follow(recipe("Make an exception for one tenant"));

        assertThat(quota("production", "search")).doesNotExist();
        assertThat(quota("production", "shop")).exists();
    }

    @Test
    void manyPoliciesAreTakenOverInPlaceOrNotAtAll() throws IOException {
        Folders.write(folder.resolve("policies/tenant-defaults.yaml"), DEFAULTS);
        String recipe = recipe("Take over the objects of many policies");
        try (ApiServer server = ApiServer.start(scratch.resolve("server"))) {
            installAsKyvernoWould(server);
            List<String> before = uids(server, "app.kubernetes.io/managed-by=kyverno");
            assertThat(before).hasSize(6);

            setPods(server, "11");
            assertThat(takeOver(server, recipe).exit()).isOne();
            assertThat(policies(server)).hasSize(2).asString().doesNotContain("orphanDownstream");
            setPods(server, "10");

            patchDefaults(server, "{op: add, path: /spec/rules/-, value: {name: check, validate: {}}}");
            assertThat(takeOver(server, recipe).exit()).isOne();
            assertThat(policies(server)).hasSize(2);
            patchDefaults(server, "{op: remove, path: /spec/rules/2}");

            // The finalizer keeps the policy as Kyverno would see it at its deletion.
            patchDefaults(server, "{op: add, path: /metadata/finalizers, value: [example.com/keep]}");
            Shell.succeeded(takeOver(server, recipe.replace("kubectl delete", "kubectl delete --wait=false")));
            assertThat(policies(server)).singleElement().satisfies(policy -> {
                assertThat(policy.text("metadata", "deletionTimestamp")).isNotEmpty();
                assertThat(policy.list("spec", "rules"))
                        .extracting(rule -> Json.write(rule.find("generate", "orphanDownstreamOnPolicyDelete")))
                        .containsExactly("true", "true");
            });
            assertThat(uids(server, between(recipe, "The selector `", "`"))).isEqualTo(before);
        }
    }

    private static String recipe(String heading) throws IOException {
        String page = Files.readString(Pregen.ROOT.resolve("docs/recipes.md"));
        return between(page + "\n## ", "\n## " + heading + "\n", "\n## ");
    }

    private static String between(String text, String start, String end) {
        assertThat(text).contains(start);
        int from = text.indexOf(start) + start.length();
        return text.substring(from, text.indexOf(end, from));
    }

    private Path quota(String cluster, String namespace) {
        return folder.resolve("clusters/" + cluster + "/generated/" + namespace + "/resourcequota_pods.yaml");
    }

    private static String configMapRule(String name) {
        return """
                  - name: %1$s
                    match: {any: [{resources: {kinds: [Namespace]}}]}
                    generate:
                      apiVersion: v1
                      kind: ConfigMap
                      name: %1$s
                      namespace: "{{ request.object.metadata.name }}"
                      synchronize: true
                      data: {data: {mode: standard}}
                """.formatted(name);
    }

    private void installAsKyvernoWould(ApiServer server) throws IOException {
        server.define("kyverno.io", "v1", "ClusterPolicy", "Cluster");
        for (String file : List.of(
                "base/search.yaml",
                "base/shop.yaml",
                "policies/tenant-baseline.yaml",
                "policies/tenant-defaults.yaml")) {
            Shell.succeeded(server.kubectl(Files.readString(folder.resolve(file)), "create", "-f", "-"));
        }
        String printed = Shell.in(folder).ok("pregen", "render", "--cluster=staging", "--out=-", "--only-generated");
        String targets = Examples.objects(printed).stream()
                .map(RecipesHosts::withKyvernosLabels)
                .map(Json::write)
                .collect(Collectors.joining("\n"));
        Shell.succeeded(server.kubectl(targets, "create", "--field-manager=background-controller", "-f", "-"));
    }

    private static Mapping withKyvernosLabels(Mapping target) {
        String rule = target.text("metadata", "annotations", "pregen.dev/rule");
        Mapping labels = Mapping.builder()
                .put("app.kubernetes.io/managed-by", "kyverno")
                .put("generate.kyverno.io/policy-name", rule.substring(0, rule.indexOf('/')))
                .build();
        return TreeEdits.edit(
                target, "metadata", metadata -> metadata.without("annotations").with("labels", labels));
    }

    private Output takeOver(ApiServer server, String recipe) {
        return Shell.in(folder)
                .with("KUBECONFIG", server.kubeconfig())
                .with("KUBECACHEDIR", scratch.resolve("cache"))
                .run("bash", "-c", between(recipe, "```bash\n", "```"));
    }

    private static void setPods(ApiServer server, String pods) {
        String patch = "spec: {hard: {pods: '" + pods + "'}}";
        Shell.succeeded(server.kubectl("", "patch", "-n", "shop", "quota/pods", "--type=merge", "-p", patch));
    }

    private static void patchDefaults(ApiServer server, String operation) {
        Shell.succeeded(
                server.kubectl("", "patch", "clusterpolicy/tenant-defaults", "--type=json", "-p", "- " + operation));
    }

    private static List<Node> policies(ApiServer server) {
        return get(server, "clusterpolicies");
    }

    private static List<String> uids(ApiServer server, String selector) {
        return get(server, TARGETS, "--selector=" + selector).stream()
                .map(object -> object.text("metadata", "uid"))
                .toList();
    }

    private static List<Node> get(ApiServer server, String... what) {
        String[] words = Stream.concat(Stream.of("get", "-A", "-o", "json"), Stream.of(what))
                .toArray(String[]::new);
        return Json.parse(Shell.succeeded(server.kubectl("", words))).list("items");
    }
}
