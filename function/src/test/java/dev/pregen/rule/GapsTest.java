package dev.pregen.rule;

import static dev.pregen.support.Policies.cel;
import static dev.pregen.support.Policies.matchConditions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Severity;
import dev.pregen.yaml.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rule that reads what only a cluster knows stops, and one that only passes it by runs. */
class GapsTest {
    private static final String JOB =
            "{apiVersion: batch/v1, kind: Job, metadata: {name: import, namespace: mill, labels: {status: new}}}";
    private static final String ANY = "apiGroups: ['*'], apiVersions: ['*'], operations: [CREATE], resources: ['*']";
    private static final String FLUX = """
            {apiVersion: v1, kind: Namespace, metadata: {name: 'web-${STAGE}', labels: {tier: '${TIER}', team: a, opt: '${OPT:=}'}}}
            ---
            {apiVersion: v1, kind: ConfigMap, metadata: {name: sizes, namespace: hub, labels: {for: '${TIER}'}}, data: {gold: '16'}}
            ---
            {apiVersion: v1, kind: Secret, metadata: {name: db, namespace: hub}, stringData: {user: a, word: '${WORD}'}}
            """;

    /** A rule for Jobs and Namespaces whose target holds the value of an expression. */
    private static Trial classic(String expression, String... context) {
        return Trial.ofRule(
                "match: {any: [{resources: {kinds: [Job, Namespace, ConfigMap]}}]}",
                "context: [{name: o, variable: {jmesPath: request.object}}, {name: m, variable: {jmesPath: o.metadata}},"
                        + "{name: r, variable: {jmesPath: request}}, " + String.join(", ", context) + "]",
                "generate: {apiVersion: test.dev/v1, kind: Result, name: r, data: {spec: "
                        + Node.of("{{ " + expression + " }}") + "}}");
    }

    /** A policy that applies to any trigger for which an expression holds. */
    private static Trial celIf(String expression) {
        return Trial.ofPolicy(cel(ANY, matchConditions(expression)));
    }

    private static Trial celGenerating(String objects) {
        return Trial.ofPolicy(cel(ANY, "")
                .replace(
                        "'true'",
                        Node.of("generator.Apply('other', " + objects + ")").toString()));
    }

