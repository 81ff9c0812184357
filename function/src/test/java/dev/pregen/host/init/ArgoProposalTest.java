package dev.pregen.host.init;

import static dev.pregen.support.ArgoObjects.appOfApps;
import static dev.pregen.support.ArgoObjects.application;
import static dev.pregen.support.ArgoObjects.clusterSecret;
import static dev.pregen.support.ArgoObjects.source;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.ArgoObjects;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArgoProposalTest {
    private SampleRepository repository;

    @BeforeEach
    void anAppOfApps(@TempDir Path folder) throws IOException {
        repository = appOfApps(folder);
        Files.delete(folder.resolve("pregen.yaml"));
    }

    /** What init writes, with which a render must pass. */
    private Node spec() throws IOException {
        repository.ok("init");
        repository.ok("render");
        return Yaml.parse(repository.read("pregen.yaml")).find("spec");
    }

    @Test
    void findsTheRootAndNamesWhatItDoesNotLeadTo() throws IOException {
        repository
                .write(
                        "docs/example.yaml",
                        application("example", "source: {repoURL: 'https://example.com/a', path: guestbook}"))
                .write("byhand/lab.yaml", namespace("lab", "tier: gold"));
        assertThat(spec().texts("resources")).containsExactly("root.yaml");
        assertThat(repository.read("pregen.yaml")).contains("# - docs/example.yaml\n", "# - byhand\n");
    }

    @Test
    void argoCdsOwnNamespaceIsSpared() throws IOException {
        repository.write("argocd/namespace.yaml", namespace("argocd", "tier: gold"));
        spec();
        assertThat(repository.root().resolve("generated/argocd")).doesNotExist();
        assertThat(repository.read("pregen.yaml")).contains("except: [default, argocd]");
    }

    @Test
    void theApplicationThatItPrintsAppliesTheOutput() {
        String told = repository.ok("init").out();
        assertThat(told).contains("Save this as argocd/generated.yaml:");
        repository.write(
                "argocd/generated.yaml",
                told.substring(told.indexOf("     apiVersion"), told.indexOf("4. "))
                        .stripIndent());
        assertThat(repository.ok("render").err()).doesNotContain("output-not-applied");
        assertThat(repository.ok("tree").out())
                .contains("Application argocd/generated: generated, 0 resources and pregen's output");
    }

    @Test
    void aFolderOfApplicationsStandsForThem() throws IOException {
        Files.delete(repository.root().resolve("root.yaml"));
        repository.write(
                "argocd/web.yaml", application("web", "source: {repoURL: 'https://charts.example.com', chart: web}"));
        Node spec = spec();
        assertThat(spec.texts("resources")).containsExactly("argocd");
        assertThat(spec.texts("options", "allow")).containsExactly("source-unseen:Application/argocd/web");
    }

    @Test
    void rootsOfOneNameAreClusters() throws IOException {
        repository
                .write("root-eu.yaml", application("root", source("eu")))
                .write("eu/bank.yaml", namespace("bank", "tier: gold"));
        assertThat(spec().list("clusters"))
                .map(cluster -> cluster.text("name") + cluster.texts("resources"))
                .containsExactly("eu[root-eu.yaml]", "main[root.yaml]");
    }

    @Test
    void eachDestinationIsACluster() throws IOException {
        repository
                .write("argocd/prod.yaml", clusterSecret("prod", "https://prod.example.com", "env: prod"))
                .write("argocd/bank.yaml", application("bank", source("bank"), "destination: {name: prod}"))
                .write("bank/bank.yaml", namespace("bank", "tier: gold"));
        assertThat(spec().list("clusters"))
                .map(cluster -> cluster.text("destination", "server"))
                .containsExactly("https://kubernetes.default.svc", "https://prod.example.com");
        assertThat(repository.root().resolve("generated/prod/bank")).exists();
        assertThat(repository.root().resolve("generated/prod/shop")).doesNotExist();
    }

    @Test
    void aRootThatTakesTheWholeRepositoryGetsNothingThatItCannotApply() throws IOException {
        repository.write(
                "root.yaml", application("root", source(".", "directory: {recurse: true, exclude: policies/*}")));
        Node spec = spec();
        assertThat(spec.mapping("options").keys()).containsExactly("applier");
        assertThat(spec.mapping("sources").keys()).containsExactly(ArgoObjects.URL);
        assertThat(repository.read("pregen.yaml")).startsWith("# +argocd:skip-file-rendering\n");
    }

    @Test
    void aSetWithoutARootIsListedWithItsClusters() throws IOException {
        Files.delete(repository.root().resolve("root.yaml"));
        repository
                .write("argocd/prod.yaml", ArgoObjects.clusterSecret("prod", "https://prod.example.com", "env: prod"))
                .write(
                        "argocd/apps.yaml",
                        ArgoObjects.set(
                                "{clusters: {selector: {matchLabels: {env: prod}}}}",
                                "{{ .name }}",
                                source("apps"),
                                "destination: {name: '{{ .name }}'}"));
        assertThat(spec().texts("resources")).containsExactly("argocd");
        assertThat(repository.root().resolve("generated/shop")).exists();
    }
}
