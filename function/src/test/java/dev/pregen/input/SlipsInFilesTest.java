package dev.pregen.input;

import static dev.pregen.support.SampleRepository.QUOTA;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.support.SampleRepository;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Slips that would leave a tenant without an object, or with a wrong one, and that delete nothing. */
class SlipsInFilesTest {
    @TempDir
    Path folder;

    private SampleRepository repository;

    @BeforeEach
    void oneTenant() {
        repository = SampleRepository.in(folder)
                .write("in/shop.yaml", namespace("shop"))
                .write("seen/none.yaml", namespace("hub"))
                .policySet("resources: [in]", "context: [seen]", "out: out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bank.ymal", "bank.txt", "bank.yaml.txt", "bank", "bank.md"})
    void aNewNamespaceInAMisnamedFile(String name) {
        repository.write("in/" + name, namespace("bank")).refusedUntilAllowed("file-passed-over", "render");
        assertThat(repository.refused("argocd")).contains("in/" + name + " is not read");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bank.yaml.tmp", "bank.yaml.off", "shop.eu.yaml.bak"})
    void aFileThatIsSetAsideStopsOnlyARunThatMayDelete(String name) {
        repository.write("in/" + name, namespace("bank")).ok("render");
        assertThat(repository.refused("argocd")).contains("in/" + name + " is not read");
    }

    @Test
    void aBackupOrAFileThatOnlyQuotesAManifestStopsNothing() {
        for (String backup : List.of("shop.yaml.bak", "shop.yaml~", "shop.yml.1.tmp", "shop.old")) {
            repository.write("in/" + backup, namespace("shop"));
        }
        String bank = namespace("bank");
        repository
                .write("in/create", "cat <<END\n" + bank + "END\n")
                .write("in/fenced.md", "# Tenants\n\n```yaml\n" + bank + "```\n")
                .write("in/ruled.md", "Copy this one.\n\n" + bank)
                .write(
                        "in/indented.md",
                        "# Example\n\n" + bank.substring("---".length()).indent(4))
                .write("in/tenant.yaml.j2", namespace("{{ name }}"))
                .ok("render");
        repository.ok("argocd");
    }

    @ParameterizedTest
    @ValueSource(strings = {"“gold”", "'gold '", "gold,"})
    void aLabelValueThatAServerRefuses(String value) {
        repository.write("in/shop.yaml", namespace("shop", "tier: " + value));
        assertThat(repository.refused("render"))
                .contains("in/shop.yaml:7: invalid value ", "of label \"tier\" in Namespace shop [invalid-manifest]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"''", "'${TEAM}'", "$(TEAM)", "'ENC[AES256_GCM,data:YQ==,type:str]'"})
    void aLabelValueThatIsEmptyOrWillBeReplaced(String value) {
        repository.write("in/shop.yaml", namespace("shop", "team: " + value)).ok("render", "--applier", "flux");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stringData: {word: abc,hunter2!}", "data: {word: YWJj,hunter2/a: 1}", "hunter2!: a"})
    void aPartOfASecretsValueThatBecameAKeyIsHidden(String entries) {
        assertThat(cloningSecret(entries).refused("render"))
                .contains("(hidden)")
                .doesNotContain("hunter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"!hunter2", "!hunter2 more", "!!hunter2", "!hunter2 ''", "&hunter2"})
    void aValueWhoseStartIsReadAsATagOrAnAnchor(String value) {
        assertThat(cloningSecret("stringData:\n  word: " + value).refused("render"))
                .contains("seen/secret.yaml:5: ", "quote a value that starts with " + value.charAt(0))
                .doesNotContain("hunter");
    }

    @Test
    void aTagThatNoRuleDependsOnStopsNothing() {
        cloningSecret("stringData: {word: !!str 12, quoted: '!a', same: &a b}")
                .write("in/ci.yaml", "test: {script: !reference [setup, script], key: !Ref name}")
                .write("in/other.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: !Ref b}}")
                .ok("render", "--plaintext-secrets", "allow");
    }

    private SampleRepository cloningSecret(String entries) {
        return repository
                .write(
                        "seen/secret.yaml",
                        "apiVersion: v1\nkind: Secret\nmetadata: {name: db, namespace: hub}\n" + entries + "\n")
                .write(
                        "policies/quota.yaml",
                        QUOTA.replace("ResourceQuota", "Secret")
                                .replaceAll(" data: .*", " clone: {namespace: hub, name: db}"));
    }

    @ParameterizedTest
    @CsvSource({
        "V1, Namespace",
        "v2, Namespace",
        "core/v1, Namespace",
        "pregen.io/v1, PolicySet",
        "pergen.dev/v1, PolicySet"
    })
    void anApiVersionThatNoClusterHas(String apiVersion, String kind) {
        repository.write(
                "in/bank.yaml", "{apiVersion: " + apiVersion + ", kind: " + kind + ", metadata: {name: bank}}");
        assertThat(repository.refused("render")).contains("[unknown-kind]", "did you mean");
    }

    @Test
    void aCloneListOfAKindInTheWrongGroup() {
        repository.write(
                "policies/quota.yaml",
                QUOTA.replaceAll(
                        "(?s)    generate:.*",
                        "    generate: {namespace: shop, cloneList: {namespace: hub, kinds: [apps/v1/LimitRange]}}"));
        assertThat(repository.refused("render")).contains("[unknown-kind]");
    }

    @Test
    void aPolicyThatNeitherPregenNorKyvernoWouldRun() {
        repository
                .write(
                        "in/more.yaml",
                        QUOTA.replace(
                                "{name: quota}",
                                "{name: more, annotations: {config.kubernetes.io/local-config: 'true'}}"))
                .refusedUntilAllowed("policy-as-resource", "render");
    }

    @Test
    void anExceptionInTheContext() {
        repository.write("seen/exception.yaml", """
                        {apiVersion: kyverno.io/v2, kind: PolicyException, metadata: {name: shop, namespace: hub},
                         spec: {match: {any: [{resources: {kinds: [Namespace]}}]}, exceptions: [{policyName: quota, ruleNames: [pods]}]}}""").refusedUntilAllowed("unused-exception", "render");
    }

    @Test
    void aMisspeltKindInAMutateRule() {
        repository.write("policies/more.yaml", """
                {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: more}, spec: {rules: [{name: r,
                  match: {any: [{resources: {kinds: [ResourceQouta]}}]}, mutate: {patchStrategicMerge: {spec: {hard: {pods: "90"}}}}}]}}""");
        assertThat(repository.refusedUntilAllowed("mutate-not-run", "render")).contains("ResourceQuota");
    }

    @Test
    void acceptingOneSecretDoesNotAcceptAnotherInItsClone() {
        String secret =
                "---\n{apiVersion: v1, kind: Secret, metadata: {name: %s, namespace: hub}, stringData: {word: %s}}\n";
        repository
                .write("seen/secrets.yaml", secret.formatted("public", "hello") + secret.formatted("db", "swordfish"))
                .write(
                        "policies/quota.yaml",
                        QUOTA.replace("ResourceQuota", "Secret")
                                .replaceAll(" data: .*", " clone: {namespace: hub, name: public}"));
        String mutate = """
                {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: more}, spec: {rules: [{name: r,
                  match: {any: [{resources: {kinds: [Secret]}}]}, context: [{name: db, apiCall: {urlPath: /api/v1/namespaces/hub/secrets/db}}],
                  mutate: {patchStrategicMerge: {data: {more: "%s"}}}}]}}""";
        String[] render = {"render", "--allow", "plaintext-secret:Secret/hub/public"};

        repository.write("policies/more.yaml", mutate.formatted("aGk=")).ok(render);
        assertThat(repository
                        .write("policies/more.yaml", mutate.formatted("{{ db.data.word }}"))
                        .refused(render))
                .contains("made from a Secret's values", "--allow plaintext-secret:quota/pods");
    }
}
