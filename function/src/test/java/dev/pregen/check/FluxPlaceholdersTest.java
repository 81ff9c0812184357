package dev.pregen.check;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What rules may do with a {@code ${NAME}} that is left for Flux. */
class FluxPlaceholdersTest {
    @TempDir
    Path folder;

    private SampleRepository repository(String match, String metadata, String value) {
        return SampleRepository.in(folder)
                .write("policies/quota.yaml", """
                        apiVersion: kyverno.io/v1
                        kind: ClusterPolicy
                        metadata: {name: settings}
                        spec:
                          rules:
                          - name: copy
                            match: {any: [{resources: {kinds: [Namespace], %s}}]}
                            generate:
                              apiVersion: v1
                              kind: ConfigMap
                              name: settings
                              namespace: "{{ request.object.metadata.name }}"
                              synchronize: true
                              data: {metadata: {%s}, data: {value: "%s"}}
                        """.formatted(
                                match, metadata, value.replace("@", "request.object.metadata")))
                .write(
                        "ns/web.yaml",
                        namespace("web-${STAGE}", "tier: ${TIER}") + "  annotations: {note: \"${PASSWORD}\"}\n")
                .policySet("resources: [ns]", "out: out", "options: {applier: flux}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            `` ; {{ @.name }} of {{ @.labels.tier }}
            `` ; ${DOMAIN}
            `` ; {{ request.object.spec.finalizers[0] || 'none' }}
            selector: {matchLabels: {tier: "?*"}} ; a
            names: ["web-*"] ; a
            """)
    void aRuleMayCopyOneFromANameOrALabel(String match, String value) {
        assertThat(repository(match, "", value).ok("render").err()).startsWith("1 created");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            selector: {matchLabels: {tier: gold}} ; a ; ${TIER}
            names: ["*-prod"] ; a ; ${STAGE}
            `` ; {{ @.labels.tier == 'gold' && 'a' || 'b' }} ; ${TIER}
            `` ; {{ base64_encode(@.name) }} ; ${STAGE}
            """)
    void aRuleMayNotDecideOnOneUntilItIsListed(String match, String value, String placeholder) {
        SampleRepository repository = repository(match, "", value);
        assertThat(repository.refused("render")).contains("depends on " + placeholder, "[placeholder-decides]");
        repository.policySet(
                "resources: [ns]", "out: out", "options: {applier: flux}", "variables: {TIER: gold, STAGE: prod}");
        assertThat(repository.ok("render").err()).startsWith("1 created");
    }

    @Test
    void aRuleMayCopyOtherTextOnlyIntoATargetThatOptsOut() {
        assertThat(repository("", "", "{{ @.annotations.note }}").refused("render"))
                .contains("copies ${PASSWORD}", "[placeholder-copied]");
        SampleRepository optingOut = repository(
                "", "annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}", "{{ @.annotations.note }}");
        optingOut
                .write("ns/web.yaml", namespace("web") + "  annotations: {note: \"${PASSWORD}\"}\n")
                .ok("render");
    }
}
