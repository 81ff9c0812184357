package dev.pregen.e2e;

import static dev.pregen.support.FluxObjects.configMap;
import static dev.pregen.support.FluxObjects.object;
import static dev.pregen.support.FluxObjects.release;
import static dev.pregen.support.FluxObjects.sync;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Following where it takes the real kustomize and Helm. */
class FollowHosts {
    private static final String REMOTE = "https://user:a/hunter2@127.0.0.1:9/base.yaml";
    private static final String TEAMS = """
            {{- range .Values.teams }}
            ---
            apiVersion: v1
            kind: Namespace
            metadata: {name: {{ . }}, labels: {tier: {{ $.Values.tier }} } }
            {{- end }}
            """;

    private SampleRepository repository;

    @BeforeEach
    void aBootstrappedCluster(@TempDir Path folder) {
        repository = new SampleRepository(folder, Map.of())
                .write("policies/quota.yaml", SampleRepository.QUOTA)
                .with("PATH", System.getenv("PATH"))
                .policySet("resources: [cluster]", "out: generated")
                .write("cluster/root.yaml", sync("flux-system", "./cluster"))
                .write("cluster/apps.yaml", sync("apps", "./apps"))
                .write("apps/shop.yaml", namespace("shop", "tier: bronze"));
        Git.init(folder);
    }

    @Test
    void aFirstKustomizationThatPatchesItselfIsFollowedAsPatched() {
        String patch = "patches: [{target: {name: flux-system}, patch: '- {op: add, path: /spec/postBuild,"
                + " value: {substitute: {DIR: apps}}}'}]";
        repository
                .write("cluster/root.yaml", sync("flux-system", "./cluster", patch))
                .write("cluster/apps.yaml", sync("apps", "./${DIR}"));
        assertThat(repository.quotas()).containsExactly("shop=4");
    }

    @Test
    void aFluxInstancesPatchesReachItsKustomizationAndItsSource() throws IOException {
        String patches =
                "kustomize: {patches: [{patch: '{apiVersion: apps/v1, kind: Deployment, metadata: {name: all}}'},"
                        + " {target: {kind: Kustomization}, patch: '- {op: add, path: /spec/targetNamespace, value: bank}'}]}";
        repository
                .write("cluster/apps.yaml", configMap("other", ""))
                .write(
                        "cluster/root.yaml",
                        object(
                                "fluxcd.controlplane.io/v1",
                                "FluxInstance",
                                "flux",
                                "sync: {kind: GitRepository, url: 'https://git.example.com/fleet', ref: refs/heads/main, path: apps}, "
                                        + patches));
        assertThat(repository.quotas()).containsExactly("bank=4");
        repository
                .write(
                        "cluster/root.yaml",
                        repository
                                .read("cluster/root.yaml")
                                .replace("path: apps", "path: cluster")
                                .replace("kind: Kustomization}", "kind: GitRepository}")
                                .replace("targetNamespace, value: bank", "ignore, value: draft.yaml"))
                .write("cluster/shop.yaml", namespace("shop", "tier: gold"))
                .write("cluster/draft.yaml", namespace("draft", "tier: gold"));
        assertThat(repository.quotas()).containsExactly("shop=16");
    }

    /** The Flux CLI of the tests is older than kustomize-controller 1.9.4, and replaces the whole entry. */
    @Test
    void anImageIsMergedWithTheFoldersOwn() {
        repository
                .write("cluster/apps.yaml", sync("apps", "./apps", "images: [{name: web, newTag: v2}]"))
                .write(
                        "apps/kustomization.yaml",
                        "{resources: [shop.yaml, pod.yaml], namespace: shop, images: [{name: web, newName: own, digest: 'sha256:1'}]}")
                .write(
                        "apps/pod.yaml",
                        "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{image: web}]}}");
        assertThat(repository.ok("render", "--out", "-").out()).contains("\"own:v2\"");
    }

