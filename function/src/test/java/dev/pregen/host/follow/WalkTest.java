package dev.pregen.host.follow;

import static dev.pregen.support.FluxObjects.configMap;
import static dev.pregen.support.FluxObjects.sourceRef;
import static dev.pregen.support.FluxObjects.sync;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.support.FluxObjects;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Following through folders of plain files, which need no kustomize. {@code FollowHosts} has the builds. */
class WalkTest {
    private SampleRepository repository;

    @BeforeEach
    void aBootstrappedCluster(@TempDir Path folder) {
        repository = FluxObjects.bootstrapped(folder);
    }

    @Test
    void kustomizationsAreFollowedToAnyDepthAndACycleEnds() {
        repository
                .write("apps/more.yaml", sync("more", "./more"))
                .write("more/.hidden/bank.yml", namespace("bank", "tier: gold") + sync("apps", "apps/"))
                .write("more/other-tool.yaml", "replicas: 2")
                .write(
                        "more/json.json",
                        "{\"apiVersion\": \"v1\", \"kind\": \"Namespace\", \"metadata\": {\"name\": \"no\"}}");
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
        assertThat(repository.ok("tree").out()).isEqualTo("""
                cluster
                  Kustomization flux-system/flux-system: cluster, 2 resources
                    Kustomization flux-system/apps: apps, 2 resources
                      Kustomization flux-system/more: more, 2 resources
                """);
        assertThat(Json.parse(repository.ok("tree", "--format", "json").out())
                        .list("clusters")
                        .get(0)
                        .list("followed"))
                .map(each -> each.text("parent") + " " + each.text("folder"))
                .endsWith("Kustomization/flux-system/apps more");
        assertThat(repository.ok("explain", "--trigger", "bank").out())
                .contains("applied by    Kustomization flux-system/more (apps/more.yaml:2)");
        assertThat(repository.at("apps").ok("tree").out()).contains(": ../more, 2 resources");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[cluster, apps, more]", "[more, apps, cluster]", "[apps/shop.yaml, cluster]", "[.]"})
    void aListedFolderIsReadOnceAsFluxAppliesIt(String resources) {
        repository
                .policySet("resources: " + resources, "out: generated")
                .write("cluster/apps.yaml", sync("apps", "./apps", "postBuild: {substitute: {TIER: gold}}"))
                .write("apps/more.yaml", sync("more", "./more", "commonMetadata: {labels: {tier: \"${TIER}\"}}"))
                .write("more/bank.yaml", namespace("bank", "tier: bronze"));
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
    }

    @Test
    void whatIsListedAsContextOrExcludedGetsNothing() {
        repository.write("apps/bank.yaml", namespace("bank", "tier: gold"));
        for (String field : List.of("context: [apps/bank.yaml]", "exclude: [apps/bank.yaml]")) {
            assertThat(repository
                            .policySet("resources: [cluster]", "out: generated", field)
                            .quotas())
                    .containsExactly("shop=4");
        }
        assertThat(repository
                        .policySet("resources: [cluster]", "out: generated", "context: [apps]")
                        .quotas())
                .isEmpty();
    }

    @Test
    void rulesSeeTheLabelsThatNameTheKustomization() {
        repository.write(
                "policies/quota.yaml",
                SampleRepository.QUOTA.replace(
                        "labels.tier == 'gold'", "labels.\\\"kustomize.toolkit.fluxcd.io/name\\\" == 'apps'"));
        assertThat(repository.quotas()).containsExactly("shop=16");
    }

    @Test
    void aNamespaceThatTwoKustomizationsApplyAlikeIsOne() {
        repository.write("cluster/twin.yaml", sync("twin", "./apps"));
        assertThat(repository.quotas()).containsExactly("shop=4");
        repository.write("cluster/twin.yaml", sync("twin", "./apps", "commonMetadata: {labels: {tier: gold}}"));
        assertThat(repository.refused("render")).contains("[conflicting-inputs]");
    }

    @Test
    void twoKustomizationsOfOneNameMustAgree() {
        repository.write("cluster/twin.yaml", sync("apps", "./other")).write("other/bank.yaml", namespace("bank"));
        assertThat(repository.refused("render")).contains("applies something else there [conflicting-inputs]");
    }

    @Test
    void aPathThatIsMissingIsNoDeletion() {
        repository.ok("render");
        repository.write("cluster/apps.yaml", sync("apps", "./aps"));
        assertThat(repository.refusedUntilAllowed("path-missing", "render")).contains("needs the folder aps");
        assertThat(repository.refused("render", "--allow", "source-unseen")).contains("[path-missing]");
        repository.write("cluster/apps.yaml", sync("apps", "./apps")).write(".sourceignore", "apps/\n");
        assertThat(repository.refused("render")).contains("[path-missing]", ".sourceignore");
    }

    @Test
    void neitherAPathNorALinkLeadsOut(@TempDir Path outside) throws IOException {
        Folders.write(outside.resolve("ns.yaml"), namespace("outside"));
        Files.createSymbolicLink(repository.root().resolve("apps/link"), outside);
        assertThat(repository.quotas()).containsExactly("shop=4");
        repository.write("cluster/apps.yaml", sync("apps", "apps/../../" + outside.getFileName()));
        assertThat(repository.refused("render")).contains("[path-leads-out]");
    }

    @Test
    void aChainOrATreeWithoutEndIsRefusedWithItsLimit() {
        String child = sync("${N}-@", "./apps", "postBuild: {substitute: {'N': '${N}-@'}}");
        repository
                .write("cluster/apps.yaml", sync("apps", "./apps", "postBuild: {substitute: {'N': a}}"))
                .write("apps/more.yaml", child.replace("@", "x"));
        assertThat(repository.refused("render")).contains("more than 50 deep", "[input-too-large]");
        repository.write(
                "apps/more.yaml",
                IntStream.rangeClosed(0, Walk.MOST)
                        .mapToObj(index -> sync("k" + index, "./nowhere"))
                        .collect(Collectors.joining()));
        assertThat(repository.refused("render")).contains("more than 5000 Flux objects");
    }

    @Test
    void anotherClustersKustomizationIsPassedOver() {
        repository
                .write("cluster/edge.yaml", sync("edge", "./edge", "kubeConfig: {secretRef: {name: edge}}"))
                .write("edge/ns.yaml", namespace("edge"));
        assertThat(repository.quotas()).containsExactly("shop=4");
        assertThat(repository.ok("tree").out()).contains("flux-system/edge: for another cluster");
    }

    @Test
    void aSuspendedKustomizationIsFollowedButThoseInItAreInDoubt() {
        repository.write("cluster/apps.yaml", sync("apps", "./apps", "suspend: true"));
        assertThat(repository.quotas()).containsExactly("shop=4");
        repository
                .write("apps/more.yaml", sync("more", "./more"))
                .write("more/ns.yaml", namespace("bank", "tier: gold"));
        assertThat(repository.refusedUntilAllowed("source-unseen", "render")).contains("list apps under resources");
        assertThat(repository
                        .policySet("resources: [cluster, apps]", "out: generated")
                        .quotas())
                .containsExactly("bank=16", "shop=4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kustomize.toolkit.fluxcd.io/reconcile: disabled",
                "kustomize.toolkit.fluxcd.io/ssa: Ignore",
                "config.kubernetes.io/local-config: 'true'"
            })
    void anObjectThatFluxPassesOverGetsNothingAndLosesNothing(String annotation) {
        repository.write("apps/bank.yaml", namespace("bank", "tier: gold")).ok("render");
        repository.write("apps/bank.yaml", namespace("bank", "tier: gold") + "  annotations: {" + annotation + "}\n");
        assertThat(repository.quotas()).containsExactly("shop=4");
        assertThat(repository.refusedUntilAllowed("namespace-stays", "render"))
                .contains("Namespace bank is passed over");
    }

    @ParameterizedTest
    @ValueSource(strings = {"suspend: true", "prune: false"})
    void aNamespaceThatFluxDoesNotPruneKeepsItsTargets(String field) {
        repository
                .write("cluster/apps.yaml", sync("apps", "./apps", field).replace("prune: true,", ""))
                .write("apps/all.yaml", namespace("bank", "tier: gold") + namespace("kept", "tier: gold"))
                .ok("render");
        repository.write("apps/all.yaml", namespace("kept", "tier: gold"));
        assertThat(repository.refusedUntilAllowed("namespace-stays", "render")).contains("Flux does not prune it");
        repository.ok("render", "--allow", "namespace-stays:Namespace/bank");
        repository.ok("render", "--check");
    }

    @Test
    void aKustomizationThatGoesOutOfSightIsNoDeletion() {
        String more = sync("more", "./more");
        repository
                .write("cluster/more.yaml", more)
                .write("more/ns.yaml", namespace("bank", "tier: gold"))
                .ok("render");
        for (String changed : List.of(
                sync("more", "./", sourceRef("GitRepository", "partner")),
                more.replace(
                        "metadata: {",
                        "metadata: {annotations: {kustomize.toolkit.fluxcd.io/reconcile: disabled}, "))) {
            repository.write("cluster/more.yaml", changed);
            assertThat(repository.refused("render", "--allow", "source-unseen"))
                    .contains("namespace-stays:Kustomization/flux-system/more");
        }
        assertThat(repository
                        .write("cluster/more.yaml", configMap("other", ""))
                        .ok("render")
                        .err())
                .contains("1 deleted");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kind: Kustomization | kind: Kustomisation    | [unknown-kind]
            kustomize.toolkit   | kustomize.tookit       | [unknown-kind]
            kustomize.toolkit   | source.toolkit         | [unknown-kind]
            postBuild           | postbuild              | [unknown-field]
            substitute          | substitutes            | [unknown-field]
            postBuild: {        | labels: {              | [unknown-field]
            postBuild           | futureField            | [source-unseen]
            sourceRef           | healthChecks           | [path-missing]
            substitute: {T: a}  | ''                     | [invalid-manifest]
            """)
    void aSlipInAFluxObjectStopsTheRun(String right, String wrong, String code) {
        String apps = sync("apps", "./apps", "postBuild: {substitute: {T: a}}");
        repository
                .write("cluster/apps.yaml", apps)
                .write("apps/shop.yaml", namespace("shop", "tier: ${T}"))
                .ok("render");
        assertThat(repository
                        .write("cluster/apps.yaml", apps.replace(right, wrong))
                        .refused("render"))
                .contains(code);
    }

    @Test
    void theDeeperOfTwoListedPathsDecidesItsRole() {
        repository
                .write("cluster/apps.yaml", sync("apps", "./apps/own"))
                .write("apps/own/bank.yaml", namespace("bank", "tier: gold"))
                .policySet("resources: [cluster, apps/own]", "context: [apps]", "out: generated");
        assertThat(repository.quotas()).containsExactly("bank=16");
    }

    @Test
    void aFileOfTheContextMustKeepItsNames() {
        repository
                .write("cluster/apps.yaml", sync("apps", "./apps", "postBuild: {substitute: {T: a}}"))
                .write("apps/bank.yaml", namespace("bank-${T}", "tier: gold"))
                .policySet("resources: [cluster]", "context: [apps/bank.yaml]", "out: generated");
        assertThat(repository.refused("render")).contains("list all of apps under context");
    }

    @Test
    void anObjectInANamespaceWithoutAManifestStopsTheRun() {
        String account = "---\n{apiVersion: v1, kind: ServiceAccount, metadata: {name: web, namespace: %s}}\n";
        repository
                .write("apps/web.yaml", account.formatted("kube-system") + account.formatted("shop"))
                .ok("render");
        repository.write("apps/web.yaml", account.formatted("legacy"));
        assertThat(repository.refusedUntilAllowed("namespace-undeclared", "render"))
                .contains("namespace-undeclared:Namespace/legacy");
    }

    @Test
    void theClustersMutatePoliciesAndExceptionsAreHonoured() throws IOException {
        repository.write("apps/bank.yaml", namespace("bank", "tier: bronze")).write("apps/kyverno.yaml", """
                apiVersion: kyverno.io/v1
                kind: ClusterPolicy
                metadata: {name: upgrade}
                spec:
                  rules:
                  - name: gold
                    match: {any: [{resources: {kinds: [Namespace]}}]}
                    mutate: {patchStrategicMerge: {metadata: {labels: {tier: gold}}}}
                ---
                apiVersion: kyverno.io/v2
                kind: PolicyException
                metadata: {name: bank, namespace: shop}
                spec:
                  exceptions: [{policyName: quota, ruleNames: [pods]}]
                  match: {any: [{resources: {kinds: [Namespace], names: [bank]}}]}
                """);
        assertThat(repository.quotas()).containsExactly("shop=16");
        repository.write(
                "apps/kyverno.yaml",
                repository
                        .read("apps/kyverno.yaml")
                        .replace(
                                "namespace: shop}",
                                "namespace: shop, labels: {kustomize.toolkit.fluxcd.io/ssa: Ignore}}"));
        assertThat(repository.quotas("--allow", "unused-exception")).containsExactly("bank=16", "shop=16");
    }

    @Test
    void aGeneratePolicyThatFluxAppliesIsLeftToKyvernoAndMustNotRunHereToo() {
        repository.write("apps/live.yaml", SampleRepository.QUOTA.replace("name: quota", "name: live"));
        assertThat(repository.ok("render").err()).contains("[policy-as-resource]", "1 created");
        repository.write("apps/live.yaml", SampleRepository.QUOTA);
        assertThat(repository.refusedUntilAllowed("policy-applied-too", "render"))
                .contains("applies ClusterPolicy quota");
    }

    @Test
    void nothingIsFollowedWithoutBuilds() {
        assertThat(repository.quotas("--no-build", "--no-strict")).isEmpty();
    }
}
