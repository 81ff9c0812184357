package dev.pregen.cel;

import static dev.pregen.support.Policies.SECRETS;
import static dev.pregen.support.Policies.SHOP;
import static dev.pregen.support.Policies.entries;
import static dev.pregen.support.Policies.generating;
import static dev.pregen.support.Policies.policy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.rule.Outcome;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsTest {
    private static Trial run(String expression) {
        return Trial.of(generating(expression), SHOP + SECRETS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1 + ) == 2                  ; policy.yaml:8:11: p: invalid CEL:
            '😀' == nope                ; policy.yaml:8:15: p: invalid CEL: undeclared reference to 'nope'
            1 + 'a' == 2                ; policy.yaml:8:9: p: invalid CEL: found no matching overload
            request.nmae == ''          ; did you mean "name"?
            variables.later             ; must be defined above its use
            [1]                         ; policy.yaml:8:7: p: this expression must give a bool, but gives list(int)
            'a'.matches('(')            ; policy.yaml:8:
            """)
    void aCompileErrorHasItsLineAndColumn(String expression, String expected) {
        Trial trial = run(expression);
        assertThat(trial.refusal()).contains(expected);
        assertThat(trial.policies()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            true && object.metadata.labels.team == ''       ; policy.yaml:8:37: no such key: team
            object.metadata.labels['a b'] == ''             ; no such key: a b
            object.kind + 1 == 2                            ; policy.yaml:8:19:
            1 / (size(object.kind) - 9) == 1                ; policy.yaml:8:9: cannot evaluate this: / by zero
            quantity(object.kind).isInteger()               ; "Namespace" is not a quantity
            object.metadata                                 ; policy.yaml:8:7: this expression must give a bool, but gives a map
            generator.Apply('a', dyn([1]))                  ; an object to generate must be a map, but is a number
            has(resource.List('v1', 'secret', '').items)    ; did you mean "secrets"?
            resource.ToGVR('v1', 'Secrets') == dyn(1)       ; did you mean "Secret"?
            """)
    void aRunTimeErrorHasItsLineAndColumn(String expression, String expected) {
        assertThat(run(expression).summary())
                .startsWith("error: policy.yaml:8:")
                .contains(expected);
    }

    @Test
    void anErrorInAVariablePointsAtTheVariable() {
        String policy = policy("""
                variables:
                - name: team
                  expression: >-
                    'team-' +
                      object.metadata.labels.team
                """ + entries("variables.team == ''"));
        assertThat(Trial.of(policy, SHOP).summary()).startsWith("error: policy.yaml:10:31: no such key: team");
    }

    @Test
    void aRunReportsEveryBrokenExpression() {
        String policy = policy("""
                matchConditions: [{name: early, expression: variables.a}]
                variables: [{name: a, expression: 1 +}, {name: b, expression: variables.a}, {name: b, expression: '2'}]
                auditAnnotations: [{key: k, valueExpression: nope}]
                """ + entries("variables.a", "variables.c"));
        assertThat(Trial.of(policy, SHOP).diagnostics())
                .extracting(problem -> problem.at().line())
                .containsExactly(6, 7, 7, 13, 8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            generate:                ; generates:                   ; did you mean "generate"?
            - expression: |          ; - template: {}\\n    expression: | ; exactly one of expression and template
            kyverno.io/v1            ; kyverno.io/v2                ; serves no GeneratingPolicy of version v2
            operations: ['*']        ; operations: [create]         ; did you mean "CREATE"?
            `operations: ['*'], `    ; ``                           ; this resource rule has no operations
            resourceRules            ; excludeResourceRules         ; has no resourceRules
            """)
    void refusesAnInvalidDocument(String from, String to, String expected) {
        assertThat(Trial.of(generating("true").replace(from, to.replace("\\n", "\n")), SHOP)
                        .refusal())
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            http.Get('https://example.invalid')                     ; http.Get needs the network
            http.post('https://example.invalid', {}, {'a': 'b'})    ; http.post needs the network
            http.Client('').get('https://example.invalid')          ; http.get needs the network
            image.GetMetadata('nginx')                              ; image.GetMetadata needs the network
            resource.Post('v1', 'secrets', 'vault', {})             ; resource.Post writes to a cluster
            resource.Get('v1', 'pods', 'a', 'b', ['log'])           ; subresource needs a cluster
            random()                                                ; random would give another value
            random.random('[a-z]{3}')                               ; random.random would give another value
            time.now()                                              ; --now
            request.userInfo.username                               ; --user-info
            has(request.userInfo)                                   ; --user-info
            request.?userInfo                                       ; --user-info
            globalContext.Get('remote')                             ; service
            resource.List('v1', 'Secrets', '')                      ; has no resource Secrets
            resource.Get('v2', 'namespaces', '', 'shop')            ; is written as v1
            resource.List('v2', 'namespaces', '').items[0]          ; is written as v1
            time.toCron(timestamp('2030-03-10T10:05:00+02:00'))     ; write it in UTC
            lists.range(3000).map(a, lists.range(3000).all(b, true)); more than 5000000 steps
            sets.contains(lists.range(300000), lists.range(300000)); more than 100000000 list items
            cel.bind(l, lists.range(200000), l.all(x, x in l)); more than 100000000 list items
            lists.range(300000).distinct(); more than 100000000 list items
            lists.range(99).map(i, lists.range(999999))             ; builds more than 2000000 values
            cel.bind(l, lists.range(90000), l.map(i, l + l))        ; builds more than 2000000 values
            cel.bind(s, lists.range(9000).map(i, 'abcdefghij').join(), lists.range(9000).map(i, s + s)) ; builds more than 2000000 values
            lists.range(4000000000)                                 ; longer than 4000000
            cel.bind(s, lists.range(9000).map(i, 'abcdefghij').join(), s.replace('', s))            ; longer than 4000000
            cel.bind(s, lists.range(9000).map(i, 'abcdefghij').join(), regex.replace(s, '.', s))    ; longer than 4000000
            cel.bind(s, lists.range(9000).map(i, 'abcdefghij').join(), s.split('').join(s))         ; longer than 4000000
            cel.bind(l, lists.range(90000), l.map(i, l).flatten())                                  ; longer than 4000000
            cel.bind(l, lists.range(90000), '%s'.format([l.map(i, l)]))                             ; longer than 4000000
            cel.bind(l, lists.range(90000), generator.Apply('a', [{'data': l.map(i, l)}]))          ; more than 2000000 values
            generator.Apply('a', lists.range(100001).map(i, {}))                                    ; more than 100000 objects
            """)
    void whatCannotBeKnownOfflineIsNeverAbsorbed(String call, String expected) {
        String remote = """
                apiVersion: kyverno.io/v2alpha1
                kind: GlobalContextEntry
                metadata: {name: remote}
                spec: {apiCall: {service: {url: "https://example.invalid"}}}
                """;
        String summary = Trial.of(generating("[1].exists(x, dyn(" + call + ") == 1) || true"), SHOP + remote)
                .summary();
        assertThat(summary).startsWith("error: ").contains(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "l.map(i, i)",
                "l.filter(i, true)",
                "l.transformList(i, v, v)",
                "l.sortBy(i, -i)",
                "l.map(i, dyn(l))",
                "l.map(i, [l][0])",
                "l.map(i, i < 0 ? l : l)",
                "l.map(i, optional.of(l).value())",
                "l.map(i, optional.of(l).orValue([]))",
                "l.map(i, globalContext.Get('many'))"
            })
    void aListThatIsOnlyPassedOnOrAppendedToIsNotBuiltAgain(String loop) {
        String many = """
                apiVersion: kyverno.io/v2alpha1
                kind: GlobalContextEntry
                metadata: {name: many}
                spec: {kubernetesResource: {group: "", version: v1, resource: namespaces}}
                """
                + IntStream.range(0, 2000)
                        .mapToObj(i -> "---\n{apiVersion: v1, kind: Namespace, metadata: {name: n" + i + "}}\n")
                        .collect(Collectors.joining());
        String test = "cel.bind(l, lists.range(9000), size(" + loop + ") == 9000)";
        String apply = "generator.Apply('a', [{'apiVersion': 'v1', 'kind': 'Secret', 'metadata': {'name': 's'}}])";
        assertThat(Trial.of(generating(test + " && " + apply), SHOP + many).summary())
                .isEqualTo("[Secret a/s]");
    }

    @Test
    void aRefusedFunctionThatIsNotReachedDoesNoHarm() {
        assertThat(run("true || random() == ''").summary()).isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int(t)",
                "double(t)",
                "duration(t)",
                "timestamp(t)",
                "object[t]",
                "{t: 1, t: 2}",
                "quantity(t)",
                "ip(t)",
                "json.unmarshal(t)",
                "yaml.parse('a: *' + t)",
                "'a'.matches(t + '(')",
                "dyn(t) ? 1 : 2",
                "dyn(t).a",
                "[dyn(t), 1].sort()",
                "x509.decode(t)",
                "resource.Get('v1', 'secrets', t, t)"
            })
    void noMessageShowsASecret(String use) {
        Outcome outcome =
                run("cel.bind(t, string(base64.decode(resource.Get('v1', 'secrets', 'vault', 'pull').data.token)), dyn("
                                + use + ") == 1)")
                        .outcome();
        assertThat(((Outcome.Failed) outcome).problem().toString()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'a'.matches(R)",
                "matches('a', R)",
                "'a'.find(R) == ''",
                "size('a'.findAll(R)) == 0",
                "size('a'.findAll(R, 1)) == 0",
                "regex.replace('a', R, '') == ''",
                "regex.extract('a', R).hasValue()",
                "size(regex.extractAll('a', R)) == 0"
            })
    void aHugeRegularExpressionIsPastALimitThatNothingAbsorbs(String use) {
        for (String regex : List.of("'((a{1000}){1000}){1000}'", "'" + "a".repeat(10_001) + "'")) {
            assertThat(run(use.replace("R", regex + " + ''") + " || true").summary())
                    .startsWith("error: policy.yaml:8:")
                    .contains("the regular expression is too large [limit-exceeded]");
        }
    }

    @Test
    void aHugeLiteralRegularExpressionIsRefusedWithThePolicy() {
        assertThat(run("'a'.matches('((a{1000}){1000}){1000}')").refusal())
                .startsWith("error: policy.yaml:8:19:")
                .contains("[limit-exceeded]");
    }
}
