package dev.pregen.admission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.admission.AutogenCases.Case;
import dev.pregen.config.Option;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AutogenTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.pregen.admission.AutogenCases#all")
    void aRuleForPodsReachesTheirControllers(Case tried) throws IOException {
        AutogenCases.Result result = AutogenCases.render(tried, folder);

        for (Mapping before : AutogenCases.CONTROLLERS) {
            Node after = result.objects().get(before.text("kind"));
            if (tried.changes().contains(before.text("kind"))) {
                assertThat(Json.marshal(after))
                        .isNotEqualTo(Json.marshal(before))
                        .contains(tried.gives());
            } else {
                assertThat(after).isEqualTo(before);
            }
        }
        assertThat(result.messages()).contains(tried.fails());
        assertThat(result.messages().contains("warning:"))
                .as(result.messages())
                .isEqualTo(!tried.fails().isEmpty());
    }

    private static String policy(String mutate) {
        return "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: m}, spec: {rules: [{name: r, match: {any: [{resources: {kinds: [Pod]}}]}, mutate: "
                + mutate + "}]}}";
    }

    private String messages(String mutate) throws IOException {
        return AutogenCases.render(new Case("", List.of(Yaml.parse(policy(mutate))), List.of(), "", ""), folder)
                .messages();
    }

    @Test
    void aCopyThatWouldDeleteTheTemplateIsNotRun() throws IOException {
        assertThat(
                        messages(
                                "{foreach: [{list: '`[1]`', foreach: [{list: '`[1]`', patchStrategicMerge: {spec: {hostname: h}}}]}]}"))
                .contains("deletes the Pod template [mutate-not-run]", "autogen-controllers: none");
    }

    @Test
    void aFaultOfTheRuleItselfIsNotBlamedOnAutogen() throws IOException {
        assertThat(messages("{patchStrategicMerge: {spec: {hostname: '{{ request.object.spec.absent }}'}}}"))
                .contains("in request.object.spec [mutate-failed]")
                .doesNotContain("autogen");
    }

    @Test
    void aTriggerIsMutatedTooUnlessTheRuleIsLeftLive() {
        Trial trial = Trial.ofRule(
                        "match: {any: [{resources: {kinds: [Deployment]}}]}",
                        "generate: {apiVersion: test.dev/v1, kind: Result, name: r, data: {spec: \"{{ request.object.spec.template.spec.hostname || 'none' }}\"}}")
                .and(policy("{patchStrategicMerge: {spec: {hostname: h}}}"))
                .on(Json.write(AutogenCases.CONTROLLERS.get(0)));

        assertThat(trial.spec().text()).isEqualTo("h");
        assertThat(trial.with(Option.LIVE, "m/r").spec().text()).isEqualTo("none");
    }
}