    private static Trial underFlux(Trial trial) {
        return trial.on(FLUX).with(Option.APPLIER, "flux");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            m.uid || 'none'                      ; metadata.uid
            lookup(m, 'uid') || 'none'           ; metadata.uid
            o.[metadata][].uid || 'none'         ; metadata.uid
            length([m][?uid])                    ; metadata.uid
            keys(m)                              ; metadata.uid
            length(m)                            ; metadata.uid
            length(m.*)                          ; metadata.uid
            merge(m, `{}`).name                  ; metadata.uid
            items(m, 'k', 'v')[0].k              ; metadata.uid
            to_string([m])                       ; metadata.uid
            m == `{}`                            ; metadata.uid
            m                                    ; metadata.uid
            m.name }} and {{ m                   ; metadata.uid
            m.creationTimestamp || 'none'        ; metadata.creationTimestamp
            o.status.succeeded || `0`            ; status of a Job
            not_null(o.status, 'none')           ; status of a Job
            r.uid || 'none'                      ; request.uid
            r.userInfo.username || 'none'        ; needs a requester
            """)
    void aClassicRuleStopsAtAGap(String expression, String gap) {
        assertThat(classic(expression).on(JOB).verdict()).startsWith("error").contains(gap);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            m.name                               ; import
            m.labels.status                      ; new
            m.annotations.a || 'none'            ; none
            not_null(m).name                     ; import
            sort_by([o], &kind)[0].kind          ; Job
            r.{a: object}.a.metadata.namespace   ; mill
            lookup(m, 'name')                    ; import
            m != null && keys(m.labels)[0]       ; status
            m.name || m.uid                      ; import
            """)
    void aClassicRulePassesAGapBy(String expression, String value) {
        assertThat(classic(expression).on(JOB).spec()).isEqualTo(Node.of(value));
    }

    @Test
    void aVariablesDefaultDoesNotHideAGap() {
        assertThat(classic("v", "{name: v, variable: {value: '{{ m }}', jmesPath: uid, default: none}}")
                        .verdict())
                .contains("metadata.uid");
    }

    @Test
    void whatTheManifestHasOrItsKindLacksIsKnown() {
        String live =
                "{apiVersion: batch/v1, kind: Job, metadata: {name: a, namespace: b, uid: u}, status: {active: 1}}";
        assertThat(classic("[m.uid, o.status.failed || 'none', length(m)]")
                        .on(live)
                        .spec())
                .hasToString("[\"u\",\"none\",4]");
        assertThat(classic("o.status || 'none'")
                        .on("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: b}}")
                        .spec())
                .isEqualTo(Node.of("none"));
        assertThat(classic("o.status.active || 'none'")
                        .on("{apiVersion: batch/v1, kind: Job, metadata: {name: a, namespace: b}, status: {}}")
                        .verdict())
                .contains("status of a Job");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            has(object.metadata.uid)                                        ; metadata.uid
            object.metadata.?uid.orValue('') == ''                          ; metadata.uid
            'uid' in object.metadata || true                                ; metadata.uid
            size(object.metadata) > 0                                       ; metadata.uid
            object.metadata.exists(k, k == 'a')                             ; metadata.uid
            json.marshal([object.metadata]) != ''                           ; metadata.uid
            [object].all(o, has(o.status))                                  ; status of a Job
            object['status'] == {}                                  ; status of a Job
            has(namespaceObject.metadata.labels.team)                       ; labels of Namespace mill
            has(namespaceObject.metadata.annotations)                       ; annotations of Namespace mill
            has(resource.Get('v1', 'namespaces', '', 'mill').metadata.labels.a) ; labels of Namespace mill
            size(resource.List('v1', 'nodes', '').items) == 0 || true       ; kind Node
            """)
    void aCelPolicyStopsAtAGap(String expression, String gap) {
        assertThat(celIf(expression).on(JOB).verdict()).startsWith("error").contains(gap);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            [object].all(o, o.metadata.labels.status == 'new')
            object != null && !has(object.metadata.annotations)
            optional.ofNonZeroValue(object.metadata).hasValue()
            namespaceObject.metadata.name == 'mill'
            namespaceObject.metadata.labels['kubernetes.io/metadata.name'] == 'mill'
            """)
    void aCelPolicyPassesAGapBy(String expression) {
        assertThat(celIf(expression).on(JOB).verdict()).isEqualTo("generated");
    }

    @Test
    void aTargetMayBeTheTriggerButMayNotHoldItsGaps() {
        assertThat(celGenerating("[object]").on(JOB).summary()).isEqualTo("[Job other/import]");
        assertThat(celGenerating("[{'apiVersion': dyn('v1'), 'kind': dyn('ConfigMap'), 'metadata':"
                                + " dyn({'name': dyn('a'), 'labels': dyn(namespaceObject.metadata.labels)})}]")
                        .on(JOB)
                        .verdict())
                .contains("labels of Namespace mill");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {matchLabels: {team: a}}                                    ; error
            {matchExpressions: [{key: team, operator: DoesNotExist}]}   ; error
            {matchLabels: {kubernetes.io/metadata.name: mill}}          ; generated
            {matchLabels: {team: a, kubernetes.io/metadata.name: shop}} ; MATCH
            """)
    void aSelectorKnowsOnlyTheNameOfANamespaceThatIsNotAmongTheInputs(String selector, String verdict) {
        Trial classic = Trial.ofRule(
                "match: {any: [{resources: {kinds: [Job], namespaceSelector: " + selector + "}}]}", Trial.GENERATE);
        Trial cel = Trial.ofPolicy(
                cel(ANY, "").replace("resourceRules", "namespaceSelector: " + selector + ", resourceRules"));
        assertThat(classic.on(JOB).verdict()).startsWith(verdict);
        assertThat(cel.on(JOB).verdict()).startsWith(verdict);
    }

    @Test
    void theTriggersNamespaceIsNoDefaultedLookup() {
        String entry =
                "{name: x, apiCall: {urlPath: /api/v1/namespaces/mill, jmesPath: metadata.labels.a, default: x}}";
        assertThat(classic("x", entry).on(JOB).verdict()).contains("labels of Namespace mill");
    }

    @Test
    void aKindThatOnlyAClusterFillsIsListedOnlyIfTheInputsHoldOne() {
        String pods =
                "{name: x, apiCall: {urlPath: /api/v1/namespaces/shop/pods, jmesPath: length(items), default: 0}}";
        assertThat(classic("x", pods).verdict()).contains("kind Pod", "--context");
        assertThat(classic("x", pods)
                        .on(Trial.SHOP, "{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: b}}")
                        .spec())
                .isEqualTo(Node.of(0));
        assertThat(classic("x", pods.replace("pods", "services")).spec()).isEqualTo(Node.of(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            m.labels.tier == 'gold'                   ; TIER
            joined == 'x-gold'                        ; TIER
            to_upper(m.name)                          ; STAGE
            length(m.name)                            ; STAGE
            ends_with(m.name, 'prod')                 ; STAGE
            contains(['gold'], m.labels.tier)         ; TIER
            label_match(`{"tier": "a"}`, m.labels)    ; TIER
            sort(values(m.labels))                    ; STAGE
            m.labels.opt || 'none'                    ; OPT
            sizes.data."{{ m.labels.tier }}" || '4'   ; TIER
            sizes.data.{{ m.labels.tier }} || '4'     ; TIER
            lookup(sizes.data, m.labels.tier) || '4'  ; TIER
            listed                                    ; TIER
            named                                     ; TIER
            db.word                                   ; WORD
            """)
    void aClassicRuleMayNotDecideOnAPlaceholder(String expression, String name) {
        assertThat(withLookups(expression).verdict()).contains("depends on ${" + name + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            m.labels.tier || 'none'                   ; "${TIER}"
            join('.', [joined, m.name])               ; "x-${TIER}.web-${STAGE}"
            m.name == 'kube-system'                   ; false
            starts_with(m.name, 'web-')               ; true
            m.labels.tier != null                     ; true
            length(m.labels)                          ; 4
            to_upper(m.labels.team)                   ; "A"
            db.user                                   ; "YQ=="
            """)
    void aClassicRuleMayCopyAPlaceholderOrTestTheTextAroundIt(String expression, String value) {
        assertThat(withLookups(expression).spec()).hasToString(value);
    }

    private static Trial withLookups(String expression) {
        return underFlux(classic(
                expression,
                "{name: joined, variable: {value: 'x-{{ m.labels.tier }}'}}",
                "{name: sizes, configMap: {name: sizes, namespace: hub}}",
                "{name: listed, apiCall: {urlPath: '/api/v1/configmaps?labelSelector=for=gold', jmesPath: length(items)}}",
                "{name: named, apiCall: {urlPath: '/api/v1/namespaces/hub/configmaps/{{ m.labels.tier }}', default: x}}",
                "{name: db, apiCall: {urlPath: /api/v1/namespaces/hub/secrets/db, jmesPath: data}}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            labels.tier ; Equals      ; gold             ; error
            labels.tier ; AnyNotIn    ; [a, b]           ; error
            labels.tier ; GreaterThan ; 1                ; error
            name        ; Equals      ; web-prod         ; error
            name        ; AnyNotIn    ; [kube-*, default] ; generated
            name        ; Equals      ; web-*            ; generated
            labels.tier ; NotEquals   ; ""               ; generated
            labels.opt  ; NotEquals   ; ""               ; error
            """)
    void aPreconditionOnAPlaceholder(String field, String operator, String value, String verdict) {
        Trial trial = Trial.ofRule(
                Trial.MATCH,
                Trial.GENERATE,
                "preconditions: {all: [{key: '{{ request.object.metadata.%s }}', operator: %s, value: %s}]}"
                        .formatted(field, operator, value));
        assertThat(underFlux(trial).verdict()).startsWith(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
            @.labels.tier == 'gold'                                  ; error
            'gold' != @.labels.?tier.orValue('')                     ; error
            'x-' + @.labels.tier in ['x-gold']                       ; error
            @.labels.tier in {'gold': 1}                             ; error
            {'gold': true}[?@.labels.tier].orValue(false)            ; error
            {'gold': true}[@.labels.tier]                            ; error
            @.labels.exists(k, @.labels[k] == 'gold')                ; error
            @.name.upperAscii() != ''                                ; error
            @.name.matches('prod')                                   ; error
            size(@.name) > 3                                         ; error
            (true ? @.name : '').endsWith('prod')                    ; error
            @.labels.tier                                            ; error
            @.name.startsWith('web-') && @.name != 'kube-system'     ; generated
            has(@.labels.tier) && 'tier' in @.labels                 ; generated
            @.?labels.?team.orValue('') == 'a'                       ; generated
            size([@.name + '-a'].map(n, n + 'b')) == 1               ; generated
            """)
    void aCelPolicyAndAPlaceholder(String expression, String verdict) {
        assertThat(underFlux(celIf(expression.replace("@", "object.metadata"))).verdict())
                .startsWith(verdict.equals("error") ? "error: what the rule gives depends on" : verdict);
    }

    @Test
    void aPlaceholderIsTextWhereFluxDoesNotFillItIn() {
        Trial trial = classic("to_upper(m.labels.a)");
        String namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {a: '${b}', %s}}}";
        assertThat(trial.on(namespace.formatted("")).spec()).isEqualTo(Node.of("${B}"));
        assertThat(trial.on(namespace.formatted("kustomize.toolkit.fluxcd.io/substitute: disabled"))
                        .with(Option.APPLIER, "flux")
                        .spec())
                .isEqualTo(Node.of("${B}"));
    }

    @Test
    void aCloneListOfANamespaceWithoutInputsIsAWarningForThatNamespace() {
        String other = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: hub}}";
        Trial classic = Trial.ofRule(
                Trial.MATCH, "generate: {namespace: shop, cloneList: {namespace: hub, kinds: [v1/Secret]}}");
        assertThat(classic.generated().notices()).singleElement().satisfies(warning -> {
            assertThat(warning.severity()).isEqualTo(Severity.WARNING);
            assertThat(warning.scope()).isEqualTo("hub");
            assertThat(warning.message()).contains("namespace hub");
        });
        assertThat(classic.on(Trial.SHOP, other).generated().notices())
                .map(notice -> notice.severity())
                .containsExactly(Severity.NOTICE);
    }
}
