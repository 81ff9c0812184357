package dev.pregen.input;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImpliedNamespacesTest {
    private static final String RELEASE = """
            apiVersion: helm.toolkit.fluxcd.io/v2
            kind: HelmRelease
            metadata: {name: redis, namespace: flux-system}
            spec: {targetNamespace: cache, install: {createNamespace: true}}
            """;
    private static final String WRITTEN = "out/_cluster/namespace_billing.yaml";

    private SampleRepository repository;

    private static String application(String name, String namespace, String tier) {
        return """
                ---
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: %s, namespace: argocd}
                spec:
                  source: {repoURL: "https://charts.example.com", chart: app}
                  destination: {name: in-cluster, namespace: %s}
                  syncPolicy: {syncOptions: [CreateNamespace=true], managedNamespaceMetadata: {labels: {tier: %s}}}
                """.formatted(name, namespace, tier);
    }

    @BeforeEach
    void anApplication(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .write(
                        "apps/billing.yaml",
                        application("billing", "billing", "gold") + application("dns", "kube-system", "a"))
                .write("apps/redis.yaml", RELEASE)
                .policySet("resources: [apps]", "out: out", "options: {impliedNamespaces: true}");
    }

    @Test
    void theNamespaceTriggersRulesAndIsWrittenSoThatNothingPrunesIt() throws IOException {
        assertThat(repository.ok("render").err()).contains("4 created");
        assertThat(List.of(repository.pods("out/billing"), repository.pods("out/cache")))
                .containsExactly("16", "4");
        assertThat(repository.read(WRITTEN))
                .contains("tier: gold", "Prune=false,Delete=false", "kustomize.toolkit.fluxcd.io/prune: disabled");
        repository.ok("render", "--check");
        assertThat(repository.ok("explain").out()).contains("billing");
    }

    @Test
    void aManifestTakesOverAndTheTargetsStay() throws IOException {
        repository.ok("render");
        repository.write("apps/ns.yaml", namespace("billing", "tier: gold") + namespace("cache"));
        assertThat(repository.ok("render").err()).contains("0 created, 0 updated, 2 deleted, 0 kept, 2 unchanged");
        assertThat(repository.root().resolve(WRITTEN)).doesNotExist();
    }

    @Test
    void aChainedRuleFiresOnce() throws IOException {
        repository.write(
                "policies/quota.yaml",
                SampleRepository.QUOTA
                        .replace("    match:", "    skipBackgroundRequests: false\n    match:")
                        .replace("data: {", "data: {metadata: {labels: \"{{ request.object.metadata.labels }}\"}, ")
                        .replace(
                                "request.object.metadata.labels.tier == 'gold' && '16' || '4'",
                                "to_string(length(request.object.metadata.labels))"));
        repository.ok("render");
        assertThat(repository.pods("out/billing")).isEqualTo("2");
    }

    @Test
    void withTheOptionOffThereIsAWarningIfARuleWatchesNamespaces() {
        assertThat(repository.refused("render", "--no-implied-namespaces"))
                .contains("Namespace billing has no manifest", "and 1 more", "[implied-namespace]");
        repository.write("policies/quota.yaml", SampleRepository.QUOTA.replace("[Namespace]", "[Service]"));
        repository.ok("render", "--no-implied-namespaces", "--allow", "source-unseen");
    }

    @Test
    void aReleaseIntoAnotherClusterImpliesNothingHere() {
        repository.write(
                "apps/redis.yaml", RELEASE.replace("spec: {", "spec: {kubeConfig: {secretRef: {name: edge}}, "));
        repository.ok("render");
        assertThat(repository.root().resolve("out/cache")).doesNotExist();
    }

    @Test
    void applicationsMustAgreeOnALabel() {
        repository.write("apps/other.yaml", application("other", "billing", "bronze"));
        assertThat(repository.refused("render")).contains("different values for tier");
    }

    @Test
    void aRunThatDoesNotFollowWarnsOfAnApplicationSet() {
        String set = """
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: teams, namespace: argocd}
                spec:
                  template:
                    spec:
                      destination: {namespace: "{{ team }}"}
                      syncPolicy: {syncOptions: [CreateNamespace=true]}
                """;
        assertThat(repository.write("apps/set.yaml", set).refused("render", "--no-build"))
                .contains("expands no ApplicationSet", "plugin");
        repository
                .write("apps/set.yaml", set + "      source: {plugin: {name: pregen}}\n")
                .ok("render", "--no-build");
    }

    private SampleRepository plugin(String parameters) {
        return repository
                .write("web/service.yaml", "{apiVersion: v1, kind: Service, metadata: {name: web}}")
                .at("web")
                .with("ARGOCD_APP_NAMESPACE", "shop")
                .with("ARGOCD_APP_PARAMETERS", "[{name: policies, string: ../policies}" + parameters + "]");
    }

    @Test
    void thePluginImpliesItsDestinationAndDoesNotPrintIt() {
        String implied = ", {name: impliedNamespaces, string: 'true'}";
        assertThat(plugin("").refused("argocd")).contains("[destination-unseen]");
        assertThat(plugin(", {name: impliedNamespaces, string: 'false'}")
                        .ok("argocd")
                        .out())
                .doesNotContain("ResourceQuota");
        assertThat(plugin(implied + ", {name: namespaceLabels, map: {tier: gold}}")
                        .ok("argocd")
                        .out())
                .contains("namespace: shop", "\"16\"")
                .doesNotContain("kind: Namespace");
        assertThat(plugin(implied + ", {name: namespaceLabels}").ok("argocd").out())
                .contains("\"4\"");
        assertThat(plugin(implied).refused("argocd")).contains("quota/pods", "[needs-cluster]", "namespaceLabels");
    }

    @Test
    void thePluginSaysWhenItImpliesNothing() {
        assertThat(plugin(", {name: namespaceLabels}").refused("argocd")).contains("also set");
        assertThat(plugin(", {name: impliedNamespaces, string: 'true'}")
                        .with("ARGOCD_APP_NAMESPACE", "")
                        .refused("argocd"))
                .contains("no destination namespace");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kinds: [Namespace]                                                              | 0
            kinds: [Namespace], selector: {matchLabels: {kubernetes.io/metadata.name: shop}} | 0
            kinds: [Namespace], selector: {matchLabels: {team: a}}                          | 1
            kinds: [Service], selector: {matchLabels: {team: a}}                            | 0
            kinds: [Service], namespaceSelector: {matchLabels: {team: a}}                   | 1
            kinds: [Secret], namespaceSelector: {matchLabels: {team: a}}                    | 0
            """)
    void withoutNamespaceLabelsNoRuleMaySelectOnThem(String resources, int exit) {
        repository.write(
                "policies/quota.yaml",
                SampleRepository.QUOTA
                        .replace("kinds: [Namespace]", resources)
                        .replaceFirst("pods: \".*\"", "pods: \"1\""));
        assertThat(plugin(", {name: impliedNamespaces, string: 'true'}")
                        .run("argocd")
                        .exit())
                .isEqualTo(exit);
    }

    @Test
    void theDestinationsAnnotationsAreUnknownUntilTheyAreGiven() {
        String implied = ", {name: impliedNamespaces, string: 'true'}, {name: namespaceLabels}";
        repository.write(
                "policies/quota.yaml",
                SampleRepository.QUOTA.replace("[Namespace]", "[Namespace], annotations: {owner: '?*'}"));
        assertThat(plugin(implied).refused("argocd")).contains("annotations of Namespace shop", "namespaceAnnotations");
        assertThat(plugin(implied + ", {name: namespaceAnnotations, map: {owner: a}}")
                        .ok("argocd")
                        .out())
                .contains("ResourceQuota");
        assertThat(plugin(implied + ", {name: namespaceAnnotations}")
                        .ok("argocd")
                        .out())
                .doesNotContain("ResourceQuota");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            patchStrategicMerge: {metadata: {labels: {team: a}}}                 | labels of Namespace shop
            patchStrategicMerge: {metadata: {labels: {+(tier): gold}}}           | mutate-not-run
            patchesJson6902: '[{op: add, path: /metadata/labels/team, value: a}]' | labels of Namespace shop
            """)
    void aMutateRuleDoesNotMakeTheDestinationsOtherLabelsKnown(String patch, String message) {
        repository.write(
                "policies/label.yaml",
                "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: label}, spec: {rules: [{name: r,"
                        + " match: {any: [{resources: {kinds: [Namespace]}}]}, mutate: {" + patch + "}}]}}");
        assertThat(plugin(", {name: impliedNamespaces, string: 'true'}").refused("argocd"))
                .contains(message);
    }
}
