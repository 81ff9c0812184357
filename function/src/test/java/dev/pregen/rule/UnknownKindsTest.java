package dev.pregen.rule;

import static dev.pregen.rule.RuleTexts.NAMESPACES;
import static dev.pregen.rule.RuleTexts.cel;
import static dev.pregen.rule.RuleTexts.classic;
import static dev.pregen.rule.RuleTexts.rule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.diagnostic.PolicyCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnknownKindsTest {
    private static final String WIDGET = "{apiVersion: a.example/v1, kind: Widget, metadata: {name: w}}";

    private static List<String> unknown(String text) {
        Policy policy = Trial.ofPolicy(text).on(WIDGET).policies().get(0);
        List<Rule.UnknownKind> kinds = policy.rules().isEmpty()
                ? policy.left().get(0).unknownKinds()
                : policy.rules().get(0).unknownKinds();
        assertThat(kinds)
                .allMatch(kind -> text.startsWith(kind.written(), kind.at().offset()));
        return kinds.stream().map(Rule.UnknownKind::written).toList();
    }

    private static String matching(String kinds) {
        return classic("", rule("r", "").replace("[Namespace]", "[" + kinds + "]"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Namespaces",
                "namespace",
                "core/v1/Namespace",
                "core/Namespace",
                "v2/Namespace",
                "apps/Deployment",
                "Gadget"
            })
    void findsAClassicEntry(String kind) {
        assertThat(unknown(matching(kind))).containsExactly(kind);
    }

    @Test
    void knowsBuiltInKindsAndThoseOfTheInputs() {
        assertThat(unknown(matching("v1/Namespace, apps/v1/Deployment, Config*, Pod/exec, a.example/v2/Widget")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', v1, namespace, true",
        "'', v1, Namespaces, true",
        "core, v1, namespaces, true",
        "'', v2, namespaces, true",
        "a.example, v1, widget, true",
        "a.example, v1, widgets, false",
        "'', v1, pods/exec, false",
        "apps, v1, deployments, false"
    })
    void findsACelEntry(String group, String version, String plural, boolean unknown) {
        String second = "apiGroups: ['%s'], apiVersions: [%s], operations: [CREATE], resources: [%s]"
                .formatted(group, version, plural);
        assertThat(unknown(cel(NAMESPACES + "}, {" + second, ""))).isEqualTo(unknown ? List.of(plural) : List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"core/v1/Namespace", "core/Namespace", "apps/Deployment", "extensions/v1/Deployment"})
    void theHintGivesAKnownKind(String slip) {
        String hint = Trial.ofPolicy(matching(slip)).diagnostics().stream()
                .filter(found -> found.code() == PolicyCode.NEVER_MATCHES)
                .findFirst()
                .orElseThrow()
                .hint();
        assertThat(unknown(matching(hint.substring("write ".length())))).isEmpty();
    }
}
