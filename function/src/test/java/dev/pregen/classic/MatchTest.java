package dev.pregen.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.rule.Requester;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    private static final String WEB = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web-1, namespace: shop,"
            + " labels: {app.dev/part: front}, annotations: {owner: team-a}}}";
    private static final String ADMIN =
            "{userInfo: {username: 'system:serviceaccount:ci:deploy', groups: [ops]}, roles: ['ci:edit'], clusterRoles: [view]}";

    private static Trial onWeb(String... blocks) {
        return Trial.ofRule(String.join(", ", blocks), Trial.GENERATE).on(WEB, Trial.SHOP);
    }

    private static String exception(String spec) {
        return "{apiVersion: kyverno.io/v2, kind: PolicyException, metadata: {name: e, namespace: x},"
                + " spec: {exceptions: [{policyName: p, ruleNames: ['r*']}], " + spec + "}}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        kinds: [apps/v1/Deployment]                                                   | true
        kinds: [v1/Deploy*]                                                           | true
        kinds: [batch/v1/Deployment, Pod]                                             | false
        kinds: [Deployment], name: web-?                                              | true
        kinds: [Deployment], names: [db, 'web*']                                      | true
        kinds: [Deployment], names: [web]                                             | false
        kinds: [Deployment], namespaces: ['sh*']                                      | true
        kinds: [Deployment], namespaces: [bank]                                       | false
        kinds: [Deployment], annotations: {'own*': 'team-?'}                          | true
        kinds: [Deployment], annotations: {owner: team-a, other: '*'}                 | false
        kinds: [Deployment], selector: {matchLabels: {'app.dev/*': 'f*'}}             | true
        kinds: [Deployment], selector: {matchLabels: {app.dev/part: back}}            | false
        kinds: [Deployment], selector: {matchExpressions: [{key: x, operator: DoesNotExist}]} | true
        kinds: [Deployment], namespaceSelector: {matchLabels: {tier: gold}}           | true
        kinds: [Deployment], namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: bank}} | false
        kinds: [Deployment], operations: [UPDATE, CREATE]                             | true
        """)
    void aFilterMeansTheSameInEveryForm(String resources, boolean fits) {
        String filter = "{resources: {" + resources.replace("web-?", "'web-?'") + "}}";
        for (String block : List.of(filter, "{any: [" + filter + "]}", "{all: [" + filter + "]}")) {
            assertThat(onWeb("match: " + block).verdict()).startsWith(fits ? "generated" : "MATCH");
            assertThat(onWeb("match: {all: [{resources: {kinds: [Deployment]}}]}", "exclude: " + block)
                            .verdict())
                    .startsWith(fits ? "EXCLUDE" : "generated");
        }
    }

    @Test
    void anyNeedsOneFilterAndAllNeedsEach() {
        String filters = "[{resources: {kinds: [Deployment], names: [db]}}, {resources: {kinds: [Deployment]}}]";
        assertThat(onWeb("match: {any: " + filters + "}").verdict()).isEqualTo("generated");
        assertThat(onWeb("match: {all: " + filters + "}").verdict())
                .isEqualTo("MATCH: match.all[0].resources.names is [\"db\"], and the name is \"web-1\"");
    }

    @Test
    void anEmptyFilterExcludesNothing() {
        assertThat(Trial.ofRule(Trial.MATCH, "exclude: {any: [{resources: {}}]}", Trial.GENERATE)
                        .verdict())
                .isEqualTo("generated");
    }

    @ParameterizedTest
    @CsvSource({
        "core/v1/Namespace, v1/Namespace",
        "core/Namespace, v1/Namespace",
        "apps/Deployment, apps/*/Deployment",
        "extensions/v1/Deployment, apps/*/Deployment"
    })
    void theHintForAMisspeltKindGivesOneThatIsKnown(String slip, String mended) {
        String match = Trial.MATCH.replace("Namespace", "%s");
        String generate = "generate: {apiVersion: v1, kind: Secret, name: s, namespace: shop, data: {}}";

        assertThat(Trial.ofRule(match.formatted(slip), generate).findings()).contains("| write " + mended);
        assertThat(Trial.ofRule(match.formatted(mended), generate).findings()).isEmpty();
    }

    @Test
    void aNamespaceIsInItselfButFitsNoNamespaceSelector() {
        assertThat(Trial.ofRule(Trial.MATCH, "exclude: {resources: {namespaces: [shop]}}", Trial.GENERATE)
                        .verdict())
                .startsWith("EXCLUDE");
        Trial selected = Trial.ofRule(
                "match: {resources: {kinds: [Namespace], namespaceSelector: {matchLabels: {tier: gold}}}}",
                Trial.GENERATE);
        assertThat(selected.verdict()).startsWith("MATCH");
        assertThat(selected.findings()).contains("never fits a Namespace");
    }

    @Test
    void anUnknownNamespaceFailsOnlyWhereItWouldDecide() {
        String selected = "{resources: {kinds: [Deployment], namespaceSelector: {matchLabels: {tier: gold}}}}";
        assertThat(onWeb("match: " + selected).on(WEB).verdict()).contains("needs the labels of Namespace shop");
        assertThat(onWeb("match: {any: [" + selected + ", {resources: {kinds: [Deployment]}}]}")
                        .on(WEB)
                        .verdict())
                .isEqualTo("generated");
        assertThat(onWeb("match: " + selected, "exclude: {resources: {namespaces: [shop]}}")
                        .on(WEB)
                        .verdict())
                .startsWith("EXCLUDE");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        subjects: [{kind: User, name: 'system:*'}]                      | true
        subjects: [{kind: User, name: ops}]                             | false
        subjects: [{kind: Group, name: ops}]                            | true
        subjects: [{kind: ServiceAccount, namespace: ci, name: 'dep*'}] | true
        subjects: [{kind: ServiceAccount, namespace: cd, name: deploy}] | false
        roles: ['ci:edit'], clusterRoles: [view]                        | true
        roles: ['ci:edit'], clusterRoles: [admin]                       | false
        """)
    void userFieldsNeedARequester(String users, boolean fits) {
        Trial trial = onWeb("match: {any: [{resources: {kinds: [Deployment]}, " + users + "}]}");
        assertThat(trial.verdict()).startsWith("error").endsWith(Requester.HINT);
        assertThat(trial.by(ADMIN).verdict()).startsWith(fits ? "generated" : "MATCH");
    }

    @Test
    void aPolicySeesOnlyItsNamespace() {
        Trial trial = Trial.ofPolicy("{apiVersion: kyverno.io/v1, kind: Policy, metadata: {name: p, namespace: shop},"
                + " spec: {rules: [{name: r, match: {resources: {kinds: [Deployment]}}, " + Trial.GENERATE + "}]}}");
        assertThat(trial.on(WEB).verdict()).isEqualTo("generated");
        assertThat(trial.on(WEB.replace("shop", "bank")).verdict()).contains("sees only namespace shop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        match: {any: [{resources: {names: [shop]}}]}                                                        | EXCEPTION
        match: {any: [{resources: {names: [bank]}}]}                                                        | generated
        match: {all: [{resources: {names: [shop], operations: [DELETE]}}]}                                  | EXCEPTION
        match: {any: [{resources: {namespaceSelector: {matchLabels: {tier: tin}}}}]}                        | EXCEPTION
        match: {any: [{subjects: [{kind: User, name: u}]}]}                                                 | error
        match: {any: [{resources: {names: [shop]}}]}, conditions: {any: []}                                 | EXCEPTION
        match: {any: [{resources: {names: [shop]}}]}, conditions: {all: [{key: '{{request.name}}', operator: Equals, value: shop}]} | EXCEPTION
        match: {any: [{resources: {names: [shop]}}]}, conditions: {all: [{key: '{{request.name}}', operator: Equals, value: bank}]} | generated
        match: {any: [{resources: {names: [shop]}}]}, conditions: {all: [{key: '{{request.gone}}', operator: Equals, value: shop}]} | generated
        """)
    void exceptions(String spec, String expected) {
        assertThat(Trial.ofRule(Trial.MATCH, Trial.GENERATE)
                        .and(exception(spec))
                        .verdict())
                .startsWith(expected);
    }

    @Test
    void anExceptionForAnotherPolicyOrRuleDoesNothing() {
        String exception = exception("match: {any: [{resources: {names: [shop]}}]}");
        Trial otherRule = Trial.ofRule(Trial.MATCH, Trial.GENERATE).and(exception.replace("r*", "q"));
        assertThat(otherRule.verdict()).isEqualTo("generated");
        assertThat(otherRule.findings()).contains("has no rule \"q\"");
        assertThat(Trial.ofRule(Trial.MATCH, Trial.GENERATE)
                        .and(exception.replace("Name: p", "Name: 'p*'"))
                        .verdict())
                .isEqualTo("generated");
    }

    @Test
    void preconditionsNameTheValuesThatTheyCompared() {
        String tier = "{key: '{{ request.object.metadata.labels.tier }}', operator: AnyIn, value: [tin]}";
        String yes = "{key: 1, operator: Equals, value: 1}";
        Function<String, String> summary =
                written -> Trial.ofRule(Trial.MATCH, "preconditions: " + written, Trial.GENERATE)
                        .verdict();
        assertThat(summary.apply("[" + yes + ", " + tier + "]"))
                .isEqualTo(
                        "PRECONDITION: {{ request.object.metadata.labels.tier }} (\"gold\") AnyIn [\"tin\"] is false");
        assertThat(summary.apply("{any: [" + tier + ", " + yes + "], all: []}")).isEqualTo("generated");
        assertThat(summary.apply("{any: [], all: [" + yes + "]}")).contains("any is empty");
        assertThat(summary.apply("{any: [" + tier + "], all: [" + tier.replace("tier", "gone") + "]}"))
                .startsWith("error");
    }
}