    /** There are more folders than processors, so that kustomize gets them in batches. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "patches: [{target: {name: robot}, patch: '- {op: replace, path: /metadata/name, value: new}'}]"
            })
    void foldersThatAreBuiltTogetherDoNotChangeEachOther(String rename) {
        StringBuilder syncs = new StringBuilder();
        for (int i = 0; i < 200; i += 2) {
            syncs.append(sync("k" + i, "./account", "targetNamespace: t" + i, rename))
                    .append(sync(
                            "k" + (i + 1),
                            "./binding",
                            "patches: [{target: {name: b}, patch: '- {op: replace, path: /metadata/namespace, value: t"
                                    + i + "}'}]"));
        }
        repository
                .write("cluster/more.yaml", syncs.toString())
                .write("account/a.yaml", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot}}")
                .write("binding/b.yaml", """
                        apiVersion: rbac.authorization.k8s.io/v1
                        kind: RoleBinding
                        metadata: {name: b, namespace: any}
                        subjects: [{kind: ServiceAccount, name: robot}]
                        """);
        assertThat(Examples.objects(repository
                        .ok("render", "--out", "-", "--allow", "namespace-undeclared")
                        .out()))
                .filteredOn(object -> object.has("subjects"))
                .hasSize(100)
                .map(binding -> binding.find("subjects"))
                .containsOnly(Yaml.parse("[{kind: ServiceAccount, name: robot}]"));
    }

    @Test
    void aKustomizationCannotReadWhatItsSourceLacks(@TempDir Path outside) throws IOException {
        Folders.write(outside.resolve("ns.yaml"), namespace("outside"));
        repository.write("apps/kustomization.yaml", "resources: [shop.yaml, " + outside.resolve("ns.yaml") + "]");
        assertThat(repository.refused("render")).contains("[path-leads-out]");
        repository.write("apps/kustomization.yaml", "resources: [shop.yaml]").write(".sourceignore", "shop.yaml");
        assertThat(repository.refused("render")).contains("no such file or directory", "[build-failed]");
    }

    @Test
    void theCommandInTheHintOfAFailedBuildShowsTheFailure() {
        repository.write(
                "cluster/apps.yaml",
                sync("apps", "./apps", "patches: [{target: {name: shop}, patch: '- {op: remove, path: /nothing}'}]"));
        String command =
                repository.refused("render").replaceFirst("(?s).*run: ", "").strip();
        assertThat(Shell.in(repository.root()).run("sh", "-c", command).err()).contains("/nothing");
    }

    @Test
    void offlineLeavesOutARemoteBaseWithThePatchesForIt() {
        String patch = "---\n{apiVersion: %s, kind: %s, metadata: {name: %s, labels: {tier: gold}}}\n";
        repository
                .write("apps/bank.yaml", namespace("bank", "tier: bronze"))
                .write(
                        "apps/patch.yaml",
                        patch.formatted("apps/v1", "Deployment", "web") + patch.formatted("v1", "Namespace", "bank"))
                .write("apps/kustomization.yaml", """
                        resources: [shop.yaml, bank.yaml, "%s", "github.com/example/base?ref=v1"]
                        patches: [{path: patch.yaml}, {path: "%s"}]
                        """.formatted(REMOTE, REMOTE));
        for (String resources : List.of("[cluster]", "[apps]")) {
            repository.policySet("resources: " + resources, "out: generated", "options: {offline: true}");
            assertThat(repository.refusedUntilAllowed("source-unseen", "render"))
                    .contains("https://127.0.0.1:9/base.yaml", "github.com/example/base")
                    .doesNotContain("hunter2");
            assertThat(repository.quotas("--allow", "source-unseen")).containsExactly("bank=16", "shop=4");
        }
    }

    @Test
    void aRemoteBaseThatCannotBeFetchedIsAnError() {
        repository.write("apps/kustomization.yaml", "resources: [shop.yaml, '" + REMOTE + "']");
        assertThat(repository.refused("render", "--no-strict"))
                .contains("[build-failed]", "--offline")
                .doesNotContain("hunter2");
    }

    @Test
    void aComponentMustNotMoveTheOutput() {
        repository
                .write("cluster/all.yaml", sync("all", "./all", "components: [../move]"))
                .write("all/kustomization.yaml", "resources: [../generated]")
                .write(
                        "move/kustomization.yaml",
                        "{apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component, namespace: other}");
        assertThat(repository.refused("render")).contains("move/kustomization.yaml:1", "[output-moved]");
    }

    private void chart(String release) {
        repository
                .write("charts/teams/Chart.yaml", "{apiVersion: v2, name: teams, version: 1.0.0}")
                .write("charts/teams/values.yaml", "{teams: [own], tier: bronze}")
                .write("charts/teams/gold.yaml", "{teams: [file], tier: gold}")
                .write("charts/teams/templates/ns.yaml", TEAMS)
                .write("apps/shop.yaml", release + configMap("values", "values.yaml: 'teams: [map]', tier: gold"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                    | ``                                                                   | own=4
            , valuesFiles: [charts/teams/gold.yaml] | ``                                                                 | file=16
            ``                                    | valuesFrom: [{kind: ConfigMap, name: values}]                        | map=4
            ``                                    | valuesFrom: [{kind: ConfigMap, name: values}], values: {teams: [in]} | in=4
            ``                                    | valuesFrom: [{kind: Secret, name: absent, optional: true}]           | own=4
            ``                                    | commonMetadata: {labels: {tier: gold}}                               | own=16
            `` | valuesFrom: [{kind: ConfigMap, name: values, valuesKey: tier, targetPath: tier}] | own=16
            `` | postRenderers: [{kustomize: {patches: [{target: {name: own}, patch: '- {op: add, path: /metadata/name, value: new}'}]}}] | new=4
            """)
    void aChartOfThisRepositoryGetsItsValues(String chart, String fields, String quota) {
        chart(release("teams", "./charts/teams" + chart, fields));
        assertThat(repository.quotas()).containsExactly(quota);
    }

    @Test
    void aChartIsNotBuiltFromValuesThatGitLacks() {
        chart(release("teams", "./charts/teams", "valuesFrom: [{kind: Secret, name: absent}]"));
        assertThat(repository.refusedUntilAllowed("source-unseen", "render"))
                .contains("the values in Secret flux-system/absent");
        chart(release("teams", "./charts/teams", "values: {tier: '${TIER}'}"));
        repository.write("cluster/apps.yaml", sync("apps", "./apps", "postBuild: {substitute: {A: a}}"));
        assertThat(repository.refused("render")).contains("cannot be built without ${TIER}");
    }

    @Test
    void aChartIsNotBuiltFromValuesThatAreInDoubt() {
        String from = "valuesFrom: [{kind: ConfigMap, name: %s, valuesKey: tier, targetPath: tier}]";
        chart(release("teams", "./charts/teams", "values: {tier: x}", from.formatted("values")));
        assertThat(repository.refused("render")).contains("which value of tier wins");
        chart(release("teams", "./charts/teams", from.formatted("late")));
        repository
                .write("cluster/z.yaml", sync("z", "./late", "postBuild: {substitute: {A: a}}"))
                .write("late/map.yaml", configMap("late", "tier: '${TIER}'"));
        assertThat(repository.refused("render")).contains("cannot be built without ${TIER}");
    }

    @Test
    void aChartThatMovesToARegistryIsNoDeletion() {
        chart(release("teams", "./charts/teams") + namespace("shop", "tier: gold"));
        repository.ok("render");
        chart(object(
                        "helm.toolkit.fluxcd.io/v2",
                        "HelmRelease",
                        "teams",
                        "chartRef: {kind: OCIRepository, name: teams}")
                + namespace("shop", "tier: gold"));
        assertThat(repository.refusedUntilAllowed("namespace-stays", "render")).contains("ResourceQuota own/pods");
    }

    @Test
    void anArtifactMayBeAPackedChartWithHooks() {
        chart(
                object(
                                "helm.toolkit.fluxcd.io/v2",
                                "HelmRelease",
                                "teams",
                                "chartRef: {kind: ExternalArtifact, name: teams}, commonMetadata: {labels: {tier: gold}}")
                        + object(
                                "source.extensions.fluxcd.io/v1beta1",
                                "ArtifactGenerator",
                                "pack",
                                "sources: [{alias: r, kind: GitRepository, name: flux-system}], artifacts: [{name: teams, copy: [{from: '@r/charts/teams/', to: '@artifact/'}]}]"));
        repository.write(
                "charts/teams/templates/hooks.yaml",
                Stream.of("pre-install", "post-delete")
                        .map(hook -> namespace(hook, "tier: bronze") + "  annotations: {helm.sh/hook: " + hook + "}\n")
                        .collect(Collectors.joining()));
        assertThat(repository.quotas()).containsExactly("own=16", "pre-install=16");
    }

    @Test
    void aChartIsBuiltForTheVersionThatIsValidated() {
        chart(release("teams", "./charts/teams"));
        repository.write(
                "charts/teams/templates/ns.yaml", namespace("v{{ .Capabilities.KubeVersion.Minor }}", "tier: gold"));
        assertThat(repository.quotas()).containsExactly("v34=16");
        assertThat(repository.quotas("--kube-version", "1.31", "--offline")).containsExactly("v31=16");
    }

    @Test
    void nothingThatLooksLikeAPatchReadsOutsideTheRepository(@TempDir Path outside) throws IOException {
        Folders.write(outside.resolve("ns.yaml"), namespace("outside", "tier: gold"));
        Folders.write(outside.resolve("kustomization.yaml"), "resources: [ns.yaml]");
        String up = "../".repeat(20) + outside.toString().substring(1);
        chart(release("teams", "./charts/teams", "postRenderers: [{kustomize: {bases: ['" + up + "']}}]"));
        assertThat(repository.quotas()).containsExactly("own=4");
        repository.write("apps/kustomization.yaml", "resources: ['{/" + up + "/ns.yaml']");
        assertThat(repository.refused("render")).contains("[path-leads-out]");
    }

    @Test
    void anEmptiedKustomizationOrAnUnknownComponentIsNoDeletion() {
        repository.write("cluster/bank.yaml", namespace("bank", "tier: gold")).ok("render");
        assertThat(repository.write("apps/kustomization.yaml", "").refused("render"))
                .contains("[file-passed-over]");
        repository
                .write("apps/kustomization.yaml", "resources: [shop.yaml]")
                .write("cluster/root.yaml", sync("flux-system", "./cluster", "postBuild: {substitute: {A: a}}"))
                .write(
                        "cluster/apps.yaml",
                        sync("apps", "./apps", "components: ['../${ENV}'], ignoreMissingComponents: true"));
        assertThat(repository.refused("render")).contains("depends on ${ENV}");
    }

    @Test
    void aChartTakesADependencyFromAFolderNearby() {
        String wrapper =
                "{apiVersion: v2, name: all, version: 1.0.0, dependencies: [{name: teams, version: 1.0.0, repository: '%s'}]}";
        chart(release("all", "charts/all", "values: {teams: {tier: gold}}"));
        repository.write("charts/all/Chart.yaml", wrapper.formatted("file://../teams"));
        assertThat(repository.quotas()).containsExactly("own=16");
        repository.write("charts/all/Chart.yaml", wrapper.formatted("https://charts.example.com"));
        assertThat(repository.run("render", "--offline").err())
                .contains("leaves out a remote chart", "[source-unseen]");
    }

    @Test
    void aChartsKustomizationsAreFollowedAndItsClonesLoseFluxsLabels() throws IOException {
        chart(release("teams", "./charts/teams"));
        repository
                .write(
                        "charts/teams/templates/more.yaml",
                        sync("more", "./more") + configMap("settings", "release: '{{ .Release.Name }}'"))
                .write("more/bank.yaml", namespace("bank", "tier: gold"))
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA
                                .replace("ResourceQuota", "ConfigMap")
                                .replaceAll(" data: .*", " clone: {namespace: flux-system, name: settings}"))
                .ok("render");
        assertThat(repository.read("generated/bank/configmap_pods.yaml"))
                .contains("release: teams")
                .doesNotContain("fluxcd");
    }
}
