package dev.pregen.rule;

import static dev.pregen.support.Policies.NAMESPACES;
import static dev.pregen.support.Policies.cel;
import static dev.pregen.support.Policies.classic;
import static dev.pregen.support.Policies.matchConditions;
import static dev.pregen.support.Policies.rule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveRulesTest {
    private static final String ON_DELETE =
            rule("gone", "").replace("[Namespace]", "[Namespace], operations: [DELETE]");
    private static final String UID =
            "preconditions: [{key: '{{ request.object.metadata.uid }}', operator: Equals, value: a}]";

    private static List<String> names(Optional<Mapping> remainder) {
        return remainder.orElseThrow().list("spec", "rules").stream()
                .map(rule -> rule.text("name"))
                .toList();
    }

    @Test
    void aLiveRuleDoesNotRunOrWarnAndStaysInThePolicy() {
        Trial trial = Trial.ofPolicy(classic("", rule("a", ""), ON_DELETE, rule("b", UID), rule("c", "")))
                .with(Option.LIVE, "p/gone,p/b");
        Policy policy = trial.policies().get(0);
        assertThat(trial.diagnostics()).isEmpty();
        assertThat(policy.rules()).map(Rule::id).containsExactly("p/a", "p/c");
        assertThat(policy.liveRuleIds()).containsExactly("p/gone", "p/b");
        assertThat(policy.leavesLive("p/b")).isTrue();
        assertThat(policy.leavesLive("p/typo")).isFalse();
        assertThat(names(policy.remainder())).containsExactly("gone", "b");
    }

    @Test
    void aPolicysNameStandsForAllItsRules() {
        for (String text : List.of(classic("", rule("a", ""), ON_DELETE), cel(NAMESPACES, ""))) {
            Policy policy =
                    Trial.ofPolicy(text).with(Option.LIVE, "p").policies().get(0);
            assertThat(policy.rules()).isEmpty();
            assertThat(policy.leavesLive("p")).isTrue();
            assertThat(policy.remainder()).contains(policy.document().body());
        }
    }

    @Test
    void nothingStaysOfAGeneratingPolicyThatRan() {
        Policy policy = Trial.ofPolicy(cel(NAMESPACES, "")).policies().get(0);
        assertThat(policy.remainder()).isEmpty();
    }

    @Test
    void theHintsNameTheOption() {
        assertThat(Trial.ofPolicy(classic("", ON_DELETE)).refusal()).contains("--live p/gone ");
        assertThat(Trial.ofPolicy(classic("", rule("b", UID))).summary()).containsOnlyOnce("--live p/b ");
        assertThat(Trial.ofPolicy(cel(NAMESPACES.replace("CREATE", "DELETE"), ""))
                        .refusal())
                .contains("--live p ");
        assertThat(Trial.ofPolicy(cel(NAMESPACES, matchConditions("http.Get('https://a.example') == 1")))
                        .summary())
                .containsOnlyOnce("--live p ");
    }

    @Test
    void applyRulesOneCannotBeSplit() {
        Trial trial = Trial.ofPolicy(classic("applyRules: One", rule("a", ""), rule("b", "")));
        assertThat(trial.with(Option.LIVE, "p/a").diagnostics())
                .map(Diagnostic::code)
                .containsExactly(PolicyCode.SPLIT_POLICY);
        assertThat(trial.with(Option.LIVE, "p").diagnostics()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"DELETE, true, notice", "DELETE, false, warning", "CONNECT, true, warning"})
    void aSynchronizedRuleLosesNothingByMissingADeletion(String operation, boolean synchronize, String severity) {
        Trial trial = Trial.ofRule(
                "match: {any: [{resources: {kinds: [Namespace], operations: [CREATE, " + operation + "]}}]}",
                Trial.GENERATE.replace("}", ", synchronize: " + synchronize + "}"));
        assertThat(trial.findings()).startsWith(severity + ": the rule is rendered only for CREATE");
    }
}
