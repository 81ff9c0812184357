package dev.pregen.rule;

import static dev.pregen.support.Policies.NAMESPACES;
import static dev.pregen.support.Policies.cel;
import static dev.pregen.support.Policies.classic;
import static dev.pregen.support.Policies.matchConditions;
import static dev.pregen.support.Policies.rule;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which failures only skip their trigger. The Namespace bare comes first, and lacks the label that shop has. */
class SkippedTriggerTest {
    private static final String BARE = "{apiVersion: v1, kind: Namespace, metadata: {name: bare}}";
    private static final String TIER =
            "{key: '{{ request.object.metadata.labels.tier }}', operator: Equals, value: tin}";
    private static final String CEL_TIER = "object.metadata.labels.tier == 'tin'";

    private static Optional<Diagnostic> warning(String policy) {
        List<Outcome> outcomes = Trial.ofPolicy(policy).on(BARE, Trial.SHOP).outcomes();
        assertThat(outcomes.get(0)).isInstanceOf(Outcome.Failed.class);
        return ((Outcome.Failed) outcomes.get(0)).warning();
    }

    private static String preconditions(String conditions) {
        return classic("", rule("r", "preconditions: [" + conditions + "]"));
    }

    @Test
    void aMissingKeyInAPreconditionIsAWarning() {
        Diagnostic warning = warning(preconditions(TIER)).orElseThrow();
        assertThat(warning.code()).isEqualTo(PolicyCode.TRIGGER_SKIPPED);
        assertThat(warning.message()).contains("no key \"tier\"");
    }

    @Test
    void aConditionThatFailsWheneverItIsReachedIsAnError() {
        assertThat(warning(preconditions(TIER.replace("tier", "teir")))).isEmpty();
        assertThat(warning(preconditions("{key: '{{ request.name }}', operator: Equals, value: bare}, " + TIER)))
                .isEmpty();
        assertThat(warning(cel(NAMESPACES, matchConditions(CEL_TIER.replace("tier", "teir")))))
                .isEmpty();
    }

    @Test
    void aMissingKeyInAForeachIsAnErrorBecauseOtherElementsWouldBeLost() {
        String generate = "generate: {foreach: [{list: '`[1]`', preconditions: {all: [" + TIER
                + "]}, apiVersion: v1, kind: Secret, name: s, namespace: shop}]}";
        assertThat(warning(classic("", "name: r, " + Trial.MATCH + ", " + generate)))
                .isEmpty();
    }

    @Test
    void aGeneratingPolicyIgnoresAFailingMatchCondition() {
        assertThat(warning(cel(NAMESPACES, matchConditions(CEL_TIER)))).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"has(resource.Get('v1', 'secrets', 'a', 'b').data)", "request.userInfo.username == ''"})
    void whatOnlyTheClusterKnowsIsAnError(String unknown) {
        assertThat(warning(cel(NAMESPACES, matchConditions("object.metadata.name == 'shop' ? true : " + unknown))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'', '', false", "Ignore, '', true", "'', Ignore, true", "Ignore, Fail, false", "Fail, Ignore, true"})
    void aWebhookConditionFollowsTheFailurePolicy(String ofSpec, String ofWebhook, boolean skips) {
        String settings = (ofSpec.isEmpty() ? "" : "failurePolicy: " + ofSpec + ", ") + "webhookConfiguration: {"
                + (ofWebhook.isEmpty() ? "" : "failurePolicy: " + ofWebhook + ", ") + matchConditions(CEL_TIER) + "}";
        assertThat(warning(classic(settings, rule("r", ""))).isPresent()).isEqualTo(skips);
    }
}
