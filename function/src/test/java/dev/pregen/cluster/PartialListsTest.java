package dev.pregen.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A lookup that the inputs answer only in part stops the run, even where it just makes a precondition false. */
class PartialListsTest {
    @TempDir
    Path folder;

    private SampleRepository asking(String urlPath, String condition, String... fields) {
        return SampleRepository.in(folder)
                .write(
                        "policies/quota.yaml",
                        SampleRepository.QUOTA
                                .replace("[Namespace]", "[ServiceAccount]")
                                .replace("    generate:", """
                            context: [{name: found, apiCall: {urlPath: %s, default: {items: []}}}]
                            preconditions: {all: [{key: "{{ %s }}", operator: Equals, value: true}]}
                            generate:\
                        """.formatted(urlPath, condition)))
                .write("in/web.yaml", "{apiVersion: v1, kind: ServiceAccount, metadata: {name: web, namespace: shop}}")
                .policySet("resources: [in]", "out: out", String.join("\n", fields));
    }

    @ParameterizedTest
    @CsvSource({
        "/api/v1/namespaces/platform/configmaps, no input is in the namespace platform",
        "/api/v1/namespaces/platform/configmaps/limits, no input is in the namespace platform",
        "/api/v1/namespaces/kube-system, takes its default for the Namespace kube-system",
        "/api/v1/namespaces, a list of Namespaces lacks shop"
    })
    void aRequestForWhatTheInputsLack(String urlPath, String message) {
        assertThat(asking(urlPath, "length(found.items) > `0`").refusedUntilAllowed("empty-lookup", "render"))
                .contains(message);
    }

    @Test
    void theSameHoldsInCel() {
        SampleRepository repository =
                asking("/api/v1/namespaces/shop/configmaps", "`true`").write("policies/cel.yaml", """
                apiVersion: policies.kyverno.io/v1
                kind: GeneratingPolicy
                metadata: {name: cel}
                spec:
                  matchConstraints:
                    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [serviceaccounts]}]
                  matchConditions: [{name: any, expression: "size(resource.List('v1', 'secrets', 'hub').items) > 0"}]
                  generate: [{expression: "true"}]
                """);
        assertThat(repository.refusedUntilAllowed("empty-lookup", "render"))
                .contains("no input is in the namespace hub");
    }

    @Test
    void theTriggersOwnNamespaceMayBeEmpty() {
        asking("/api/v1/namespaces/shop/configmaps", "length(found.items) > `0`")
                .ok("render");
    }

    @Test
    void aRuleMayAskWhetherItsOwnTargetExists() throws IOException {
        SampleRepository repository = asking("/api/v1/namespaces/web/resourcequotas", "length(found.items) == `0`");
        repository.write(
                "policies/quota.yaml", repository.read("policies/quota.yaml").replaceAll("pods: \".*\"", "pods: '4'"));
        assertThat(repository.ok("render").err()).contains("1 created");
    }

    @Test
    void aMisspeltVariableDecidesNothingWhateverTheApplier() {
        SampleRepository repository = asking(
                        "/api/v1/namespaces/hub/configmaps/sizes",
                        "found.data.tier == 'gold'",
                        "variables: {TIER: gold}")
                .write(
                        "in/sizes.yaml",
                        "{apiVersion: v1, kind: ConfigMap, metadata: {name: sizes, namespace: hub}, data: {tier: '${TEIR}'}}");
        assertThat(repository.refused("render")).contains("${TEIR}", "[placeholder-decides]");
    }
}
