package dev.pregen.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.support.SampleRepository;
import dev.pregen.support.Tenancy;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What diff --against and pregen test must not pass over. */
class ReviewTest {
    private static final String MUTATE = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: stamp}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [NetworkPolicy]}}]}
                mutate: {patchStrategicMerge: {metadata: {labels: {stamp: "${STAMP}"}}}}
            """;

    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void oneTenant() {
        repository = Tenancy.in(scratch).addNamespace("shop").policySet("resources: [namespaces]");
    }

    @ParameterizedTest
    @CsvSource({"ledger, none", "marks, flux", "policy, none"})
    void losingSynchronizeIsADifference(String evidence, String applier) {
        repository.ok("render", "--out", "out", "--applier", applier);
        repository.write(
                "dump.yaml",
                repository.ok("render", "--applier", applier).out()
                        + (evidence.equals("policy") ? "---\n" + Tenancy.DENY : ""));
        String[] diff = {"diff", "--applier", applier, "--against", evidence.equals("ledger") ? "out" : "dump.yaml"};
        repository.ok(diff);
        Output lost =
                repository.write("policies/deny.yaml", Tenancy.UNSYNCHRONIZED).run(diff);
        assertThat(lost.exit()).isOne();
        assertThat(lost.out()).contains("-     (synchronize): true\n+     (synchronize): false\n");
    }

    @Test
    void aDumpThatDoesNotTellWhatIsSynchronizedGetsANotice() {
        repository
                .write("dump.yaml", repository.ok("render").out())
                .write("policies/deny.yaml", Tenancy.UNSYNCHRONIZED);
        assertThat(repository.ok("diff", "--against", "dump.yaml").err())
                .contains("not synchronized", "deny/r [not-compared]");
    }

    @Test
    void theSecretOfAGeneratedWrapperIsNotExtra() {
        repository.write("policies/clone.yaml", Tenancy.CLONE).write("sources/regcred.yaml", Tenancy.EXTERNAL_SECRET);
        String secret =
                "---\n{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: shop, labels: {generate.kyverno.io/policy-name: clone}}}\n";
        repository.write(
                "dump.yaml",
                repository.ok("render", "--context", "sources").out()
                        + secret.formatted("regcred")
                        + secret.formatted("old"));
        assertThat(repository
                        .run("diff", "--context", "sources", "--against", "dump.yaml")
                        .out())
                .contains("extra Secret shop/old", "1 extra")
                .doesNotContain("regcred");
    }

    private void expect(String labels, String morePolicies) {
        repository
                .write(
                        "tests/expected.yaml",
                        "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny, namespace: shop, labels: {"
                                + labels + "}}}")
                .write("tests/kyverno-test.yaml", """
                        policies: [../policies/deny.yaml, %s]
                        resources: [../namespaces/shop.yaml]
                        results: [{policy: deny, rule: r, kind: Namespace, resources: [shop], result: pass, generatedResource: expected.yaml}]
                        """.formatted(morePolicies));
    }

    @Test
    void aTestSeesTheMutateRulesOptionsAndVariablesOfThePolicySet() {
        repository.write("policies/stamp.yaml", MUTATE).policySet("resources: [namespaces]", "variables: {STAMP: one}");
        expect("", "");
        assertThat(repository.run("test", "tests").out()).contains("FAIL", "stamp is \"one\", expected absent");
        repository.ok("test", "tests", "--no-config");
        expect("stamp: one", "");
        repository.at("tests").ok("test", ".");
        repository.policySet(
                "resources: [namespaces]",
                "variables: {STAMP: one}",
                "options: {resourceFilters: '[Namespace,*,shop]'}");
        assertThat(repository.run("test", "tests").out()).contains("FAIL", "the resource filter");
    }

    @Test
    void aTestSeesTheMutateRulesThatItLists() {
        repository.write("tests/stamp.yaml", MUTATE.replace("${STAMP}", "own"));
        expect("stamp: own", "stamp.yaml");
        repository.ok("test", "tests", "--no-config");
    }

    @Test
    void aTestMustHoldInEveryCluster() {
        repository
                .write("policies/stamp.yaml", MUTATE)
                .policySet(
                        "resources: [namespaces]",
                        "variables: {STAMP: one}",
                        "clusters: [{name: dev}, {name: qa}, {name: prod, variables: {STAMP: two}}]");
        expect("stamp: one", "");
        Output all = repository.run("test", "tests");
        assertThat(all.exit()).isOne();
        assertThat(all.out()).contains("in dev, qa\n  PASS", "in prod\n  FAIL");
        repository.ok("test", "tests", "--cluster", "dev");
    }

    @Test
    void aMutateRuleThatCannotRunFailsATest() {
        repository.write("policies/stamp.yaml", MUTATE.replace("${STAMP}", "{{ request.object.nope }}"));
        expect("", "");
        assertThat(repository.run("test", "tests").out()).contains("FAIL", "[mutate-failed]");
    }
}
