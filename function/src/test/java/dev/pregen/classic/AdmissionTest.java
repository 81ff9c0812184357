package dev.pregen.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Yaml;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdmissionTest {
    private static final String RULE = "{name: r, " + Trial.MATCH + ", " + Trial.GENERATE + "}";

    private static String policy(String spec) {
        return "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: p}, spec: {" + spec + "}}";
    }

    /** The valid rule with some fields replaced. */
    private static String ruleWith(String fields) {
        return Yaml.parse(RULE).mapping().toBuilder()
                .putAll(Yaml.parse("{" + fields + "}").mapping())
                .build()
                .toString();
    }

    private static void assertRefused(String policy, String expected) {
        Trial trial = Trial.ofPolicy(policy);
        assertThat(trial.findings().lines()).anyMatch(line -> line.startsWith("error") && line.contains(expected));
        assertThat(trial.policies()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        name: null ; the rule has no name
        name: a234567890123456789012345678901234567890123456789012345678901234 ; longer than 63
        generate: {} ; does nothing
        validate: {message: m} ; has generate and validate
        celPreconditions: [{name: c, expression: 'true'}] ; cannot have celPreconditions
        match: {} ; match is missing
        match: {any: [{resources: {kinds: [Pod]}}], all: [{resources: {kinds: [Pod]}}]} ; both any and all
        match: {any: [{resources: {kinds: [Pod]}}], resources: {kinds: [Pod]}} ; resources beside any
        match: {any: [{resources: {names: [a]}}]} ; has no resources.kinds
        match: {resources: {kinds: ['*']}} ; the kind *
        match: {resources: {kinds: [Pod], name: a, names: [b]}} ; both name and names
        match: {resources: {kinds: [Pod], selector: {}}} ; empty selector
        match: {resources: {kinds: [Pod], selector: {matchLabels: {'a b': c}}}} ; invalid selector
        match: {resources: {kinds: [Pod], names: ['{{ request.name }}']}} ; cannot have variables
        match: {resources: {kinds: [Secret]}} ; cannot generate the kind that it matches
        match: {resources: {kinds: [Pod]}, exclude: null} ; unknown field "exclude"
        match: {resources: {kinds: [Pod]}}, exclude: {resources: {kinds: [Pod, Job]}} ; exclude cancels match
        exclude: {any: [{resources: {kinds: [Namespace]}}]} ; exclude cancels match
        exclude: {clusterRoles: [admin]} ; set spec.background: false
        preconditions: [{key: '{{ request.roles }}', operator: Equals, value: a}] ; set spec.background: false
        preconditions: [{key: a, operator: equals, value: a}] ; did you mean "Equals"?
        preconditions: [{key: a, operator: Equals}] ; has no value
        preconditions: [{key: a, value: a}] ; has no operator
        preconditions: [{key: '{{ request.operation }}', operator: AnyIn, value: [Create]}] ; is never "Create"
        context: [{name: request, variable: {value: 1}}] ; built-in variable
        context: [{name: a}] ; has no source
        context: [{name: a, variable: {}}] ; neither value nor jmesPath
        context: [{name: a, variable: {value: 1, default: 2}}] ; a default but no jmesPath
        context: [{name: a, variable: {jmesPath: 'a..b'}}] ; a..b
        context: [{name: a, configMap: {name: c}}] ; configMap has no namespace
        context: [{name: a, apiCall: {urlPath: /api, service: {url: u}}}] ; either urlPath or service
        generate: {synchronise: true} ; did you mean "synchronize"?
        generate: {kind: Secret, name: s} ; has no apiVersion
        generate: {apiVersion: v1, kind: Secret, name: s} ; generate.namespace is missing
        generate: {apiVersion: v1, kind: Namespace, name: s, namespace: x} ; is cluster-scoped
        generate: {apiVersion: v1, kind: Configmap, name: s} ; did you mean "ConfigMap"?
        generate: {data: {}, clone: {name: a}} ; has data and clone
        generate: {data: [a]} ; must be a map
        generate: {kind: Secret, data: {kind: ConfigMap}} ; data.kind is "ConfigMap"
        generate: {data: {spec: [{+(a): b}]}} ; the anchor +(a)
        generate: {data: {a: '{{ .Values.x }}'}} ; uses no known variable
        generate: {data: {a: '{{ reqest.name }}'}} ; did you mean "request"?
        generate: {data: {a: '{{ request. }}'}} ; request.
        generate: {data: {a: '{{ element }}'}} ; outside any foreach
        generate: {data: {a: '$(HOME)'}} ; $(HOME) leads to no string
        generate: {apiVersion: v1, kind: Secret, clone: {name: a}} ; clone.namespace is missing
        generate: {cloneList: {kinds: [v1/Secret, v1/Namespace]}} ; mixes
        generate: {cloneList: {kinds: [v1/Role]}} ; cannot tell the kind
        generate: {cloneList: {kinds: [v1/Secret], selector: {matchLabels: {a: '*'}}}} ; cannot have wildcards
        generate: {foreach: [{list: '{{ request.a }}'}]} ; bare expression
        generate: {foreach: [{list: a, foreach: []}]} ; unknown field "foreach"
        """)
    void refusesARule(String fields, String expected) {
        assertRefused(policy("rules: [" + ruleWith(fields) + "]"), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        spec: { ; spec: {admission: false, ; admission: false
        spec: { ; spec: {generateExistingOnPolicyUpdate: false, ; no longer accepts
        spec: { ; spec: {backgrond: false, ; did you mean "background"?
        io/v1 ; io/v2 ; does not serve
        rules: [ ; rules: [{name: r, mutate: {a: b}}, ; two rules are named "r"
        ClusterPolicy, metadata: { ; Policy, metadata: {namespace: shop, ; cannot match the cluster-scoped kind
        ClusterPolicy, metadata: { ; Policy, metadata: {namespace: bank, ; must be the Policy's own namespace
        """)
    void refusesAPolicy(String before, String after, String expected) {
        assertRefused(policy("rules: [" + RULE + "]").replace(before, after + " "), expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "match: {resources: {kinds: [Pod]}}",
                "preconditions: [{key: a, operator: Equals, value: a}]",
                "preconditions: {all: [{key: a, operator: In, value: [a]}]}"
            })
    void onlyV1HasTheOldForms(String fields) {
        String v1 = policy("rules: [" + ruleWith(fields) + "]");
        assertThat(Trial.ofPolicy(v1).findings()).isEmpty();
        assertRefused(v1.replace("io/v1", "io/v2beta1"), "spec.rules[0]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "match: {resources: {kinds: [Pod], operations: [DELETE]}}",
                "match: {resources: {kinds: [Pod/exec]}}",
                "match: {resources: {kinds: [apps/Deployment]}}",
                "exclude: {any: [{resources: {operations: [CREATE]}}]}",
                "preconditions: [{key: \"{{ request.operation || 'BACKGROUND' }}\", operator: AnyIn, value: [UPDATE]}]"
            })
    void leavesARuleThatCannotFireOffline(String fields) {
        String left = ruleWith("name: left, " + fields);
        Trial trial = Trial.ofPolicy(policy("rules: [" + RULE + ", " + left + ", {name: v, validate: {anything: 1}}]"));
        assertThat(trial.findings()).contains("warning: the rule cannot fire offline");
        Policy compiled = trial.policies().get(0);
        assertThat(compiled.rules()).extracting(Rule::id).containsExactly("p/r");
        assertThat(compiled.remainder().orElseThrow().list("spec", "rules"))
                .extracting(rule -> rule.text("name"))
                .containsExactly("left", "v");
    }

    @Test
    void warnsOfThePartOfARuleThatIsNotRendered() {
        String operations = "match: {resources: {kinds: [Namespace], operations: [CREATE, UPDATE]}}";
        assertThat(Trial.ofRule(operations, Trial.GENERATE).findings()).isEmpty();
        Trial trial = Trial.ofRule(operations.replace("UPDATE", "DELETE"), Trial.GENERATE);
        assertThat(trial.findings()).startsWith("warning: the rule is rendered only for CREATE");
        assertThat(trial.verdict()).isEqualTo("generated");
    }

    @Test
    void theRulesFlagsBeatThePolicys() {
        String set = "name: q, skipBackgroundRequests: false, "
                + Trial.GENERATE.replace(
                        "{", "{synchronize: true, generateExisting: false, orphanDownstreamOnPolicyDelete: false, ");
        Policy compiled = Trial.ofPolicy(
                        policy("generateExisting: true, applyRules: One, rules: [" + RULE + ", " + ruleWith(set) + "]"))
                .policies()
                .get(0);
        assertThat(compiled.firstOnly()).isTrue();
        assertThat(compiled.remainder()).isEmpty();
        assertThat(compiled.rules())
                .extracting(Rule::flags)
                .containsExactly(
                        new LifecycleFlags(false, Optional.of(true), Optional.empty(), false, false),
                        new LifecycleFlags(true, Optional.of(false), Optional.of(false), true, true));
    }

    @Test
    void aBrokenPolicyDoesNotStopTheOthers() {
        Trial trial = Trial.ofPolicy(policy("rules: [{name: a}, {name: b}]"))
                .and(policy("rules: [" + RULE + "]").replace("name: p", "name: q"));
        assertThat(trial.findings().lines()).hasSize(2);
        assertThat(trial.policies()).hasSize(1);
    }

    @Test
    void aClusterPolicyMayCarryTheNamespaceThatKustomizeStampedOnIt() {
        Trial trial = Trial.ofPolicy(policy("rules: [" + RULE + "]").replace("name: p", "name: p, namespace: x"));
        assertThat(trial.rule().id()).isEqualTo("p/r");
        assertThat(trial.verdict()).isEqualTo("generated");
    }
}
