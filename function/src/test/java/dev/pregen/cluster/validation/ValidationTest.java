package dev.pregen.cluster.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cel.validation.CelCrdRules;
import dev.pregen.cluster.validation.Samples.Change;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ValidationTest {
    @Test
    void validObjectsGetNoMessage(@TempDir Path folder) throws IOException {
        assertThat(Samples.messages(Samples.VALID, folder)).containsOnly("");
    }

    @TestFactory
    Stream<DynamicTest> eachMistakeIsAnError(@TempDir Path folder) throws IOException {
        List<Change> mistakes = Samples.table("refused.txt");
        List<String> messages =
                Samples.messages(mistakes.stream().map(Change::after).toList(), folder);
        return IntStream.range(0, mistakes.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        mistakes.get(i).line(),
                        () -> assertThat(messages.get(i))
                                .startsWith("error: policy.json:")
                                .contains(mistakes.get(i).expected())));
    }

    @TestFactory
    Stream<DynamicTest> whatAnotherClusterMayTakeIsAWarning(@TempDir Path folder) throws IOException {
        List<Change> doubts = Samples.table("doubtful.txt");
        List<String> messages =
                Samples.messages(doubts.stream().map(Change::after).toList(), folder);
        return IntStream.range(0, doubts.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        doubts.get(i).line(),
                        () -> assertThat(messages.get(i))
                                .matches(text ->
                                        doubts.get(i).expected().isEmpty() ? text.isEmpty() : text.contains("--allow "))
                                .contains(doubts.get(i).expected())));
    }

    @Test
    void aServiceNameThatOnlyANewerClusterTakesPassesUnderWarn(@TempDir Path folder) {
        SampleRepository repository = SampleRepository.in(folder)
                .policySet("resources: [ns.yaml]")
                .write("ns.yaml", SampleRepository.namespace("1password", "tier: gold"))
                .write("policies/service.yaml", """
    {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: service}, spec: {rules: [{name: r,
     match: {any: [{resources: {kinds: [Namespace]}}]},
     generate: {apiVersion: v1, kind: Service, name: 1password, namespace: a, data: {spec: {ports: [{port: 80}]}}}}]}}
    """);

        assertThat(repository.refused("render")).contains("starts with a letter");
        assertThat(repository.run("render", "--validate", "warn").out()).contains("kind: Service");
    }

    @Test
    void aConfigMapHoldsOneMebibyte(@TempDir Path folder) throws IOException {
        Mapping empty = Mapping.builder()
                .put("apiVersion", "v1")
                .put("kind", "ConfigMap")
                .build();
        Mapping full = Mapping.empty().with("a", "é".repeat(512 * 1024));
        List<String> messages =
                Samples.messages(List.of(empty.with("data", full), empty.with("data", full.with("b", "c"))), folder);
        assertThat(messages.get(0)).isEmpty();
        assertThat(messages.get(1)).contains("more than 1 MiB");
    }

    @Test
    void whatAnEarlierTargetOfTheRuleHadHidesNoMistake() {
        Validator validator = new Validator(Samples.CRDS, CelCrdRules::new, List.of(), false, false);
        for (Change mistake : Samples.table("refused.txt")) {
            Position rule = new Source("policy.yaml", "").at(0);
            assertThat(validator.check(mistake.before(), rule, null, false)).isEmpty();
            assertThat(validator.check(mistake.after(), rule, null, false))
                    .as(mistake.line())
                    .isNotEmpty();
            assertThat(validator.check(mistake.before(), rule, null, false)).isEmpty();
            assertThat(validator.check(mistake.after(), rule, null, false))
                    .as(mistake.line())
                    .isNotEmpty();
        }
    }

    static List<Change> updates() {
        return Samples.table("updates.txt");
    }

    @ParameterizedTest
    @MethodSource("updates")
    void anUpdateNamesTheImmutableFieldThatItChanges(Change update) {
        assertThat(String.join(" ", ImmutableFields.changed(update.before(), update.after(), Samples.CRDS)))
                .isEqualTo(update.expected());
        assertThat(update.expected().isEmpty() || ImmutableFields.exist(Samples.type(update.after()), Samples.CRDS))
                .isTrue();
    }
}
