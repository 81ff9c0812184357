package dev.pregen.gitops.flux;

import static dev.pregen.support.FluxObjects.configMap;
import static dev.pregen.support.FluxObjects.object;
import static dev.pregen.support.FluxObjects.sync;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.e2e.Examples;
import dev.pregen.support.FluxObjects;
import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostBuildTest {
    private SampleRepository repository;

    @BeforeEach
    void aBootstrappedCluster(@TempDir Path folder) {
        repository = FluxObjects.bootstrapped(folder);
    }

    /** The Secrets are db, in plain text, and sealed, which a controller makes. */
    private void with(String postBuild, String tier) {
        repository
                .write(
                        "cluster/apps.yaml",
                        sync("apps", "./apps", "postBuild: {" + postBuild + "}") + sync("vars", "./vars"))
                .write("vars/all.yaml", configMap("gold", "TIER: gold") + configMap("bronze", "TIER: bronze") + """
                        ---
                        {apiVersion: v1, kind: Secret, metadata: {name: db, namespace: flux-system}, stringData: {TIER: gold}}
                        ---
                        apiVersion: external-secrets.io/v1
                        kind: ExternalSecret
                        metadata: {name: sealed, namespace: flux-system}
                        spec: {secretStoreRef: {name: vault}}
                        """)
                .write("apps/shop.yaml", namespace("shop", "tier: " + tier));
    }

    /** A name with a question mark is optional. */
    private static String sources(String names) {
        return Stream.of(names.split(" ", -1))
                .map(name -> "{kind: %s, name: %s, optional: %s}"
                        .formatted(
                                name.matches("db|sealed.*") ? "Secret" : "ConfigMap",
                                name.replace("?", ""),
                                name.endsWith("?")))
                .collect(Collectors.joining(", ", "substituteFrom: [", "]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bronze gold   | ${TIER}          | 16
            gold bronze   | ${TIER}          | 4
            absent gold   | ${TIER}          | 16
            gold absent?  | ${TIER}          | 16
            db gold       | ${TIER}          | 16
            bronze        | ${OTHER:=gold}   | 16
            gold absent   | ${TIER}          | unknown
            gold sealed?  | ${TIER}          | unknown
            bronze db     | ${TIER}          | unknown
            absent?       | ${TIER:=gold}    | unknown
            bronze        | ${OTHER}         | unknown
            """)
    void aValueThatGitDoesNotSettleIsUnknown(String sources, String tier, String pods) {
        with(sources(sources), tier);
        if (pods.equals("unknown")) {
            assertThat(repository.refused("render")).contains("[placeholder-decides]");
            repository.policySet("resources: [cluster]", "out: generated", "variables: {TIER: gold, OTHER: gold}");
        }
        assertThat(repository.quotas()).containsExactly("shop=" + pods.replace("unknown", "16"));
    }

    @Test
    void gitWinsOverThePolicySetAndContextSuppliesTheRest() {
        with(sources("absent") + ", substitute: {A: ld}", "${B}${A}");
        repository
                .write("live.yaml", configMap("absent", "B: go, A: wrong"))
                .policySet("resources: [cluster]", "out: generated", "context: [live.yaml]", "variables: {A: wrong}");
        assertThat(repository.quotas()).containsExactly("shop=16");
    }

    @Test
    void aConfigMapThatFluxAppliesTwiceMustAgree() {
        with(sources("gold"), "${TIER}");
        repository.write("cluster/rival.yaml", configMap("gold", "TIER: bronze"));
        assertThat(repository.refused("render")).contains("with other data, and Flux reads values from it");
    }

    @Test
    void aVariableThatIsMadeFromItselfIsRefused() {
        repository.write(
                "cluster/root.yaml", sync("flux-system", "./cluster", "postBuild: {substitute: {X: 'a${X}${X}'}}"));
        assertThat(repository.refused("render")).contains("[input-too-large]");
    }

    @Test
    void whatFluxWouldFailOnIsRefused() {
        with("substitute: {a.b: c}", "gold");
        assertThat(repository.refused("render")).contains("refuses \"a.b\" as the name of a variable");
        with("substitute: {TIER: 'a: b'}", "${TIER}");
        assertThat(repository.refused("render")).contains("apps/shop.yaml:7", "no YAML once Flux has filled");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                          | ${A:=a} $$
            substitute: {}              | ${A:=a} $$
            substituteStrategy: Always  | a $
            substitute: {B: b}          | a $
            """)
    void withNoVariableNothingIsSubstituted(String postBuild, String note) {
        with(postBuild, "gold\nnote: x");
        repository.write("apps/note.yaml", configMap("note", "note: '${A:=a} $$'"));
        assertThat(Examples.objects(repository.ok("render", "--out", "-").out()))
                .map(object -> object.text("data", "note"))
                .contains(note);
    }
}
