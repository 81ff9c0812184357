package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.support.FluxObjects;
import dev.pregen.support.Policies;
import dev.pregen.support.SampleRepository;
import dev.pregen.support.Tenancy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** pregen audit with a real API server, the Kyverno CLI and kustomize. */
class AuditHosts {
    private static final String BASELINE = "require: [{name: baseline, except: [default], has: [NetworkPolicy/deny]}]";
    private static final String MATCH = "match: {any: [{resources: {kinds: [NetworkPolicy]}}]}, ";

    @TempDir
    Path scratch;

    private SampleRepository repository;

    @BeforeEach
    void twoTenants() {
        repository = Tenancy.in(scratch.resolve("repository"))
                .with("PATH", System.getenv("PATH"))
                .addNamespace("shop")
                .write("namespaces/bank.yaml", SampleRepository.namespace("bank", "team: a", "tier: gold"))
                .policySet("resources: [namespaces]", "out: out", BASELINE);
        repository.ok("render");
    }

    private String failing() {
        Output audit = repository.run("audit");
        assertThat(audit.exit()).as(audit.out() + audit.err()).isOne();
        return audit.out();
    }

    @Test
    void aDumpShowsANamespaceThatIsNotInGitAndAnObjectThatWasDeleted() throws IOException {
        try (ApiServer server = ApiServer.start(scratch.resolve("server"))) {
            Shell.succeeded(server.kubectl(repository.ok("render", "--out", "-").out(), "apply", "-f", "-"));
            assertThat(Shell.succeeded(audit(server))).contains("2/2 ok", "No gap");

            Shell.succeeded(server.kubectl("", "create", "namespace", "rogue"));
            Shell.succeeded(server.kubectl("", "delete", "networkpolicy", "deny", "-n", "bank"));
            Output audit = audit(server);
            assertThat(audit.exit()).isOne();
            assertThat(audit.out())
                    .contains(
                            "1/3 GAP",
                            "the Namespace is not in Git\n    rogue\n",
                            "Git has it, and the cluster does not\n    bank\n")
                    .doesNotContain("shop", "kube-system");
        }
    }

    private Output audit(ApiServer server) {
        String dump = Shell.succeeded(server.kubectl("", "get", "-A", "-o", "yaml", "namespaces,networkpolicies"));
        return Pregen.run(repository.root(), dump.getBytes(UTF_8), Map.of(), List.of("audit", "--against", "-"));
    }

    @Test
    void whatIsUnseenIsNotMetEvenOnceItIsAllowed() {
        repository
                .policySet(
                        "resources: [cluster]",
                        "out: out",
                        BASELINE,
                        "options: {allow: [source-unseen, 'not-judged:other']}")
                .write(
                        "cluster/all.yaml",
                        FluxObjects.sync("flux-system", "./cluster")
                                + FluxObjects.sync("out", "./out")
                                + SampleRepository.namespace("shop", "team: a")
                                + FluxObjects.git("partner", "https://git.example.com/partner.git")
                                + FluxObjects.sync(
                                        "partner", "./elsewhere", FluxObjects.sourceRef("GitRepository", "partner")));
        assertThat(repository.ok("render").err()).doesNotContain("unused-allow");
        Output audit = repository.run("audit");
        assertThat(audit.exit()).isOne();
        assertThat(audit.out()).contains("1/1 ?", "GitRepository/flux-system/partner");
        assertThat(audit.err()).contains("[not-judged]");
        String entry = Pregen.allowEntries(audit).get(0);
        assertThat(repository.ok("audit", "--allow", entry).out()).contains("1/1 ?", "not judged in full");
        assertThat(repository.ok("audit", "--allow", entry, "--format", "junit").out())
                .contains("skipped=\"2\"");
    }

    @Test
    void outputThatNothingAppliesIsAGap() {
        repository
                .policySet("resources: [cluster]", "out: out", BASELINE)
                .write(
                        "cluster/all.yaml",
                        FluxObjects.sync("flux-system", "./cluster") + SampleRepository.namespace("shop", "team: a"));
        repository.ok("render");
        assertThat(failing()).contains("gap: the render: ", "applies out");
        repository.write("cluster/out.yaml", FluxObjects.sync("out", "./out")).ok("audit");
    }

    private void validate(String... rules) {
        repository.write("policies/check.yaml", Policies.classic("", rules));
    }

    private static String cel(String name, String group, String plural, String expression) {
        return """
                ---
                apiVersion: policies.kyverno.io/v1
                kind: ValidatingPolicy
                metadata: {name: %s}
                spec:
                  matchConstraints: {resourceRules: [{apiGroups: [%s], apiVersions: [v1], operations: [CREATE], resources: [%s]}]}
                  validations: [{expression: "%s", message: refused}]
                """.formatted(name, group, plural, expression);
    }

