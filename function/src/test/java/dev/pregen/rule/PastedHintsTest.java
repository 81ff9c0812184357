package dev.pregen.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pastes what a hint offers into the policy's file, in each style of YAML string, and runs the result. */
class PastedHintsTest {
    private static final String CLASSIC = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: p}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [Namespace]}}]}
                generate:
                  apiVersion: v1
                  kind: ConfigMap
                  name: c
                  namespace: shop
                  data:
                    data:
                      %s
            """;
    private static final String CEL = """
            apiVersion: policies.kyverno.io/v1
            kind: GeneratingPolicy
            metadata: {name: p}
            spec:
              matchConstraints:
                resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
              generate:
              - %s
            """;
    private static final String TRIGGER =
            "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {cost-centre: x, a.example/team: x, pick: zone}}}";

    private static List<String> styles(String text) {
        return List.of(text, "'" + text.replace("'", "''") + "'", Node.of(text).toString());
    }

    /** The policy after the text that the pattern finds in its hint has replaced the wrong text. */
    private static Trial mended(String policy, String wrong, String offered) {
        Trial trial = Trial.of(policy, TRIGGER);
        String printed = trial.policies().isEmpty() ? trial.refusal() : trial.summary();
        Matcher hint = Pattern.compile("hint: .*?(" + offered + ")").matcher(printed);
        assertThat(hint.find()).as(printed).isTrue();
        return Trial.of(policy.replaceFirst(wrong, Matcher.quoteReplacement(hint.group(1))), TRIGGER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {{ request.object.metadata.labels.cost-centre }}    ; labels.cost-centre    ; labels\\..*  ; v-x
            {{ request.object.metadata.labels.a.example/team }} ; labels.a.example/team ; labels\\..*  ; v-x
            {{ request.object.metadata.labels.zone }}           ; \\{\\{.*}}            ; \\{\\{.*    ; v-default
            {{ request.object.metadata.labels."a/zone" }}       ; \\{\\{.*}}            ; \\{\\{.*    ; v-default
            {{ .Values.a }}                                     ; \\{\\{                ; \\\\+\\{\\{ ; v-{{ .Values.a }}
            $(HOME)                                             ; \\$\\(                ; \\\\+\\$\\( ; v-$(HOME)
            """)
    void inAClusterPolicy(String written, String wrong, String offered, String result) {
        for (String scalar : styles("v-" + written)) {
            assertThat(mended(CLASSIC.formatted("a: " + scalar), wrong, offered)
                            .object()
                            .text("data", "a"))
                    .as(scalar)
                    .isEqualTo(result);
            for (String value : styles("a")) {
                assertThat(mended(CLASSIC.formatted(scalar + ": " + value), wrong, offered)
                                .object()
                                .mapping("data")
                                .keys())
                        .as(scalar)
                        .containsExactly(result);
            }
        }
    }

    @Test
    void aDefaultKeepsANestedVariable() {
        String policy = CLASSIC.formatted(
                "a: v-{{ request.object.metadata.labels.{{ request.object.metadata.labels.pick }} }}");
        Trial mended = mended(policy, "\\{\\{.*}}", "\\{\\{.*");
        assertThat(mended.object().text("data", "a")).isEqualTo("v-default");
        assertThat(mended.on(TRIGGER.replace("zone", "pick")).object().text("data", "a"))
                .isEqualTo("v-pick");
    }

    @Test
    void aNearMissComesBeforeADefault() {
        assertThat(Trial.of(CLASSIC.formatted("a: v-{{ request.object.metadata.labels.pikc }}"), TRIGGER)
                        .summary())
                .contains("hint: did you mean \"pick\"?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            size(object.metadata.labels.b) == 0                 ; (?<=labels)\\.b    ; \\.\\?b\\S*
            size(object.metadata.labels.b) == 0                 ; (?<=labels)\\.b    ; \\[\\?.*
            has(object.kind) || object.metadata.labels.a-b == 1 ; labels.a-b         ; labels\\[.*
            """)
    void inAGeneratingPolicy(String expression, String wrong, String offered) {
        for (String scalar : styles(expression)) {
            assertThat(mended(CEL.formatted("expression: " + scalar), wrong, offered)
                            .verdict())
                    .as(scalar)
                    .isEqualTo("generated");
        }
    }

    @Test
    void inATemplateInsideAString() {
        for (String inner : styles("v-((1")) {
            String template =
                    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c, namespace: shop}\ndata:\n  a: " + inner;
            for (String outer :
                    List.of("|\n" + template.indent(8), Node.of(template).toString())) {
                String policy = CEL.formatted("template:\n      interpolate: cel\n      value: " + outer);
                assertThat(mended(policy, "\\(\\(", "\\\\+\\(\\(").object().text("data", "a"))
                        .as(outer)
                        .isEqualTo("v-((1");
            }
        }
    }
}
