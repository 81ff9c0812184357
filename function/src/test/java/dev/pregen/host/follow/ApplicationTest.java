package dev.pregen.host.follow;

import static dev.pregen.support.ArgoObjects.CREATE;
import static dev.pregen.support.ArgoObjects.LOCAL;
import static dev.pregen.support.ArgoObjects.URL;
import static dev.pregen.support.ArgoObjects.appOfApps;
import static dev.pregen.support.ArgoObjects.application;
import static dev.pregen.support.ArgoObjects.set;
import static dev.pregen.support.ArgoObjects.source;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.gitops.argocd.ApplicationSource;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Following Applications, as far as it needs neither kustomize nor Helm. */
class ApplicationTest {
    private static final String REMOTE =
            "source: {repoURL: 'https://charts.example.com', chart: web, targetRevision: 1.0.0}";
    private static final String TO_SHOP = "destination: {name: in-cluster, namespace: shop}";

    private SampleRepository repository;

    @BeforeEach
    void anAppOfApps(@TempDir Path folder) {
        repository = appOfApps(folder);
    }

    private void apps(String... fields) {
        repository.write("argocd/apps.yaml", application("apps", fields));
    }

    @Test
    void isFollowedToAnyDepth() {
        repository
                .write("apps/more.yaml", application("more", source("more")))
                .write("more/bank.yaml", namespace("bank", "tier: gold"));
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
        assertThat(repository.ok("tree").out()).isEqualTo("""
                root.yaml
                  Application argocd/root: argocd, 1 resource
                    Application argocd/apps: apps, 2 resources
                      Application argocd/more: more, 1 resource
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                              | shop=4
            {recurse: true}                                 | bank=4 hidden=4 shop=4
            {recurse: true, exclude: 'old/*'}               | hidden=4 shop=4
            {recurse: true, include: '{shop.yaml,*/b?nk.*}'} | bank=4 shop=4
            """)
    void aDirectoryGivesWhatItsSettingsSayThoughAllIsListed(String directory, String quotas) {
        apps(source("apps", "directory: " + directory));
        repository
                .policySet("resources: [root.yaml, apps]", "out: generated")
                .write("apps/old/deep/bank.yml", namespace("bank", "tier: bronze"))
                .write("apps/.hidden/one.yaml", namespace("hidden", "tier: bronze"))
                .write("apps/skipped.yaml", "# +argocd:skip-file-rendering\n" + namespace("skipped", "tier: gold"))
                .write("apps/template.yaml", "# +argocd:skip-file-rendering\napiVersion: {{ .Values }\n");
        assertThat(repository.quotas()).containsExactly(quotas.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "argocd.argoproj.io/hook: Skip, false",
        "argocd.argoproj.io/hook: PostDelete, false",
        "argocd.argoproj.io/hook: PreSync, true",
        "helm.sh/hook: test, false",
        "helm.sh/hook: pre-install, true",
        "config.kubernetes.io/local-config: 'true', true"
    })
    void onlyWhatASyncMakesIsATrigger(String annotation, boolean made) {
        repository.write("apps/bank.yaml", namespace("bank", "tier: gold") + "  annotations: {" + annotation + "}\n");
        assertThat(repository.quotas().contains("bank=16")).isEqualTo(made);
    }

    @Test
    void ofSeveralSourcesTheLastWins() {
        apps("sources: [{repoURL: '%s', path: apps}, {repoURL: '%1$s', ref: values}, {repoURL: '%1$s', path: late}]"
                .formatted(URL));
        repository.write("late/shop.yaml", namespace("shop", "tier: gold"));
        assertThat(repository.quotas()).containsExactly("shop=16");
    }

    @Test
    void aHydratorAppliesItsDrySource() {
        apps("sourceHydrator: {drySource: {repoURL: '" + URL
                + "', path: apps}, syncSource: {path: out, targetBranch: env}}");
        assertThat(repository.quotas()).containsExactly("shop=4");
    }

    @Test
    void twoApplicationsMayApplyOneNamespace() {
        repository.write("argocd/again.yaml", application("again", source("apps")));
        assertThat(repository.quotas()).containsExactly("shop=4");
    }

    @Test
    void oneWithoutASourceStopsTheRunUnlessItAsksForItsNamespace() {
        repository.write("argocd/web.yaml", application("web", TO_SHOP));
        assertThat(repository.refused("render")).contains("has no source");
        repository.write(
                "argocd/web.yaml", application("web", TO_SHOP, "syncPolicy: {syncOptions: [CreateNamespace=true]}"));
        assertThat(repository.ok("render").err()).contains("has no source");
    }

    @Test
    void managedMetadataReachesANamespaceWhoseManifestAnotherApplicationHas() {
        String managed =
                "syncPolicy: {syncOptions: [CreateNamespace=true], managedNamespaceMetadata: {labels: {tier: gold}}}";
        apps(source("apps"), TO_SHOP, managed);
        assertThat(repository.quotas()).containsExactly("shop=4");
        apps(source("apps"));
        repository.write("argocd/web.yaml", application("web", REMOTE, TO_SHOP, managed));
        assertThat(repository.quotas()).containsExactly("shop=16");
    }

    @ParameterizedTest
    @CsvSource({"'', tracking-id: apps:/Namespace:argocd/shop", "label, app.kubernetes.io/instance: apps"})
    void rulesSeeArgoCdsMark(String method, String mark) {
        repository.write(
                "argocd/settings.yaml",
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}, data: {application.resourceTrackingMethod: '"
                        + method + "'}}");
        assertThat(repository.ok("render", "--out", "-").out().replace("\"", ""))
                .contains(mark);
    }

    @ParameterizedTest
    @ValueSource(strings = {"git@git.example.com:fleet", "https://Git.example.com/fleet/"})
    void theSameRepositoryMayBeSpeltOtherwise(String url) {
        apps("source: {repoURL: '" + url + "', path: apps, targetRevision: main}");
        assertThat(repository.quotas()).containsExactly("shop=4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "repoURL: '" + URL + "', targetRevision: v1",
                "repoURL: 'https://user:hunter2@git.example.com/fork.git'"
            })
    void whatMayBeThisRepositoryStopsTheRunUntilSourcesSays(String fields) {
        repository
                .write("argocd/bank.yaml", application("bank", "source: {path: bank, " + fields + "}", TO_SHOP))
                .write("bank/bank.yaml", namespace("bank", "tier: gold"));
        assertThat(repository.refusedUntilAllowed("source-unseen", "render"))
                .contains("sources: {https://git.example.com/f")
                .doesNotContain("hunter2");
        repository.policySet(
                "resources: [root.yaml]",
                "sources: {'" + URL + "': ., 'https://git.example.com/fork': .}",
                "out: generated");
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
    }

    @Test
    void twoUrlsWhosePathsExistNeedSources() {
        repository.write(
                "root.yaml",
                application("a", source("apps"))
                        + application("b", "source: {repoURL: 'https://example.com/b', path: argocd}"));
        assertThat(repository.refused("render")).contains("[invalid-config]", URL, "https://example.com/b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                REMOTE,
                "source: {repoURL: '" + URL + "', path: web, plugin: {name: vault}}",
                "source: {repoURL: '" + URL + "', path: web}"
            })
    void whatIsUnseenIsANoticeOnlyIfItHasADeclaredNamespaceOfItsOwn(String source) {
        repository.write("web/main.jsonnet", "[]").write("argocd/web.yaml", application("web", source, TO_SHOP));
        assertThat(repository.ok("render").err()).containsPattern("notice: .*source-unseen");
        repository.write("argocd/web.yaml", application("web", source));
        repository.refusedUntilAllowed("source-unseen", "render");
        repository.write("argocd/web.yaml", application("web", source, TO_SHOP.replace("shop", "web")));
        repository.refusedUntilAllowed("namespace-undeclared", "render");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            path: apps        | path: aps                                 | path-missing
            path: apps        | path: /apps                               | starts with a slash
            path: apps        | pth: apps                                 | did you mean "path"
            path: apps        | path: apps, directory: {recursive: true}  | did you mean "recurse"
            path: apps        | path: apps, helm: {releaseName: a}        | path-missing
            path: apps        | path: apps, kustomize: {namespace: a}     | path-missing
            path: apps        | path: ../..                               | path-leads-out
            path: apps        | path: apps, plugin: {}, helm: {values: a} | more than one of
            name: in-cluster  | nme: in-cluster                           | exactly one of
            kind: Application | kind: Aplication                          | did you mean kind Application
            """)
    void aSlipStopsTheRun(String old, String slip, String said) throws IOException {
        repository.write(
                "argocd/apps.yaml",
                repository
                        .read("argocd/apps.yaml")
                        .replace("'apps', }", "apps}")
                        .replace(old, slip));
        assertThat(repository.refused("render")).contains(said);
    }

    @Test
    void aDirectoryWithAKustomizationCannotBeSynced() {
        apps(source("apps", "directory: {recurse: true}"));
        repository.write(
                "apps/web/kustomization.yaml", "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n");
        assertThat(repository.refused("render")).contains("takes apps/web/kustomization.yaml for a manifest");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            syncPolicy: {automated: {prune: true}}                 | false
            syncPolicy: {automated: {}}                            | true
            syncPolicy: {automated: {prune: true, enabled: false}} | true
            """)
    void aNamespaceThatIsNotPrunedKeepsItsTargets(String policy, boolean stays) {
        apps(source("apps"), policy);
        repository.write("apps/bank.yaml", namespace("bank", "tier: gold")).ok("render");
        repository.write("apps/bank.yaml", "{apiVersion: v1, kind: List, items: []}");
        assertThat(repository.run("render").err().contains("Argo CD does not prune it"))
                .isEqualTo(stays);
    }

    @Test
    void anApplicationWithoutTheFinalizerLeavesItsNamespaces() {
        repository
                .write("bank/bank.yaml", namespace("bank", "tier: gold"))
                .write(
                        "argocd/bank.yaml",
                        application("bank", source("bank")).replaceFirst("finalizers: .*?]", "labels: {}"))
                .ok("render");
        repository.write("argocd/bank.yaml", "{apiVersion: v1, kind: List, items: []}");
        assertThat(repository.refusedUntilAllowed("namespace-stays", "render"))
                .contains("Application argocd/bank", "ResourceQuota bank/pods");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {recurse: true}                      | ''
            {}                                   | not-listed
            {recurse: true, exclude: '*quota*'}  | not-listed
            {recurse: true, include: 'bank/*'}   | not-listed
            """)
    void theApplicationOfTheOutputMustTakeEveryFile(String directory, String code) {
        assertThat(repository.ok("render").err()).contains("no Application that pregen has followed applies generated");
        repository.write(
                "argocd/generated.yaml", application("generated", source("generated", "directory: " + directory)));
        if (code.isEmpty()) {
            assertThat(repository.ok("render").err()).doesNotContain("notice:");
        } else {
            assertThat(repository.refusedUntilAllowed(code, "render"))
                    .contains("shop/resourcequota_pods.yaml", "recurse: true");
        }
    }

    @Test
    void theOutputsKustomizationIsEitherBuiltOrExcluded() {
        repository
                .policySet("resources: [root.yaml]", "out: generated", "options: {kustomization: true}")
                .write(
                        "argocd/generated.yaml",
                        application("generated", source("generated", "directory: {recurse: false}")));
        assertThat(repository.ok("render").err()).doesNotContain("notice:");
        repository.write(
                "argocd/generated.yaml", application("generated", source("generated", "kustomize: {namespace: a}")));
        repository.refusedUntilAllowed("output-moved", "render");
        String patch =
                "{target: {kind: ResourceQuota}, patch: '{$patch: delete, apiVersion: v1, kind: ResourceQuota, metadata: {name: a}}'}";
        repository.write(
                "argocd/generated.yaml",
                application("generated", source("generated", "kustomize: {patches: [" + patch + "]}")));
        assertThat(repository.refusedUntilAllowed("not-listed", "render"))
                .contains("a patch may delete the generated ResourceQuota shop/pods");
        repository.write(
                "argocd/generated.yaml", application("generated", source("generated", "directory: {recurse: true}")));
        assertThat(repository.refused("render")).contains("takes generated/kustomization.yaml for a manifest");
    }

    @Test
    void theApplierDefaultsToArgoCd() throws IOException {
        repository
                .write("policies/quota.yaml", SampleRepository.QUOTA.replace("synchronize: true", "synchronize: false"))
                .ok("render");
        assertThat(repository.read("generated/shop/resourcequota_pods.yaml"))
                .contains("Prune=false")
                .doesNotContain("fluxcd");
    }

    @Test
    void aSetOfDirectoriesNeedsNoListOfThem() throws IOException {
        repository
                .policySet("resources: [argocd]", "options: {impliedNamespaces: true}", "out: generated")
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA.replace("request.object.metadata.labels.tier", "request.name"))
                .write(
                        "argocd/apps.yaml",
                        set(
                                "{git: {repoURL: '" + URL + "', revision: HEAD, directories: [{path: teams/*}]}}",
                                "{{ .path.basename }}",
                                source("{{ .path.path }}"),
                                "destination: {name: in-cluster, namespace: '{{ .path.basename }}'}",
                                CREATE))
                .write("teams/gold/README.md", "")
                .write("teams/lab/README.md", "");
        Files.createDirectories(repository.root().resolve("teams/empty"));
        assertThat(repository.quotas()).containsExactly("gold=16", "lab=4");
    }

    @Test
    void aGeneratorThatNeedsANetworkIsUnseen() {
        repository.write(
                "argocd/set.yaml",
                set("{scmProvider: {github: {organization: example}}}", "{{ .repository }}", source("apps"), LOCAL));
        assertThat(repository.refusedUntilAllowed("source-unseen", "render"))
                .contains("scmProvider", "ApplicationSet argocd/tenants");
    }

    @Test
    void aResourceSetTakesItsInputsFromAProviderThatAnotherStepApplies() {
        repository.write("apps/set.yaml", """
                        apiVersion: fluxcd.controlplane.io/v1
                        kind: ResourceSet
                        metadata: {name: teams}
                        spec:
                          inputsFrom: [{kind: ResourceSetInputProvider, selector: {matchLabels: {for: teams}}}]
                          resources: [{apiVersion: v1, kind: Namespace, metadata: {name: << inputs.team >>, labels: {tier: gold}}}]
                        """).write("argocd/provider.yaml", """
                        apiVersion: fluxcd.controlplane.io/v1
                        kind: ResourceSetInputProvider
                        metadata: {name: bank, labels: {for: teams}}
                        spec: {type: Static, defaultValues: {team: bank}}
                        """);
        assertThat(repository.quotas()).containsExactly("bank=16", "shop=4");
    }

    @Test
    void aSourceThatMovesOutOfSightKeepsItsTargetsAndOneThatAlwaysWasDoesNot() {
        String sources = "sources: [{repoURL: '" + URL + "', path: apps}, {repoURL: '%s', path: bank}]";
        apps(sources.formatted(URL), TO_SHOP);
        repository
                .write("bank/bank.yaml", namespace("bank", "tier: gold"))
                .write("apps/lab.yaml", namespace("lab", "tier: gold"))
                .ok("render");
        apps(sources.formatted("https://example.com/other").replace("path: bank", "path: moved"), TO_SHOP);
        assertThat(repository.refused("render")).contains("now applies what pregen cannot read", "bank/pods");
        repository.ok("render", "--allow", "namespace-stays");
        repository.write("apps/lab.yaml", "{apiVersion: v1, kind: List, items: []}");
        assertThat(repository.ok("render").err()).contains("1 deleted");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "helm.sh/resource-policy: keep",
                "argocd.argoproj.io/sync-options: Prune=confirm",
                "argocd.argoproj.io/hook: PreSync"
            })
    void aNamespaceThatIsMarkedToStayKeepsItsTargets(String mark) {
        repository
                .write("apps/bank.yaml", namespace("bank", "tier: gold") + "  annotations: {" + mark + "}\n")
                .ok("render");
        repository.write("apps/bank.yaml", "{apiVersion: v1, kind: List, items: []}");
        assertThat(repository.refused("render")).contains("[namespace-stays]");
    }

    @Test
    void aFileParameterCannotNameFurtherFiles() {
        apps(source("apps", "helm: {fileParameters: [{name: 'a=/etc/hostname,b', path: shop.yaml}]}"));
        assertThat(repository.write("apps/Chart.yaml", "name: apps").refused("render"))
                .contains("for further files to read");
    }

    @Test
    void noRuleMayCopyTheRevision() {
        repository
                .write("apps/shop.yaml", namespace("shop", "tier: " + ApplicationSource.REVISION.substring(0, 7)))
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA.replace(
                                "data: {",
                                "data: {metadata: {labels: {a: '{{ request.object.metadata.labels.tier }}'}}, "));
        assertThat(repository.refused("render")).contains("copies $ARGOCD_APP_REVISION");
    }

    @Test
    void anApplicationThatBecomesEmptyOrStopsPruningKeepsItsTargets() {
        repository
                .write("argocd/bank.yaml", application("bank", source("bank")))
                .write("bank/bank.yaml", namespace("bank", "tier: gold"))
                .ok("render");
        repository.write("bank/bank.yaml", "{apiVersion: v1, kind: List, items: []}");
        assertThat(repository.refused("render")).contains("without allowEmpty", "bank/pods");
        repository.write(
                "argocd/bank.yaml", application("bank", source("bank"), "syncPolicy: {automated: {allowEmpty: true}}"));
        assertThat(repository.refused("render")).contains("Application argocd/bank no longer prunes");
        repository.write(
                "argocd/bank.yaml",
                application("bank", source("bank"), "syncPolicy: {automated: {allowEmpty: true, prune: true}}"));
        assertThat(repository.ok("render").err()).contains("1 deleted");
    }

    @Test
    void theOutputIsCheckedForServerSideApplyIfItsApplicationAsks() {
        repository.write(
                "policies/quota.yaml",
                SampleRepository.QUOTA.replace(
                        "data: {", "data: {metadata: {finalizers: [a.example.com/b, a.example.com/b]}, "));
        String output = source("generated", "directory: {recurse: true}");
        repository
                .write("argocd/generated.yaml", application("generated", output))
                .ok("render", "--out", "-");
        repository.write(
                "argocd/generated.yaml",
                application("generated", output, "syncPolicy: {syncOptions: [ServerSideApply=true]}"));
        assertThat(repository.refused("render")).contains("server-side apply refuses");
    }
}
