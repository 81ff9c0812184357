package dev.pregen.e2e;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen.Output;
import dev.pregen.formats.EnvsubstTest;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Repositories whose Namespaces the real kustomize and Helm give, and {@code diff --base} with the real Git. */
class BuildHosts {
    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void aRepository() {
        repository = new SampleRepository(scratch.resolve("repository"), Map.of("PATH", System.getenv("PATH")))
                .write("policies/quota.yaml", SampleRepository.QUOTA)
                .write("base/ns.yaml", namespace("shop"))
                .write("base/kustomization.yaml", "resources: [ns.yaml]");
        Git.init(repository.root());
    }

    private static List<String> quotas(String built) {
        return Examples.objects(built).stream()
                .filter(object -> object.text("kind").equals("ResourceQuota"))
                .map(quota -> quota.text("metadata", "namespace") + "=" + quota.text("spec", "hard", "pods"))
                .toList();
    }

    @Test
    void theExampleOfTwoClustersIsUpToDateAndItsPatchApplies() throws IOException {
        SampleRepository example = new SampleRepository(
                Examples.copyInputs("clusters", scratch.resolve("example")), repository.environment());
        example.ok("render");
        assertThat(Folders.read(example.root())).isEqualTo(Folders.read(Examples.ROOT.resolve("clusters")));
        example.ok("render", "--check");
        Shell shell = Shell.in(example.root());
        assertThat(quotas(shell.ok("kustomize", "build", "clusters/staging"))).containsExactly("search=10", "shop=10");
        assertThat(quotas(shell.ok("kustomize", "build", "clusters/production")))
                .containsExactly("billing=50", "search=50", "shop=200");
    }

    @Test
    void aPatchOfAGeneratedObjectNeedsATarget() throws IOException {
        repository
                .write(
                        "prod/quota.yaml",
                        "{apiVersion: v1, kind: ResourceQuota, metadata: {name: pods, namespace: shop}}")
                .write("prod/kustomization.yaml", "{resources: [../base, out], patches: [{path: quota.yaml}]}")
                .policySet("resources: [prod]", "out: prod/out", "options: {kustomization: true}");
        assertThat(repository.refused("render")).contains("no resource matches", "needs target:");
    }

    @Test
    void theViewKeepsLinksAndTheFilesOfGenerators() throws IOException {
        Files.createSymbolicLink(repository.root().resolve("linked"), Path.of("base"));
        repository
                .write("prod/app.env", "A=b")
                .write("prod/kustomization.yaml", """
                        resources: [../linked, out]
                        labels: [{pairs: {tier: gold}}]
                        configMapGenerator: [{name: app, envs: [app.env], files: [copy=app.env]}]
                        """)
                .policySet("resources: [prod]", "out: prod/out", "options: {kustomization: true}")
                .ok("render");
        assertThat(repository.pods("prod/out/shop")).isEqualTo("16");
    }

    @Test
    void aKustomizationThatWouldMoveTheOutputIsReported() {
        repository
                .write("other/ns.yaml", namespace("bank"))
                .write("prod/kustomization.yaml", "{resources: [../base, out], namespace: shop}")
                .policySet("resources: [prod, other]", "out: prod/out", "options: {kustomization: true}");
        assertThat(repository.refusedUntilAllowed("output-moved", "render")).contains("into namespace shop");
        repository.write("prod/kustomization.yaml", "{resources: [../base, out], namePrefix: x-}");
        assertThat(repository.refused("render")).contains("would rename all of it");
    }

    @Test
    void onlyFluxLetsAKustomizationReadAFileAboveIt() throws IOException {
        repository
                .write("prod/kustomization.yaml", "resources: [../base/ns.yaml]")
                .policySet("resources: [prod]", "out: out");
        assertThat(repository.refused("render")).contains("is not in or below");
        repository.ok("render", "--applier", "flux");
        assertThat(repository.pods("out/shop")).isEqualTo("4");
    }