    @Test
    void validateRulesSeeNamespacesConfigMapsAndExceptions() {
        repository.write(
                "namespaces/settings.yaml",
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}, data: {closed: 'yes'}}");
        validate(
                "name: gold, match: {any: [{resources: {kinds: [NetworkPolicy], namespaceSelector: {matchLabels: {tier: gold}}}}]},"
                        + " context: [{name: s, configMap: {name: settings, namespace: shop}}], validate: {failureAction: Enforce,"
                        + " message: closed, deny: {conditions: {all: [{key: '{{ s.data.closed }}', operator: Equals, value: 'yes'}]}}}");
        assertThat(failing()).contains("gap: validate policies: p/gold: closed\n    NetworkPolicy bank/deny\n");
        repository.write("policies/exception.yaml", """
                apiVersion: kyverno.io/v2
                kind: PolicyException
                metadata: {name: bank, namespace: kyverno}
                spec:
                  exceptions: [{policyName: p, ruleNames: [gold]}]
                  match: {any: [{resources: {kinds: [NetworkPolicy], namespaces: [bank]}}]}
                """);
        assertThat(repository.ok("audit").out()).containsPattern("validate policies +ok");
    }

    @Test
    void aCelPolicyRunsBesideACustomKindAndIsNotJudgedForIt() {
        repository
                .write(
                        "policies/backup.yaml",
                        Tenancy.giving("backup", "velero.io/v1", "Schedule", "daily", "data: {spec: {}}"))
                .write(
                        "policies/check.yaml",
                        cel(
                                        "gold",
                                        "networking.k8s.io",
                                        "networkpolicies",
                                        "!('tier' in namespaceObject.metadata.labels)")
                                + cel("custom", "velero.io", "schedules", "false"));
        assertThat(failing())
                .contains(
                        "gap: validate policies: gold: refused\n    NetworkPolicy bank/deny\n",
                        "not judged: validate policies: custom: ");
    }

    @Test
    void whatTheCliWouldSilentlyPassIsNotJudged() {
        validate("name: r, " + MATCH + "validate: {patern: {a: b}}");
        assertThat(failing()).contains("not judged: validate policies: p: the Kyverno CLI passed over");
        String lookup = "context: [{name: c, apiCall: {urlPath: /api/v1/nodes}}], validate: {deny: {conditions:"
                + " {all: [{key: \"{{ c.kind || '' }}\", operator: Equals, value: NodeList}]}}}";
        validate("name: r, " + MATCH + lookup, "name: idle, " + MATCH.replace("NetworkPolicy", "Pod") + lookup);
        assertThat(failing())
                .contains("not judged: validate policies: p/r: it needs a lookup")
                .doesNotContain("idle");
        assertThat(repository.ok("audit", "--allow", "not-judged:p/r").out()).contains("not judged in full");
    }

    @Test
    void aNamespaceThatIsNotAmongTheInputsIsNotTakenToHaveNoLabels() {
        repository.write(
                "policies/more.yaml",
                Tenancy.giving("more", "v1", "ConfigMap", "'{{ request.object.metadata.name }}'", "data: {}")
                        .replaceFirst("namespace: .*", "namespace: elsewhere"));
        validate(
                "name: r, match: {any: [{resources: {kinds: [ConfigMap], namespaceSelector: {matchLabels: {a: b}}}}]}, validate: {deny: {}}");
        assertThat(failing()).contains("not judged: validate policies: p: it reads Namespaces", "    elsewhere\n");
    }

    @Test
    void aNamespacedPolicyAndOneOfKubernetesRunToo() {
        repository.write(
                "policies/own.yaml",
                Policies.classic("", "name: r, " + MATCH + "validate: {message: own, deny: {}}")
                        .replace("ClusterPolicy", "Policy")
                        .replace("{name: p}", "{name: p, namespace: shop}"));
        repository.write(
                "policies/native.yaml",
                cel("native", "networking.k8s.io", "networkpolicies", "object.metadata.namespace != 'bank'")
                        .replace("policies.kyverno.io", "admissionregistration.k8s.io")
                        .replace("ValidatingPolicy", "ValidatingAdmissionPolicy"));
        assertThat(failing())
                .contains(
                        "shop:p/r: own\n    NetworkPolicy shop/deny\n",
                        "native: refused\n    NetworkPolicy bank/deny\n");
    }

    @Test
    void aMessageAboutASecretIsHidden() {
        repository
                .policySet("resources: [namespaces]", "context: [sources]")
                .write(
                        "sources/regcred.yaml",
                        "{apiVersion: v1, kind: Secret, metadata: {name: regcred, namespace: platform}, data: {a: aHVudGVyMg==}}")
                .write("policies/clone.yaml", Tenancy.CLONE);
        validate("name: r, " + MATCH.replace("NetworkPolicy", "Secret")
                + "validate: {message: '{{ request.object.data.a }}', deny: {}}");
        assertThat(failing()).contains("p/r: (hidden)", "Secret bank/regcred").doesNotContain("aHVudGVyMg");
    }

    @Test
    void theLauncherRunsTheKyvernoCli() {
        repository.write(
                "policies/never.yaml",
                "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: never}, spec: {rules: [{name: r, "
                        + MATCH + "validate: {message: forbidden, deny: {}}}]}}");
        assertThat(Shell.in(repository.root()).run("pregen", "audit").out())
                .contains("gap: validate policies: never/r: forbidden");
    }
}
