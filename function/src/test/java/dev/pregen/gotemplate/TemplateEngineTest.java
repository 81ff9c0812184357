package dev.pregen.gotemplate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pregen.diagnostic.Problem;
import dev.pregen.gotemplate.TemplateEngine.MissingKey;
import dev.pregen.krm.Resource;
import dev.pregen.support.SampleSets;
import dev.pregen.support.SampleSets.TemplateCase;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateEngineTest {
    private static final SampleSets SAMPLE = new SampleSets("https://example.com/repo", SampleSets.FILES);

    private static String outcome(TemplateCase each) {
        try {
            Resource application = SAMPLE.applications(SAMPLE.set(each.option(), List.of(each.template())))
                    .get(0);
            return application.body().list("spec", "info").get(0).find("value").toString();
        } catch (Problem problem) {
            return switch (problem.first().code().id()) {
                case "expansion-failed" -> "FAILS";
                case "template-unsupported" -> "REFUSED";
                default -> throw problem;
            };
        }
    }

    /** ApplicationSetHosts holds the same outcomes to Argo CD. */
    @TestFactory
    Stream<DynamicTest> givesWhatArgoCdGives() {
        return SampleSets.templateCases().stream()
                .map(each -> dynamicTest(
                        each.template(),
                        () -> assertThat(outcome(each)).as(each.template()).isEqualTo(each.outcome())));
    }

    @Test
    void everyFunctionHasACaseThatGivesAText() {
        Set<String> called = SampleSets.templateCases().stream()
                .filter(TemplateCase::givesText)
                .flatMap(each -> Stream.of(each.template()
                        .replaceAll("\"(\\\\.|[^\"])*\"|[.$]\\w+", "")
                        .split("\\W+")))
                .collect(Collectors.toSet());
        assertThat(called)
                .containsAll(TemplateEngine.ofArgoCd(MissingKey.INVALID).functionNames());
        // ResourceSetTest has those that only Flux Operator has.
        assertThat(TemplateEngine.ofFluxOperator().functionNames().stream().filter(name -> !called.contains(name)))
                .containsExactlyInAnyOrder("inputs", "mustToYaml");
    }

    private static String refusal(String template) {
        Text text = (Text) Yaml.parse(new Source("set.yaml", Yaml.write(Mapping.of("patch", template))))
                .find("patch");
        return catchThrowableOfType(
                        Problem.class,
                        () -> TemplateEngine.ofArgoCd(MissingKey.ERROR).render(text, new Dict().put("name", "a")))
                .first()
                .text();
    }

    @Test
    void aFunctionIsRefusedByNameEvenWhereItWouldNotRun() {
        assertThat(refusal("{{ if false }}{{ uuidv4 }}{{ end }}"))
                .contains("uuidv4, which is random or needs a clock", "[template-unsupported]");
        assertThat(refusal("{{ toYml . }}")).contains("the function toYml", "did you mean toYaml?");
        assertThat(refusal("{{ cluster }}")).contains("write .cluster");
    }

    @Test
    void anErrorNamesItsLine() {
        assertThat(refusal("a: {{ .name }}\nb: 1\nc: {{ .nmae }}\n"))
                .contains("set.yaml:4:", "no key \"nmae\"", "\"name\"", "[expansion-failed]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{ range 100000 }}{{ range 100000 }}{{ end }}{{ end }}",
                "{{ range 999999999999 }}{{ end }}",
                "{{ until 999999999999 }}",
                "{{ repeat 999999999999 `a` }}",
                "{{ indent 1000000 (repeat 1000000 \"\\n\") }}",
                "{{ replace `` (repeat 1000000 `a`) (repeat 1000000 `a`) }}",
                "{{ regexReplaceAll `` (repeat 100000 `a`) (repeat 1000000 `a`) }}",
                "{{ $s := `a` }}{{ range 99 }}{{ $s = print $s $s }}{{ end }}",
                "{{ $l := list }}{{ range 90 }}{{ $l = list $l $l }}{{ end }}{{ $l }}",
                "{{ $d := dict }}{{ set $d `a` $d | toJson }}",
                "{{ define `a` }}{{ template `a` }}{{ end }}{{ template `a` }}"
            })
    void whatRunsAwayIsStopped(String template) {
        assertThat(refusal(template)).contains("[input-too-large]");
    }

    @Test
    void deepNestingIsRefused() {
        for (String template :
                List.of("{{ " + "(".repeat(50_000), "{{ if 1 }}".repeat(50_000), "{{ " + ".a".repeat(50_000) + " }}")) {
            assertThat(refusal(template)).contains("nest more than 100 deep");
        }
    }
}
