package dev.pregen.host.load;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobsTest {
    private SampleRepository repository;

    @BeforeEach
    void someFolders(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .write("apps/README.md", "kind: prose")
                .write("apps/top.yaml", namespace("top", "tier: gold"))
                .write("apps/.old/prod/ns.yaml", namespace("old", "tier: gold"))
                .write("apps/shop/prod/ns.yaml", namespace("shop", "tier: gold"))
                .write("apps/shop/dev/ns.yaml", namespace("trial", "tier: gold"))
                .write("apps/eu/bank/prod/ns.yaml", namespace("bank", "tier: gold"));
    }

    @ParameterizedTest
    @CsvSource({
        "apps/*/prod, shop",
        "apps/**/prod/, bank shop",
        "./apps/sh?p/*/ns.yaml, shop trial",
        "apps/*.yaml, top",
        "apps/*, bank shop top trial",
        "'*', bank shop top trial"
    })
    void aGlobStandsForWhatItFits(String glob, String namespaces) {
        repository.policySet("resources: ['" + glob + "']", "out: generated").ok("render");
        assertThat(String.join(" ", repository.quotas()).replace("=16", "")).isEqualTo(namespaces);
    }

    @Test
    void excludeHidesAMatch() {
        repository.policySet("resources: ['apps/**/prod']", "exclude: [apps/eu]", "out: generated");
        assertThat(repository.quotas()).containsExactly("shop=16");
        assertThat(repository.ok("render").err()).doesNotContain("unused-exclude");
    }

    @Test
    void aGlobThatFitsNothingIsAnError() {
        repository.policySet("resources: ['apps/*/prdo']");
        assertThat(repository.refused("render")).contains("no folder or manifest fits apps/*/prdo");
    }

    @Test
    void aPathThatExistsIsNoGlob() {
        repository
                .write("a*/ns.yaml", namespace("star", "tier: gold"))
                .policySet("resources: ['a*']", "out: generated");
        assertThat(repository.quotas()).containsExactly("star=16");
    }

    @Test
    void aGlobCannotLeadOut() {
        repository.policySet("resources: ['../*/apps']");
        assertThat(repository.refused("render")).contains("[path-leads-out]");
    }
}
