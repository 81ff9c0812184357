package dev.pregen.host.follow;

import static dev.pregen.support.ArgoObjects.LOCAL;
import static dev.pregen.support.ArgoObjects.appOfApps;
import static dev.pregen.support.ArgoObjects.application;
import static dev.pregen.support.ArgoObjects.clusterSecret;
import static dev.pregen.support.ArgoObjects.set;
import static dev.pregen.support.ArgoObjects.source;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One Argo CD for several clusters. */
class DestinationsTest {
    private static final String PROD = "https://prod.example.com";
    private static final String TO_PROD = "destination: {name: prod}";
    private static final String BY_LABEL = set(
            "{clusters: {selector: {matchLabels: {env: prod}}}}",
            "{{ .name }}",
            source("bank"),
            "destination: {server: '{{ .server }}'}");

    private SampleRepository repository;

    @BeforeEach
    void aHubAndASpoke(@TempDir Path folder) {
        repository = appOfApps(folder).write("bank/bank.yaml", namespace("bank", "tier: gold"));
        prod("{name: prod, server: '" + PROD + "'}");
    }

    private void prod(String destination) {
        repository.policySet(
                "resources: [root.yaml]",
                "clusters:",
                "- {name: hub, out: out/hub, destination: {name: in-cluster}}",
                "- {name: prod, out: out/prod, destination: " + destination + "}");
    }

    private void bank(String destination) {
        repository.write("argocd/bank.yaml", application("bank", source("bank"), destination));
    }

    @ParameterizedTest
    @ValueSource(strings = {TO_PROD, "destination: {server: '" + PROD + "/'}"})
    void eachClusterGetsItsOwnApplications(String destination) {
        bank(destination);
        assertThat(repository.quotas("--cluster", "hub")).containsExactly("shop=4");
        assertThat(repository.quotas("--cluster", "prod")).containsExactly("bank=16");
        assertThat(repository.ok("render", "--cluster", "prod", "--out", "-").out())
                .doesNotContain("kind: Application");
        assertThat(repository.ok("tree").out())
                .contains("for other clusters: 1 Application", "1 resource, in the cluster that runs Argo CD");
    }

    @Test
    void withNoDestinationEveryApplicationCounts() {
        bank(TO_PROD);
        assertThat(repository
                        .policySet("resources: [root.yaml]", "out: generated")
                        .quotas())
                .containsExactly("bank=16", "shop=4");
    }

    @Test
    void aSecretGivesWhatTheDestinationLacks() {
        prod("{name: prod}");
        bank("destination: {server: '" + PROD + "'}");
        assertThat(repository.refused("render")).contains("this destination has no server");
        repository.write("apps/cluster.yaml", clusterSecret("prod", PROD, "env: prod"));
        assertThat(repository.quotas("--cluster", "prod")).containsExactly("bank=16");
        repository.write("argocd/bank.yaml", BY_LABEL);
        assertThat(repository.quotas("--cluster", "prod")).containsExactly("bank=16");
    }

    @Test
    void aSelectorNeedsTheClustersLabels() {
        repository.write("argocd/bank.yaml", BY_LABEL);
        assertThat(repository.refused("render", "--cluster", "prod"))
                .contains("needs the labels of this cluster's Secret");
        prod("{name: prod, server: '" + PROD + "', labels: {env: prod}}");
        assertThat(repository.quotas("--cluster", "prod")).containsExactly("bank=16");
    }

    @Test
    void aMistypedDestinationStopsTheRun() {
        bank(TO_PROD);
        prod("{name: prdo, server: '" + PROD + "'}");
        assertThat(repository.refusedUntilAllowed("destination-unseen", "render"))
                .contains("no Application is for this destination", "no destination names the cluster prod,");
    }

    @Test
    void anApplicationThatMovesLeavesItsNamespacesBehind() {
        bank(LOCAL);
        repository.ok("render", "--cluster", "hub");
        bank(TO_PROD);
        assertThat(repository.refusedUntilAllowed("namespace-stays", "render")).contains("ResourceQuota bank/pods");
    }

    @Test
    void anApplicationInASpokeIsForTheArgoCdThere() {
        repository
                .write("argocd/spoke.yaml", application("spoke", source("spoke"), TO_PROD))
                .write("spoke/root.yaml", application("root", source("bank")));
        assertThat(repository.quotas("--cluster", "prod")).containsExactly("bank=16");
        assertThat(repository.quotas("--cluster", "hub")).containsExactly("shop=4");
    }

    @Test
    void theOutputMustGoToItsOwnCluster() {
        bank(TO_PROD);
        repository.write("argocd/out.yaml", application("out", source("out", "directory: {recurse: true}")));
        assertThat(repository.refused("render"))
                .contains("applies out/prod to the cluster that runs Argo CD", "this applies out/prod, but");
        repository.write(
                "argocd/out.yaml", application("out", source("out", "directory: {recurse: true, exclude: prod/*}")));
        repository.ok("render");
    }

    @Test
    void clustersThatEachRunAnArgoCdShareNoLabels() {
        repository
                .write("argocd/bank.yaml", BY_LABEL)
                .policySet(
                        "resources: [root.yaml]",
                        "clusters:",
                        "- {name: a, out: out/a, destination: {name: in-cluster, labels: {}}}",
                        "- {name: b, out: out/b, destination: {name: in-cluster, labels: {env: prod}}}");
        assertThat(repository.quotas("--cluster", "a")).containsExactly("shop=4");
        assertThat(repository.quotas("--cluster", "b")).containsExactly("bank=16", "shop=4");
    }

    @Test
    void oneApplicationCannotBeForTwoClusters() {
        bank(TO_PROD);
        repository.write("apps/bank.yaml", application("bank", source("bank")));
        assertThat(repository.refused("render", "--cluster", "hub")).contains("[conflicting-inputs]");
    }

    @ParameterizedTest
    @CsvSource({
        "prod-eu, https://prod.example.com, env: prod, the name",
        "prod, https://new.example.com, env: prod, the server",
        "prod, https://prod.example.com, env: dev, the label env"
    })
    void aSecretAndADestinationMustAgree(String name, String server, String label, String field) {
        prod("{name: prod, server: '" + PROD + "', labels: {env: prod}}");
        repository.write("argocd/bank.yaml", BY_LABEL + clusterSecret(name, server, label));
        assertThat(repository.refused("render"))
                .contains("are one cluster, and differ in " + field)
                .doesNotContain("two Secrets");
    }

    @Test
    void aClusterThatOnlyASecretDescribesIsNamed() {
        bank(TO_PROD);
        repository.write(
                "argocd/qa.yaml",
                application("qa", source("bank"), "destination: {name: qa}")
                        + clusterSecret("qa", "https://qa.example.com", "env: qa"));
        assertThat(repository.ok("render").err()).contains("no destination names the cluster qa");
    }
}
