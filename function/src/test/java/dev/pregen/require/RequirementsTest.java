package dev.pregen.require;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.support.Tenancy;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Requirements stop a run under every host. */
class RequirementsTest {
    private static final String BASELINE = "require: [{name: baseline, has: [NetworkPolicy/deny]}]";
    private static final String GOLD =
            "require: [{name: gold, selector: {matchLabels: {tier: gold}}, has: [NetworkPolicy]}]";

    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void twoTenants() {
        repository = Tenancy.in(scratch).addNamespace("shop").addNamespace("bank");
    }

    private void require(String requirement, String... more) {
        repository.policySet("resources: [namespaces]", "out: out", requirement, String.join("\n", more));
    }

    private void mistype() {
        repository.write("namespaces/shop.yaml", SampleRepository.namespace("shop", "taem: retail"));
    }

    @Test
    void aMistypedLabelWritesNothingAndGetsTheReasonOfExplain() throws IOException {
        require(BASELINE);
        repository.ok("render");
        SortedMap<String, String> before = Folders.read(scratch.resolve("out"));
        mistype();
        String reason = Json.parse(repository
                        .run("explain", "--trigger", "shop", "--format", "json")
                        .out())
                .list("pairs")
                .get(0)
                .text("reason");
        assertThat(reason).contains("team");
        assertThat(repository.refused("render", "--no-strict", "--allow", "requirement-unmet"))
                .contains("[requirement-unmet]", "shop: no NetworkPolicy/deny: deny/r: " + reason)
                .doesNotContain("bank");
        assertThat(Folders.read(scratch.resolve("out"))).isEqualTo(before);
    }

