package dev.pregen.host.load;

import static dev.pregen.support.FluxObjects.configMap;
import static dev.pregen.support.FluxObjects.sync;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.FluxObjects;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputAppliersTest {
    private static final String SETTINGS = SampleRepository.QUOTA
            .replace("ResourceQuota", "ConfigMap")
            .replaceAll(" data: .*", " data: {data: {run: 'VALUE'}}");

    private SampleRepository repository;

    @BeforeEach
    void aBootstrappedCluster(@TempDir Path folder) {
        repository = FluxObjects.bootstrapped(folder).write("cluster/generated.yaml", sync("generated", "./generated"));
    }

    private String render() {
        return repository.ok("render").err();
    }

    private void applyWith(String field) {
        repository.write("cluster/generated.yaml", sync("generated", "./generated", field));
    }

    @Test
    void anOutputThatFluxDoesNotApplyIsNoticed() {
        assertThat(render()).doesNotContain("notice");
        repository.write("cluster/generated.yaml", configMap("other", ""));
        assertThat(render()).contains("applies generated [output-not-applied]", "path ./generated");
    }

    @Test
    void anOutputInAFolderThatFluxAppliesIsNoInput() {
        repository
                .write("cluster/generated.yaml", configMap("other", ""))
                .policySet("resources: [cluster]", "out: apps/out");
        assertThat(render()).isEqualTo("1 created, 0 updated, 0 deleted, 0 kept, 0 unchanged\n");
        assertThat(render()).isEqualTo("0 created, 0 updated, 0 deleted, 0 kept, 1 unchanged\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"targetNamespace: other", "namePrefix: a-", "nameSuffix: -z"})
    void fluxMustNotMoveOrRenameTheOutput(String field) {
        applyWith(field);
        assertThat(repository.refusedUntilAllowed("output-moved", "render")).contains("cluster/generated.yaml:5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generated", "resourcequota_*", "/*\n!/cluster\n!/apps"})
    void theSourceMustHoldTheOutput(String patterns) {
        repository.write(".sourceignore", patterns);
        assertThat(repository.refusedUntilAllowed("not-listed", "render"))
                .contains("shop/resourcequota_pods.yaml", "!/generated/");
        repository.write(".sourceignore", patterns + "\n!/generated/").ok("render");
    }

    @Test
    void earlierOutputThatFluxStillAppliesStopsTheRun() {
        render();
        repository.policySet("resources: [cluster]", "out: rendered");
        assertThat(repository.refusedUntilAllowed("other-output-listed", "render"))
                .contains("generated/shop/resourcequota_pods.yaml");
    }

    @Test
    void aClusterMustNotApplyAnothersOutput() {
        repository.policySet("resources: [cluster]", "clusters: [{name: a, out: generated}, {name: b, out: b}]");
        assertThat(repository.refused("render")).contains("[other-output-listed]", "in cluster b");
    }

    @Test
    void anEncryptedCloneNeedsDecryption() {
        repository
                .write(
                        "policies/quota.yaml",
                        SETTINGS.replace("ConfigMap", "Secret")
                                .replaceAll(" data: .*", " clone: {namespace: flux-system, name: db}"))
                .write("apps/db.yaml", """
                        apiVersion: v1
                        kind: Secret
                        metadata: {name: db, namespace: flux-system}
                        stringData: {key: "ENC[AES256_GCM,data:YQ==,iv:YQ==,tag:YQ==,type:str]"}
                        sops: {mac: x, mac_only_encrypted: true, encrypted_regex: ^stringData$}
                        """);
        assertThat(repository.refusedUntilAllowed("not-decrypted", "render")).contains("spec.decryption");
        applyWith("decryption: {provider: sops}");
        render();
    }

    @Test
    void aVariableThatNothingFillsInStopsTheRun() {
        repository.write("policies/quota.yaml", SETTINGS.replace("VALUE", "${PODS}"));
        for (String postBuild : List.of("", "postBuild: {}", "postBuild: {substitute: {POD: '4'}}")) {
            applyWith(postBuild);
            assertThat(repository.refusedUntilAllowed("placeholder-remains", "render"))
                    .contains("holds ${PODS}");
        }
        for (String postBuild : List.of("substituteFrom: [{kind: ConfigMap, name: a}]", "substitute: {PODS: '4'}")) {
            applyWith("postBuild: {" + postBuild + "}");
            assertThat(render()).doesNotContain("notice");
        }
    }

    @Test
    void textThatFluxWouldChangeOptsOutOrStopsTheRun() throws IOException {
        String copy = "{{ request.object.metadata.annotations.run }}";
        applyWith("postBuild: {substitute: {PODS: '4', PASSWORD: secret}}");
        repository
                .write(
                        "apps/shop.yaml",
                        namespace("shop", "tier: gold") + "  annotations: {run: 'echo ${PASSWORD} $$'}\n")
                .write("policies/quota.yaml", SETTINGS.replace("VALUE", copy))
                .ok("render");
        assertThat(repository.read("generated/shop/configmap_pods.yaml"))
                .contains("echo ${PASSWORD} $$", "kustomize.toolkit.fluxcd.io/substitute: disabled");
        repository.write("policies/quota.yaml", SETTINGS.replace("VALUE", "${PODS} " + copy));
        assertThat(repository.refused("render")).contains("copies ${PASSWORD}");
        repository.write("policies/quota.yaml", SETTINGS.replace("VALUE", "${PODS} $$"));
        assertThat(repository.refused("render")).contains("would change [placeholder-copied]");
    }

    @Test
    void withoutFluxOnlyASetWithVariablesTakesTheTextForAVariable() throws IOException {
        repository
                .write("policies/quota.yaml", SETTINGS.replace("VALUE", "cd ${HOME}"))
                .policySet("resources: [apps]", "out: generated")
                .ok("render");
        assertThat(repository.read("generated/shop/configmap_pods.yaml")).contains("cd ${HOME}");
        repository.policySet("resources: [apps]", "out: generated", "variables: {HOM: /root}");
        assertThat(repository.refused("render")).contains("holds ${HOME}", "[placeholder-remains]");
    }
}
