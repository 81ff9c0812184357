package dev.pregen.host.load;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder with a kustomization, read as files. */
class UnbuiltChecksTest {
    @TempDir
    Path folder;

    private Output render(String kustomization) {
        return SampleRepository.in(folder)
                .write("app/shop.yaml", namespace("shop", "team: a"))
                .write("app/web.yaml", "{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}}")
                .write("base/kustomization.yaml", "resources: [bank.yaml]")
                .write("base/bank.yaml", namespace("bank"))
                .write("gold/kustomization.yaml", "{kind: Component, commonLabels: {tier: gold}}")
                .write("app/kustomization.yaml", "{" + kustomization + "}")
                .run("render", "app", "--policy", "policies", "--no-build", "--no-strict");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            resources: [shop.yaml], namespace: other                                          | would rename
            resources: [shop.yaml], labels: [{pairs: {tier: gold}}]                           | would relabel
            resources: [shop.yaml], components: [../gold]                                     | would relabel
            resources: [shop.yaml], patches: [{patch: x, target: {name: "sh.*"}}]             | would patch
            resources: [shop.yaml], replacements: [{targets: [{select: {kind: Namespace}}]}]  | would patch
            resources: [web.yaml]                                                             | would leave out
            resources: [shop.yaml, ../base]                                                   | would add a Namespace from base/bank.yaml
            """)
    void aChangeToATriggerGetsAWarning(String kustomization, String message) {
        Output output = render(kustomization);
        assertThat(output.err()).startsWith("warning: ").contains(message, "option build");
        assertThat(output.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            resources: [shop.yaml]
            resources: [shop.yaml, web.yaml], namespace: shop, namePrefix: a-, commonLabels: {team: a}
            resources: [shop.yaml, web.yaml], patches: [{patch: x, target: {kind: Service}}]
            """)
    void aChangeToABystanderGetsNone(String kustomization) {
        assertThat(render(kustomization).err()).startsWith("1 generated");
    }

    @Test
    void aPatchIsNoResource() {
        SampleRepository.in(folder).write("app/patch.yaml", namespace("shop", "tier: gold"));
        Output output = render("resources: [shop.yaml], patches: [{path: patch.yaml}]");
        assertThat(output.err()).contains("would patch", "1 generated");
        assertThat(output.out()).doesNotContain("gold");
    }
}