    @Test
    void thePluginAndTheFunctionStopToo() throws IOException {
        repository.policySet("resources: [namespaces]", BASELINE, "options: {allow: [policy-applied-too]}");
        SampleRepository plugin = repository.with("ARGOCD_APP_NAME", "app").with("ARGOCD_APP_NAMESPACE", "shop");
        Node config = Yaml.parse(repository.read("pregen.yaml"));
        String list = Yaml.write(Yaml.parse("{apiVersion: config.kubernetes.io/v1, kind: ResourceList, items: []}")
                .mapping()
                .with("functionConfig", config));
        plugin.ok("argocd");
        assertThat(List.of(repository.function(config), Pregen.function(scratch, list)))
                .allMatch(run -> run.exit() == 0);
        mistype();
        assertThat(plugin.refused("argocd")).contains("[requirement-unmet]");
        assertThat(List.of(repository.function(config), Pregen.function(scratch, list)))
                .allMatch(run -> run.exit() == 1 && run.err().contains("shop: no NetworkPolicy/deny"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            namespaces | networking.k8s.io/v1     | name: deny                                                            | true
            out        | networking.k8s.io/v1     | name: deny                                                            | true
            context    | networking.k8s.io/v1     | name: deny                                                            | false
            namespaces | networking.k8s.io/v1     | name: other                                                           | false
            namespaces | crd.projectcalico.org/v1 | name: deny                                                            | false
            namespaces | networking.k8s.io/v1     | name: deny, annotations: {config.kubernetes.io/local-config: 'true'} | false
            """)
    void aHandWrittenObjectCountsOnlyIfTheClusterGetsIt(
            String folder, String apiVersion, String metadata, boolean counts) {
        require(BASELINE, "context: [context]");
        mistype();
        repository
                .write("context/platform.yaml", SampleRepository.namespace("platform", "a: b"))
                .write(
                        folder + "/own.yaml",
                        "{apiVersion: %s, kind: NetworkPolicy, metadata: {namespace: shop, %s}, spec: {podSelector: {}}}"
                                .formatted(apiVersion, metadata));
        Output run = repository.run("render");
        assertThat(run.exit()).as(run.err()).isEqualTo(counts ? 0 : 1);
        assertThat(run.err().contains("[requirement-unmet]")).isEqualTo(!counts);
    }

    @Test
    void aFileThatThePluginSkipsDoesNotCount() {
        repository
                .policySet("resources: [namespaces]", BASELINE)
                .write(
                        "namespaces/own.yaml",
                        "# " + Scalars.ARGOCD_SKIP
                                + "\n{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny, namespace: shop}}");
        mistype();
        assertThat(repository.with("ARGOCD_APP_NAME", "app").refused("argocd")).contains("shop: no NetworkPolicy/deny");
    }

    @Test
    void aKeptObjectCountsAndOneDeletedByHandDoesNot() throws IOException {
        require(BASELINE);
        repository.write("policies/deny.yaml", Tenancy.UNSYNCHRONIZED).ok("render");
        mistype();
        repository.ok("render");
        Files.delete(scratch.resolve("out/bank/networkpolicy_deny.yaml"));
        assertThat(repository.refused("render"))
                .contains("bank: no NetworkPolicy/deny: deny/r: it was deleted by hand");
    }

    @Test
    void aSecretCountsWhenAWrapperProducesIt() {
        require("require: [{name: pull, has: [Secret/regcred]}]", "context: [sources]");
        repository.write("sources/regcred.yaml", Tenancy.EXTERNAL_SECRET);
        assertThat(repository.refused("render")).contains("bank, shop: no Secret/regcred: no rule gives that kind");
        repository.write("policies/clone.yaml", Tenancy.CLONE).ok("render");
        repository.ok("render", "--check");
    }

    @Test
    void filtersAndExceptLeaveNamespacesOut() {
        require("require: [{name: baseline, except: ['sandbox-*'], has: [NetworkPolicy]}]");
        repository
                .write(
                        "namespaces/more.yaml",
                        SampleRepository.namespace("sandbox-1", "a: b")
                                + SampleRepository.namespace("kube-system", "a: b"))
                .ok("render");
        assertThat(repository.refused("render", "--resource-filters", "[]"))
                .contains("kube-system: no NetworkPolicy")
                .doesNotContain("sandbox");
    }

    @Test
    void aRequirementMustSelectANamespaceInSomeCluster() {
        repository
                .write("prod/vip.yaml", SampleRepository.namespace("vip", "team: a", "tier: gold"))
                .policySet(
                        "resources: [namespaces]",
                        GOLD,
                        "clusters: [{name: dev, out: out/dev}, {name: prod, resources: [prod], out: out/prod}]");
        repository.ok("render", "--cluster", "dev");
        repository.ok("render");
        repository.write("prod/vip.yaml", SampleRepository.namespace("vip2", "team: a", "tier: glod"));
        assertThat(repository.refused("render"))
                .contains("gold selects no Namespace in any cluster [requirement-unmet]");
        assertThat(scratch.resolve("out/prod/vip2")).doesNotExist();
        repository.policySet(
                "resources: [namespaces]",
                "clusters: [{name: dev, out: out/dev, " + GOLD + "}, {name: prod, out: out/prod}]");
        assertThat(repository.refused("render", "--cluster", "dev")).contains("gold selects no Namespace [");
    }

    @Test
    void unknownLabelsAreNeverTakenForAbsentOnes() {
        repository
                .write(
                        "policies/deny.yaml",
                        SampleRepository.QUOTA.replaceFirst("\"\\{\\{ request.object.metadata.labels.*\"", "'1'"))
                .policySet(GOLD, "options: {impliedNamespaces: true}")
                .write("app/note.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: note}}");
        SampleRepository plugin =
                repository.at("app").with("ARGOCD_APP_NAME", "app").with("ARGOCD_APP_NAMESPACE", "web");
        String config = "[{name: config, string: ../pregen.yaml}";
        assertThat(plugin.with("ARGOCD_APP_PARAMETERS", config + "]").refused("argocd"))
                .contains("web: cannot be judged");
        // The set serves other Applications too, so one that it does not select is in order.
        plugin.with("ARGOCD_APP_PARAMETERS", config + ", {name: namespaceLabels, map: {tier: bronze}}]")
                .ok("argocd");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {has: [Secret]}                                              | has no name
            {name: a}                                                    | asks for nothing
            {name: a, has: [secret]}                                     | has cannot take
            {name: a, has: [Secret/]}                                    | has cannot take
            {name: a, has: [ClusterRole]}                                | is in no Namespace
            {name: a, has: [Secret], exept: [b]}                         | did you mean
            {name: a, has: [Secret], selector: {tier: gold}}             | unknown field
            {name: a, has: [Secret], selector: {matchLabels: {a: '*'}}}  | invalid selector a=*
            {name: a, has: [Secret]}, {name: a, has: [Role]}             | two requirements are named a
            """)
    void aMistakeInARequirementIsRefused(String entries, String message) {
        require("require: [" + entries + "]");
        assertThat(repository.refused("render")).contains(message);
    }
}
