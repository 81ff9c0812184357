package dev.pregen.host.init;

import static dev.pregen.support.FluxObjects.sourceRef;
import static dev.pregen.support.FluxObjects.sync;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarterTest {
    private SampleRepository repository;

    @BeforeEach
    void anEmptyFolder(@TempDir Path scratch) throws IOException {
        repository = new SampleRepository(Files.createDirectory(scratch.resolve("My Fleet")), Map.of());
    }

    private Node spec() throws IOException {
        return Yaml.parse(repository.read("pregen.yaml")).find("spec");
    }

    @Test
    void anEmptyFolderGetsSomethingThatRenders() throws IOException {
        repository.ok("init");
        repository.ok("render");
        assertThat(repository.read("generated/example/limitrange_default-requests.yaml"))
                .contains("set: my-fleet");
    }

    @Test
    void aNamespaceThatIsAddedAtTheTopIsSeen() throws IOException {
        repository.write("shop.yaml", namespace("shop")).ok("init");
        repository.ok("render");
        assertThat(repository
                        .write("bank.yaml", namespace("bank"))
                        .run("render", "--check")
                        .err())
                .contains("[out-of-date]");
    }

    @Test
    void aPackageThatKptRendersGetsNoSecondSet() {
        repository.write("Kptfile", """
                apiVersion: kpt.dev/v1
                kind: Kptfile
                metadata: {name: tenants}
                pipeline:
                  mutators:
                  - {exec: pregen, configPath: policy.yaml}
                """);
        assertThat(repository.refused("init")).contains("run kpt fn render");
        assertThat(repository.root().resolve("pregen.yaml")).doesNotExist();
    }

    @Test
    void aKptfileThatSelectsNamespacesGivesNone() throws IOException {
        repository.write("Kptfile", """
                apiVersion: kpt.dev/v1
                kind: Kptfile
                metadata: {name: tenants}
                pipeline:
                  mutators:
                  - {image: example.com/set-labels, selectors: [{kind: Namespace}]}
                """);
        repository.ok("init");
        assertThat(spec().texts("resources")).containsExactly("namespaces");
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        repository.write("policies/namespace-defaults.yaml", "mine").write("namespaces/example.yaml", "# mine");
        repository.ok("init");
        assertThat(spec().find("policies").toString()).contains("pregen-policies");
        assertThat(repository.read("namespaces/example.yaml")).isEqualTo("# mine");
        Map<String, String> before = Folders.read(repository.root());
        assertThat(repository.refused("init")).contains("overwrites nothing");
        assertThat(Folders.read(repository.root())).isEqualTo(before);
        assertThat(repository.write(".git/HEAD", "").at("namespaces").refused("init"))
                .contains("../pregen.yaml");
    }

    @Test
    void theCommentedRequirementHoldsOnceItIsUncommented() throws IOException {
        repository.ok("init");
        repository.write("pregen.yaml", repository.read("pregen.yaml").replaceAll("# (require:|- \\{name)", "$1"));
        repository.ok("render");
        assertThat(repository.ok("audit").out()).containsPattern("baseline +1/1 ok");
    }

    @Test
    void fluxKustomizationsGiveEachClusterItsFolders() throws IOException {
        for (String cluster : List.of("dev", "prod")) {
            repository
                    .write(
                            "clusters/" + cluster + "/syncs.yaml",
                            sync("infra", "./infra")
                                    + sync("apps", "./apps/" + cluster)
                                    + sync("tenant", "./", sourceRef("GitRepository", cluster)))
                    .write("apps/" + cluster + "/ns.yaml", namespace(cluster));
        }
        String told = repository
                .write("infra/ns.yaml", namespace("ingress"))
                .ok("init")
                .out();
        assertThat(told).contains("clusters/dev/generated.yaml", "dependsOn: [{name: apps}, {name: infra}]");
        assertThat(told).contains("source-unseen:GitRepository/flux-system/prod");
        assertThat(spec().list("clusters").get(1)).isEqualTo(Yaml.parse("""
                {name: prod, resources: [clusters/prod], out: generated/prod,
                 options: {allow: ["source-unseen:GitRepository/flux-system/prod"]}}"""));
        assertThat(repository.ok("render").err()).contains("dev: 2 created", "prod: 2 created");
    }

    @Test
    void theFirstPolicySparesFluxsOwnNamespace() {
        repository
                .write(
                        "clusters/dev/flux-system/gotk.yaml",
                        namespace("flux-system") + sync("flux-system", "./clusters/dev"))
                .write("clusters/dev/shop.yaml", namespace("shop"))
                .ok("init");
        repository.ok("render");
        assertThat(repository.root().resolve("generated/shop")).exists();
        assertThat(repository.root().resolve("generated/flux-system")).doesNotExist();
    }

    @Test
    void aFluxRepositoryIsSetUpFromItsTop() {
        repository.write(".git/HEAD", "").write("clusters/dev/syncs.yaml", sync("flux-system", "./clusters/dev"));
        assertThat(repository.at("clusters/dev").refused("init")).contains("run pregen init in ../..");
        assertThat(repository.root().resolve("clusters/dev/policies")).doesNotExist();
    }

    @Test
    void withoutAFolderOfClustersTheOutermostFluxKustomizationIsFollowed() throws IOException {
        repository
                .write("flux/root.yaml", sync("apps", "./apps"))
                .write("apps/web/sync.yaml", namespace("web") + sync("web", "./apps/web/app"))
                .write("apps/web/app/values.yaml", "a: b")
                .ok("init");
        assertThat(spec().find("resources")).isEqualTo(Yaml.parse("[flux]"));
    }

    @Test
    void theKustomizationThatItPrintsIsRightAsItStands() throws IOException {
        String source = sourceRef("OCIRepository", "fleet");
        String told = repository
                .write(
                        "clusters/dev/syncs.yaml",
                        sync("apps", "./apps", source, "serviceAccountName: admin", "decryption: {provider: sops}"))
                .write("apps/ns.yaml", namespace("shop") + "---\n" + SampleRepository.QUOTA)
                .ok("init", "--offline")
                .out();
        String printed = told.lines()
                .filter(line -> line.startsWith("     "))
                .collect(Collectors.joining("\n"))
                .stripIndent();
        assertThat(printed).contains(source, "serviceAccountName: admin", "decryption: {provider: sops}");
        assertThat(repository.read("pregen.yaml")).contains("# - apps/ns.yaml", "offline: true");
        assertThat(repository
                        .write("clusters/dev/generated.yaml", printed)
                        .ok("render")
                        .err())
                .contains("1 created")
                .doesNotContain("output-not-applied");
    }

    @Test
    void aFolderThatAClusterAppliesIsNoClusterItself() throws IOException {
        repository
                .write("clusters/dev/syncs.yaml", sync("shared", "./clusters/shared"))
                .write("clusters/shared/syncs.yaml", sync("apps", "./apps"))
                .write("apps/ns.yaml", namespace("shop"))
                .ok("init");
        assertThat(spec().find("resources")).isEqualTo(Yaml.parse("[clusters/dev]"));
    }

    @Test
    void whereFluxAppliesTheTopItDoesNotApplyWhatInitWrites() {
        String told = repository
                .write("flux-system/sync.yaml", sync("flux-system", "./") + namespace("shop"))
                .ok("init")
                .out();
        assertThat(told).doesNotContain("Have Flux apply");
        assertThat(repository.ok("render").err()).startsWith("1 created");
    }

    @Test
    void aRepositoryThatCannotBeBuiltGetsNoFile() {
        repository
                .write("clusters/dev/syncs.yaml", sync("apps", "./apps", "targetNamespace: shop"))
                .write("apps/ns.yaml", namespace("shop"));
        assertThat(repository.refused("init")).contains("[program-missing]");
        assertThat(repository.root().resolve("pregen.yaml")).doesNotExist();
    }

    @Test
    void aFolderThatFluxAppliesTwiceGivesTheNamespacesOfBoth() {
        repository
                .write(
                        "clusters/dev/syncs.yaml",
                        sync("a", "./tenant", "postBuild: {substitute: {TIER: gold}}")
                                + sync("b", "./tenant", "postBuild: {substitute: {TIER: bronze}}"))
                .write("tenant/ns.yaml", namespace("team-${TIER}"))
                .ok("init");
        assertThat(repository.ok("render").err()).contains("2 created");
    }

    @Test
    void overlaysOfOneBaseAreClusters() throws IOException {
        String told = repository
                .write("base/kustomization.yaml", "resources: [ns.yaml]")
                .write("base/ns.yaml", namespace("shop"))
                .write("overlays/dev/kustomization.yaml", "resources: [../../base]")
                .write("overlays/prod/kustomization.yaml", "{resources: [../../base], namespace: shop-prod}")
                .write("team, a/ns.yaml", namespace("a"))
                .ok("init")
                .out();
        assertThat(spec().find("resources")).isEqualTo(Yaml.parse("['team, a']"));
        assertThat(spec().list("clusters"))
                .map(cluster -> cluster.text("out"))
                .containsExactly("generated/dev", "generated/prod");
        assertThat(told).contains("Add ../../generated/dev to the resources", "kubectl apply -k generated/prod");
    }

    @Test
    void aChartOfApplicationsImpliesNamespaces() throws IOException {
        repository
                .write("apps/Chart.yaml", "name: apps")
                .write(
                        "apps/templates/all.yaml",
                        "{{ range . }}\napiVersion: argoproj.io/v1alpha1\n- CreateNamespace=true")
                .write("web/Chart.yaml", "name: web")
                .ok("init");
        assertThat(spec().find("resources")).isEqualTo(Yaml.parse("[apps]"));
        assertThat(spec().find("options"))
                .isEqualTo(Yaml.parse("{kustomization: true, applier: argocd, impliedNamespaces: true}"));
    }
}
