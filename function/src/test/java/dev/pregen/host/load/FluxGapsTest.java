package dev.pregen.host.load;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FluxGapsTest {
    private SampleRepository repository;

    @BeforeEach
    void aBootstrappedCluster(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .policySet("resources: [cluster, tenants]", "out: generated", "options: {applier: flux}")
                .write("cluster/syncs.yaml", sync("flux-system", "./cluster", "") + sync("tenants", "./tenants", ""))
                .write("cluster/generated.yaml", sync("generated", "./generated", ""))
                .write("tenants/shop.yaml", namespace("shop"));
    }

    private static String sync(String name, String path, String more) {
        return """
                ---
                apiVersion: kustomize.toolkit.fluxcd.io/v1
                kind: Kustomization
                metadata: {name: %s, namespace: flux-system}
                spec: {%s path: %s, sourceRef: {kind: GitRepository, name: flux-system}}
                """.formatted(name, more, path);
    }

    private String render() {
        return repository.ok("render").err();
    }

    @Test
    void aRightRepositoryHasNoNotice() {
        assertThat(render()).doesNotContain("notice");
    }

    @Test
    void anOutputThatFluxDoesNotApplyIsNoticed() {
        repository.write("cluster/generated.yaml", sync("generated", "./rendered", ""));
        assertThat(render()).contains("applies generated [output-not-applied]", "path ./generated");
    }

    @Test
    void aKustomizationThatListsTheOutputAppliesIt() {
        repository
                .write("cluster/generated.yaml", sync("all", "./all", ""))
                .write("all/kustomization.yaml", "resources: [../generated]");
        assertThat(render()).doesNotContain("notice");
    }

    @Test
    void aPathInAnotherRepositorySaysNothing() {
        String elsewhere =
                (sync("tenant", "./", "") + sync("apps", "./apps", "")).replace("name: flux-system}}", "name: other}}");
        repository.write("cluster/generated.yaml", elsewhere).write("apps/web.yaml", namespace("web"));
        assertThat(render()).contains("[output-not-applied]").doesNotContain("[folder-not-read]");
    }

    @Test
    void namespacesInAFolderThatIsNotListedStopTheRun() {
        repository
                .write("cluster/apps.yaml", sync("apps", "./apps", "") + sync("jobs", "./jobs", ""))
                .write("apps/web.yaml", namespace("web") + namespace("shop") + namespace("kube-system"))
                .write("jobs/kustomization.yaml", "resources: [batch.yaml]")
                .write("jobs/batch.yaml", namespace("batch"))
                .write("jobs/unlisted.yaml", namespace("unlisted"));
        assertThat(repository.refusedUntilAllowed("folder-not-read", "render"))
                .contains("Namespace web (apps/web.yaml:2)", "list apps under resources", "Namespace batch")
                .doesNotContain("Namespace shop", "kube-system", "unlisted");

        repository
                .write("jobs/kustomization.yaml", "{resources: [batch.yaml], namespace: shop}")
                .policySet(
                        "resources: [cluster, tenants]",
                        "context: [apps]",
                        "out: generated",
                        "options: {applier: flux}");
        assertThat(render()).doesNotContain("notice");
    }

    @Test
    void aVariableThatNothingFillsInStopsTheRun() {
        String policy = SampleRepository.QUOTA.replaceAll("pods: \".*\"", "pods: '\\${PODS}'");
        repository.write("policies/quota.yaml", policy);
        for (String postBuild : List.of("", "postBuild: {},", "postBuild: {substitute: {POD: '4'}},")) {
            repository.write("cluster/generated.yaml", sync("generated", "./generated", postBuild));
            assertThat(repository.refusedUntilAllowed("placeholder-remains", "render"))
                    .contains("holds ${PODS}");
        }

        repository.write(
                "cluster/generated.yaml",
                sync("generated", "./generated", "postBuild: {substituteFrom: [{kind: ConfigMap, name: a}]},"));
        assertThat(render()).doesNotContain("notice");

        repository.write(
                "cluster/generated.yaml", sync("generated", "./generated", "postBuild: {substitute: {PODS: '4'}},"));
        assertThat(render()).doesNotContain("notice");
    }

    @Test
    void withoutFluxOnlyASetWithVariablesTakesTheTextForAVariable() throws IOException {
        String script = SampleRepository.QUOTA
                .replace("ResourceQuota", "ConfigMap")
                .replaceAll(" data: .*", " data: {data: {run: 'cd \\${HOME}'}}");
        repository.write("policies/quota.yaml", script).policySet("resources: [tenants]", "out: generated");
        repository.ok("render", "--strict");
        assertThat(repository.read("generated/shop/configmap_pods.yaml")).contains("cd ${HOME}");

        repository.policySet("resources: [tenants]", "out: generated", "variables: {HOM: /root}");
        assertThat(repository.refused("render", "--strict")).contains("holds ${HOME}", "[placeholder-remains]");
    }
}