    @Test
    void aBuiltPolicyKeepsItsLinesAndMayBeLocal() {
        repository
                .write("policies/kustomization.yaml", "resources: [quota.yaml]")
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA
                                .replace(
                                        "{name: quota}",
                                        "{name: quota, annotations: {config.kubernetes.io/local-config: 'true'}}")
                                .replace("metadata.name }}", "metadata.nmae }}"))
                .policySet("resources: [base]");
        assertThat(repository.refused("render")).contains("policies/quota.yaml:12", "(base/ns.yaml:2)");
    }

    @Test
    void aChartTakesItsValuesNameAndNamespace() throws IOException {
        repository
                .write("charts/tenants/Chart.yaml", "{apiVersion: v2, name: tenants, version: 1.0.0}")
                .write("charts/tenants/values.yaml", "tier: bronze")
                .write(
                        "charts/tenants/templates/ns.yaml",
                        namespace("{{ .Release.Name }}-{{ .Release.Namespace }}", "tier: {{ .Values.tier }}"))
                .write("gold,1.yaml", "tier: gold")
                .policySet(
                        "resources: [charts, {chart: charts/tenants, values: ['gold,1.yaml'], name: a, namespace: b}]",
                        "out: out")
                .ok("render");
        assertThat(List.of(repository.pods("out/tenants-default"), repository.pods("out/a-b")))
                .containsExactly("4", "16");
        repository.write("charts/tenants/templates/bad.yaml", "{{ fail \"no owner\" }}");
        assertThat(repository.refused("render")).contains("helm template charts/tenants failed", "no owner");
    }

    @Test
    void whatAChartPrintsWithoutANamespaceIsInThatOfItsRelease() throws IOException {
        repository
                .write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
                .write("chart/templates/account.yaml", "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: web}\n")
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA
                                .replace("[Namespace]", "[ServiceAccount]")
                                .replace("request.object.metadata.name", "request.namespace"));
        assertThat(repository.policySet("resources: [chart]", "out: out").refused("render"))
                .contains("[default-namespace]", "(chart/templates/account.yaml)");
        repository
                .policySet("resources: [{chart: chart, namespace: shop}]", "out: out")
                .ok("render");
        assertThat(repository.pods("out/shop")).isEqualTo("4");
    }

    @Test
    void diffComparesWithTheOutputAtARef() {
        Git git = Git.init(repository.root());
        repository.write("ns/all.yaml", namespace("shop") + namespace("old")).policySet("resources: [ns]", "out: out");
        String empty = git.commitAll();
        repository.ok("render");
        String base = git.commitAll();
        assertThat(repository.ok("diff", "--base", base).out()).startsWith("No difference in 2");
        repository
                .write("ns/all.yaml", namespace("shop", "tier: gold") + namespace("new"))
                .ok("render");
        git.commitAll();
        Output diff = repository.at("ns").run("diff", "--base", "HEAD~1", "--detailed-exit-code");
        assertThat(diff.out())
                .contains(
                        "create ResourceQuota new/pods",
                        "delete ResourceQuota old/pods",
                        "+     spec.hard.pods: \"16\"");
        assertThat(diff.exit()).isEqualTo(3);
        assertThat(repository.run("diff", "--base", empty).out()).contains("2 to create");
        for (String ref : List.of("nowhere", "--output=x", "HEAD:ns", "HEAD\nHEAD", "")) {
            assertThat(repository.refused("diff", "--base=" + ref)).contains("[unknown-ref]");
        }
    }

    @Test
    void maxDeletionsHoldsForOutputThatIsCommittedAlready() {
        Git git = Git.init(repository.root());
        repository
                .write("tenants/all.yaml", namespace("shop") + namespace("bank") + namespace("mail"))
                .policySet("resources: [tenants]", "out: out")
                .ok("render");
        git.commitAll();
        repository.write("tenants/all.yaml", namespace("shop")).ok("render");

        Output diff = repository.run("diff", "--base", "HEAD", "--detailed-exit-code", "--max-deletions", "1");
        assertThat(diff.err()).contains("[too-many-deletions]");
        assertThat(diff.exit()).isOne();
        assertThat(repository
                        .run("diff", "--base", "HEAD", "--detailed-exit-code", "--max-deletions", "2")
                        .exit())
                .isEqualTo(3);
    }

    @Test
    void diffFollowsAMovedOutputAndShowsARemovedCluster() throws IOException {
        Git git = Git.init(repository.root());
        repository
                .policySet("resources: [base/ns.yaml]", "clusters: [{name: a, out: out/a}, {name: b, out: out/b}]")
                .ok("render");
        git.commitAll();
        Files.move(repository.root().resolve("out/a"), repository.root().resolve("moved"));
        repository.policySet("resources: [base/ns.yaml]", "clusters: [{name: a, out: moved}]");
        assertThat(repository.run("diff", "--base", "HEAD").out())
                .containsSubsequence(
                        "cluster a", "No difference in 1", "cluster b (removed)", "delete ResourceQuota shop/pods");
    }

    @Test
    void swappedOutputFoldersAreReported() throws IOException {
        SampleRepository example =
                new SampleRepository(Examples.copy("clusters", scratch.resolve("example")), repository.environment());
        example.write(
                "pregen.yaml",
                example.read("pregen.yaml")
                        .replace("staging/generated", "@")
                        .replace("production/generated", "staging/generated")
                        .replace("clusters/@", "clusters/production/generated"));
        example.refusedUntilAllowed("other-output-listed", "render");
    }

    @Test
    void aClusterMayNotBuildTheOverlayOfAnother() throws IOException {
        SampleRepository example =
                new SampleRepository(Examples.copy("clusters", scratch.resolve("example")), repository.environment());
        example.write("clusters/production/kustomization.yaml", "resources: [billing.yaml, generated]")
                .write("pregen.yaml", example.read("pregen.yaml").replace("[clusters/staging]", "[clusters]"));
        assertThat(example.refused("render")).contains("[other-output-listed]", "in cluster staging");
    }

    @Test
    void thePluginSaysThatItCannotPatchWhatItGenerates() throws IOException {
        SampleRepository example = new SampleRepository(
                Examples.copyInputs("clusters", scratch.resolve("example")), repository.environment());
        assertThat(quotas(example.with("ARGOCD_APP_PARAMETERS", "[{name: cluster, string: staging}]")
                        .ok("argocd")
                        .out()))
                .containsExactly("search=10", "shop=10");
        example.with("ARGOCD_APP_PARAMETERS", "[{name: cluster, string: production}]")
                .refusedUntilAllowed("output-not-patched", "argocd");
    }

    @Test
    void variablesAreFilledInAsFluxDoes() {
        Shell shell = Shell.in(scratch);
        for (Map.Entry<String, String> variable : EnvsubstTest.VALUES.entrySet()) {
            shell = shell.with(variable.getKey(), variable.getValue());
        }
        String written = EnvsubstTest.filled().map(pair -> pair.get(0) + "\n").collect(Collectors.joining());
        assertThat(Shell.succeeded(shell.pipe(written, "flux", "envsubst")).lines())
                .containsExactlyElementsOf(
                        EnvsubstTest.filled().map(pair -> pair.get(1)).toList());
    }

    @Test
    void diffReadsASubmoduleAtTheCommitThatTheBaseRecords() throws IOException {
        Git git = Git.init(repository.root());
        Git inner = Git.init(repository.write("deploy/all/README", "").root().resolve("deploy/all"));
        repository.write("ns/all.yaml", namespace("shop") + namespace("bank"));
        repository.policySet("resources: [ns]", "out: deploy/all/gen");
        git.shell().ok("git", "add", "pregen.yaml");
        Shell.succeeded(git.commit());
        repository.ok("render");
        inner.commitAll();
        assertThat(repository.ok("diff", "--base", "main").out())
                .as("a clone that is no submodule has refs of its own")
                .startsWith("No difference in 2");
        git.commitAll();
        assertThat(repository.run("diff", "--base", "HEAD~1").out()).contains("2 to create");

        git.shell().ok("git", "checkout", "-qb", "feature");
        repository.write("ns/all.yaml", namespace("shop")).ok("render");
        inner.commitAll();
        git.commitAll();
        assertThat(repository.run("diff", "--base", "main").out()).contains("delete ResourceQuota bank/pods");

        Files.move(repository.root().resolve("deploy/all/.git"), scratch.resolve("moved"));
        assertThat(repository.refused("diff", "--base", "main")).contains("main:deploy/all is a submodule");
    }
}
