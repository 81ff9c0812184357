package dev.pregen.cel;

import static dev.pregen.support.Policies.EVERYTHING;
import static dev.pregen.support.Policies.NOTE;
import static dev.pregen.support.Policies.SERVICE;
import static dev.pregen.support.Policies.SHOP;
import static dev.pregen.support.Policies.entries;
import static dev.pregen.support.Policies.generating;
import static dev.pregen.support.Policies.inShop;
import static dev.pregen.support.Policies.matching;
import static dev.pregen.support.Policies.noteWith;
import static dev.pregen.support.Policies.policy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.krm.GroupKind;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest {
    private static final String APPLY = entries(noteWith("{}"));
    private static final String MADE = "[ConfigMap shop/note]";

    private static String rule(String rest) {
        return "[{apiGroups: [''], apiVersions: [v1], operations: [CREATE], " + rest + "}]";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ''                | namespace         | error   | did you mean "namespaces"?
            ''                | Service           | error   | did you mean "services"?
            core              | namespaces        | error   | its group is ""
            ''                | deployments       | error   | its group is "apps"
            apps              | deployments, pods | warning | its group is ""
            '*'               | namespace         | warning | did you mean "namespaces"?
            networking.k8s.io | ingress           | warning | did you mean "ingresses"?
            """)
    void aSlipInAResourceRuleIsReported(String group, String resources, String severity, String hint) {
        String rules = "[{apiGroups: [%s], apiVersions: [v1], operations: [CREATE], resources: [%s]}]"
                .formatted(group, resources);
        assertThat(Trial.of(matching("resourceRules: " + rules, APPLY), SERVICE).refusal())
                .startsWith(severity + ": policy.yaml:5: p: there is no resource")
                .contains(hint);
        for (String besideSoundRule : List.of(
                EVERYTHING + ", excludeResourceRules: " + rules,
                EVERYTHING.replace("}]", "}, " + rules.substring(1)))) {
            assertThat(Trial.of(matching(besideSoundRule, APPLY), SERVICE).refusal())
                    .startsWith("warning: ")
                    .contains(hint);
        }
    }

    @Test
    void aCustomResourceMayHaveABuiltInName() {
        String rules = "resourceRules: " + rule("resources: [services]").replace("''", "serving.knative.dev");
        assertThat(Trial.of(matching(rules, APPLY), SERVICE).refusal()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            resources: [services]                          | true
            resources: ['*/*']                             | true
            resources: ['services/*']                      | true
            resources: [pods, services/status]             | false
            resources: ['serv*']                           | false
            resources: [services], scope: Namespaced       | true
            resources: [services], scope: Cluster          | false
            resources: [services], resourceNames: [a, web] | true
            resources: [services], resourceNames: ['w*']   | false
            """)
    void resourceRulesAndExclusionsCompareExactly(String rest, boolean matches) {
        assertThat(Trial.of(matching("resourceRules: " + rule(rest), APPLY), SERVICE)
                        .summary())
                .matches(matches ? Pattern.quote(MADE) + ".*" : "MATCH: (not watched|resourceRules has .*)");
        assertThat(Trial.of(matching(EVERYTHING + ", excludeResourceRules: " + rule(rest), APPLY), SERVICE)
                        .summary())
                .startsWith(matches ? "EXCLUDE" : MADE);
    }

    @Test
    void watchesOnlyTheListedVersions() {
        Rule rule = Trial.of(matching("resourceRules: " + rule("resources: [services]"), APPLY), SERVICE)
                .rule();
        GroupKind service = new GroupKind("", "Service");
        assertThat(rule.watches("v1", service)).isTrue();
        assertThat(rule.watches("v2", service)).isFalse();
        assertThat(rule.watches("v1", GroupKind.SECRET)).isFalse();
    }

    @Test
    void namespaceSelectorTestsTheNamespaceOrTheNamespaceItself() {
        String policy = matching(EVERYTHING + ", namespaceSelector: {matchLabels: {tier: gold}}", APPLY);
        assertThat(Trial.of(policy, SHOP).summary()).isEqualTo(MADE);
        assertThat(Trial.of(policy, SHOP.replace("gold", "tin")).summary())
                .startsWith("MATCH: namespaceSelector wants tier=gold");
        assertThat(Trial.of(policy, SERVICE + SHOP).summary()).isEqualTo(MADE);
        assertThat(Trial.of(policy, "{apiVersion: v1, kind: Node, metadata: {name: one}}")
                        .summary())
                .isEqualTo(MADE);
        assertThat(Trial.of(policy, SERVICE).summary())
                .startsWith("error")
                .contains("labels of Namespace shop, which is not among the inputs");
    }

    @Test
    void aNegativeObjectSelectorTestsOnlyTheNewObject() {
        String policy = matching(
                EVERYTHING + ", objectSelector: {matchExpressions: [{key: app, operator: DoesNotExist}]}", APPLY);
        assertThat(Trial.of(policy, SHOP).summary()).isEqualTo(MADE);
        assertThat(Trial.of(policy, SERVICE).summary())
                .isEqualTo("MATCH: objectSelector wants !app, but the labels are {\"app\":\"web\"}");
    }

    @Test
    void aFalseConditionOutweighsABrokenOneAndShowsItsValues() {
        String policy = policy("""
                matchConditions:
                - {name: broken, expression: object.spec.size > 1}
                - name: tin
                  expression: object.metadata.labels['tier'] == 'tin' || has(object.metadata.annotations)
                """ + APPLY);
        assertThat(Trial.of(policy, SHOP).summary())
                .startsWith("PRECONDITION: match condition tin is false: object.metadata.labels['tier']")
                .endsWith(", where object.metadata.labels.tier is \"gold\", object.metadata.annotations is absent");
        assertThat(Trial.of(policy, SHOP.replace("gold", "tin")).summary())
                .startsWith("error: policy.yaml:7:")
                .contains("no such key: size");
    }

    @Test
    void aNamespacedPolicySeesOnlyItsNamespace() {
        String policy = inShop(generating("generator.apply([" + NOTE + "])"));
        assertThat(Trial.of(policy, SERVICE).rule().id()).isEqualTo("shop:p");
        assertThat(Trial.of(policy, SERVICE).summary()).isEqualTo(MADE);
        assertThat(Trial.of(policy, SERVICE.replace("shop", "lab")).summary()).startsWith("MATCH");
        assertThat(Trial.of(policy, SHOP).summary()).startsWith("MATCH");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            operations: ['*'] | operations: [UPDATE, DELETE]                            | no resource rule lists the operation CREATE
            resources: ['*']  | resources: [pods/exec]                                  | name only subresources
            `  generate:`     | `  evaluation: {admission: {enabled: false}}\\n  generate:` | both admission and generateExisting are off
            """)
    void aPolicyThatCannotFireIsLeftForKyverno(String from, String to, String reason) {
        Trial trial = Trial.of(policy(APPLY).replace(from, to.replace("\\n", "\n")), SHOP);
        assertThat(trial.refusal()).startsWith("warning").contains(reason);
        assertThat(trial.policies().get(0).rules()).isEmpty();
        assertThat(trial.policies().get(0).remainder())
                .contains(trial.policies().get(0).document().body());
    }

    @Test
    void flagsComeFromEvaluation() {
        assertThat(Trial.of(policy(APPLY), SHOP).rule().flags())
                .isEqualTo(new LifecycleFlags(false, Optional.empty(), Optional.empty(), false, false));
        String evaluation = """
                evaluation:
                  synchronize: {enabled: true}
                  generateExisting: {enabled: true}
                  orphanDownstreamOnPolicyDelete: {enabled: false}
                  skipBackgroundRequests: false
                """;
        assertThat(Trial.of(policy(evaluation + APPLY), SHOP).rule().flags())
                .isEqualTo(new LifecycleFlags(true, Optional.of(true), Optional.of(false), true, false));
    }

    private static String exception(String kind, String rest) {
        return """
                ---
                apiVersion: policies.kyverno.io/v1beta1
                kind: PolicyException
                metadata: {name: spare}
                spec: {policyRefs: [{name: p, kind: %s}], %s}
                """.formatted(kind, rest);
    }

    @Test
    void anExceptionSkipsThePolicyThatItNames() {
        String gold = "matchConditions: [{name: gold, expression: object.metadata.labels.tier == 'gold'}]";
        assertThat(Trial.of(policy(APPLY) + exception("GeneratingPolicy", gold), SHOP)
                        .summary())
                .isEqualTo("EXCEPTION: PolicyException default/spare applies");
        assertThat(Trial.of(policy(APPLY) + exception("GeneratingPolicy", gold), SHOP.replace("gold", "tin"))
                        .summary())
                .isEqualTo(MADE);
        assertThat(Trial.of(policy(APPLY) + exception("GeneratingPolicy", gold), SERVICE)
                        .summary())
                .contains("no such key: tier");
        assertThat(Trial.of(policy(APPLY) + exception("NamespacedGeneratingPolicy", gold), SHOP)
                        .summary())
                .isEqualTo(MADE);
        assertThat(Trial.of(
                                policy(APPLY)
                                        + exception(
                                                "ValidatingPolicy",
                                                "matchConditions: [{name: a, expression: unknown()}]"),
                                SHOP)
                        .summary())
                .isEqualTo(MADE);
    }

    @Test
    void anExceptionWithValuesInformsThePolicy() {
        String policy = generating(noteWith("{'all': exceptions.allowedImages + exceptions.allowedValues}"));
        assertThat(Trial.of(policy + exception("GeneratingPolicy", "images: [a], allowedValues: [b]"), SHOP)
                        .object()
                        .find("data"))
                .hasToString("{\"all\":[\"a\",\"b\"]}");
    }

    private static Trial webhook(String expression) {
        return Trial.ofPolicy(
                "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: p}, spec: {webhookConfiguration:"
                        + " {matchConditions: [{name: c, expression: " + Node.of(expression) + "}]}, rules: [{name: r, "
                        + Trial.MATCH + ", " + Trial.GENERATE + "}]}}");
    }

    @Test
    void aWebhookConditionHasTheNamesOfTheApiServer() {
        assertThat(webhook("oldObject == null && request.namespace == 'shop'").verdict())
                .isEqualTo("generated");
        assertThat(webhook("object.kind == 'Pod'").verdict())
                .isEqualTo(
                        "MATCH: match condition c is false: object.kind == 'Pod', where object.kind is \"Namespace\"");
        assertThat(webhook("request.userInfo.username != 'a' || true").verdict())
                .contains(Requester.HINT);
        assertThat(webhook("sha256('a') == ''").refusal()).contains("undeclared reference to 'sha256'");
    }
}
