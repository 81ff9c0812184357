package dev.pregen.convert.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.check.Result;
import dev.pregen.convert.ConvertedFile;
import dev.pregen.convert.RuleConversion;
import dev.pregen.krm.Resource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The proof, given a conversion by hand that is right, and ones that are wrong in one way each. */
class ProofTest {
    private static final String CLASSIC = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: p}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [Namespace], selector: {matchLabels: {tenant: "yes"}}}}]}
                exclude: {any: [{resources: {names: [tmp-*]}}]}
                context:
                - {name: token, apiCall: {urlPath: /api/v1/namespaces/vault/secrets/token, jmesPath: data.k}}
                preconditions:
                  all: [{key: "{{ request.object.metadata.labels.tier || '' }}", operator: NotEquals, value: free}]
                generate:
                  apiVersion: v1
                  kind: Secret
                  name: s
                  namespace: "{{ request.object.metadata.name }}"
                  synchronize: true
                  data:
                    data: {k: "{{ token }}"}
                    stringData:
                      team: "{{ request.object.metadata.labels.team }}"
                      size: "{{ request.object.metadata.labels.size || 'small' }}"
            """;
    private static final String CEL = """
            apiVersion: policies.kyverno.io/v1
            kind: GeneratingPolicy
            metadata: {name: p}
            spec:
              evaluation: {synchronize: {enabled: true}}
              matchConstraints:
                objectSelector: {matchLabels: {tenant: "yes"}}
                resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [namespaces]}]
              matchConditions:
              - {name: name, expression: "!object.metadata.name.startsWith('tmp-')"}
              - {name: tier, expression: "object.metadata.labels.?tier.orValue('') != 'free'"}
              variables:
              - {name: token, expression: "resource.Get('v1', 'secrets', 'vault', 'token').data.k"}
              - {name: size, expression: "object.metadata.labels.?size.orValue('')"}
              generate:
              - expression: >-
                  generator.Apply(object.metadata.name, [{'apiVersion': 'v1', 'kind': 'Secret',
                  'metadata': {'name': 's'}, 'data': {'k': variables.token}, 'stringData': {
                  'team': object.metadata.labels.team, 'size': variables.size == '' ? 'small' : variables.size}}])
            """;
    private static final String RESOURCES = """
            {apiVersion: v1, kind: Secret, metadata: {name: token, namespace: vault}, data: {k: aHVudGVyMg==}}
            ---
            {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tenant: "yes", team: a, size: big}}}
            """;

    private static Proof prove(String converted, String... clusters) {
        return prove(
                converted,
                Stream.of(clusters)
                        .map(resources -> Runs.of(CLASSIC, resources))
                        .toList());
    }

    private static Proof prove(String converted, List<Result> runs) {
        Originals originals = new Originals(runs);
        Resource policy = Runs.read("converted.yaml", converted).get(0);
        return Proof.of(
                List.of(new RuleConversion.Converted("p/r", policy, List.of())),
                ids -> List.of(new ConvertedFile(originals.documents().get(0), ids.isEmpty() ? CLASSIC : converted)),
                originals,
                runs);
    }

    @Test
    void aFileWithOtherDocumentsIsNamed() {
        assertThat(new Originals(List.of(Runs.of(CLASSIC, RESOURCES))).mixedFiles())
                .isEmpty();
        String role = "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a}}\n";
        assertThat(new Originals(List.of(Runs.of(CLASSIC + role, RESOURCES))).mixedFiles())
                .hasSize(1);
    }

    @Test
    void aRightConversionIsEqual() {
        Proof proof = prove(CEL, RESOURCES);
        assertThat(proof.verdicts()).singleElement().isInstanceOf(RuleVerdict.Equal.class);
        assertThat(proof.files()).extracting(ConvertedFile::text).containsExactly(CEL);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "enabled: true | enabled: false | other lifecycle settings",
                "{tenant: \"yes\"} | {} | with metadata.labels absent, the rule gives nothing",
                "'tmp-' | 'tmq-' | with metadata.name: \"tmp-x\"",
                "'free' | 'gratis' | with metadata.labels.tier: \"free\"",
                "labels.team | labels.?team.orValue('') | with metadata.labels.team absent, the rule fails",
                "?size.orValue('') | ?size.orValue('small') + (has(object.metadata.labels.size) ? '' : 'er') | size absent",
                "variables.size == '' | !has(object.metadata.labels.size) | with metadata.labels.size: \"\"",
                "'k': variables.token | 'k': 'eA==' | differs in",
                "'name': 's' | 'name': variables.token.lowerAscii().replace('=', '') | only its conversion gives (hidden)",
                "'k': variables.token | 'k': string(int(variables.token)) | its conversion fails",
                "variables.token} | variables.tok en} | its conversion does not run"
            })
    void aWrongOneIsNeverWrittenAndNoSecretIsShown(String right, String wrong, String reason) {
        assertThat(CEL).contains(right);
        Proof proof = prove(CEL.replace(right, wrong), RESOURCES);
        assertThat(proof.verdicts()).singleElement().isInstanceOfSatisfying(RuleVerdict.NotConverted.class, verdict -> {
            assertThat(verdict.reason()).contains(reason).doesNotContainIgnoringCase("aHVudGVyMg");
            assertThat(verdict.at().file()).isEqualTo("policy.yaml");
        });
        assertThat(proof.converted()).isEmpty();
        assertThat(proof.files()).extracting(ConvertedFile::text).containsExactly(CLASSIC);
    }

    @Test
    void aRuleThatNoRealTriggerReachesIsUnprovenButStillTried() {
        String unlabelled = RESOURCES.replace("tenant: \"yes\", ", "");
        assertThat(prove(CEL, unlabelled).verdicts()).singleElement().isInstanceOf(RuleVerdict.Unproven.class);
        assertThat(prove(CEL.replace("'small'", "'tiny'"), unlabelled).converted())
                .isEmpty();
    }

    @Test
    void everyClusterCounts() {
        String wrong = CEL.replace("'tmp-')", "'tmp-') && object.metadata.name != 'bank'");
        assertThat(prove(wrong, RESOURCES).converted()).hasSize(1);
        assertThat(prove(wrong, RESOURCES, RESOURCES.replace("shop", "bank")).converted())
                .isEmpty();
    }

    @Test
    void aPolicyThatDiffersBetweenClustersHasNoOneConversion() {
        List<Result> runs = List.of(Runs.of(CLASSIC, RESOURCES), Runs.of(CLASSIC.replace("small", "tiny"), ""));
        assertThat(prove(CEL, runs).verdicts().toString()).contains("differs between clusters");
    }
}
