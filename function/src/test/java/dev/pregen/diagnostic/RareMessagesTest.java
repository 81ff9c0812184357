package dev.pregen.diagnostic;

import static dev.pregen.support.SampleRepository.QUOTA;
import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen.Output;
import dev.pregen.support.Policies;
import dev.pregen.support.SampleRepository;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Raises the codes that no approval case shows, and no test of a feature expects. */
class RareMessagesTest {
    @TempDir
    Path root;

    private SampleRepository repository;

    @BeforeEach
    void oneTenant() {
        repository = SampleRepository.in(root)
                .write("tenants/shop.yaml", namespace("shop", "tier: gold"))
                .policySet("resources: [tenants]", "out: out");
    }

    @Test
    void aSelectorWhoseOperatorLacksValuesIsRefused() {
        repository.write(
                "policies/quota.yaml",
                QUOTA.replace("[Namespace]", "[Namespace], selector: {matchExpressions: [{key: tier, operator: In}]}"));
        assertThat(repository.refused("render")).contains("policies/quota.yaml:7", "[invalid-selector]");
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        // The file is sparse, so it takes no room.
        try (RandomAccessFile file =
                new RandomAccessFile(root.resolve("tenants/dump.yaml").toFile(), "rw")) {
            file.setLength(512 * 1024 * 1024 + 1);
        }
        assertThat(repository.refused("render")).contains("tenants/dump.yaml is larger than ", "[input-too-large]");
    }

    @Test
    void aBuildThatTakesTooLongIsStopped() {
        repository
                .write("bin/kustomize", "#!/bin/sh\nexec /bin/sleep 600\n")
                .write("tenants/kustomization.yaml", "resources: [shop.yaml]");
        assertThat(root.resolve("bin/kustomize").toFile().setExecutable(true)).isTrue();
        assertThat(repository.with("PATH", root.resolve("bin").toString()).refused("render", "--build-timeout=1"))
                .contains("was stopped after 1 s [build-timed-out]");
    }

    @Test
    void thePluginRefusesJsonnet() {
        assertThat(repository.write("main.jsonnet", "[]").refused("argocd"))
                .contains("main.jsonnet needs jsonnet, which pregen does not run [needs-build]");
    }

    @Test
    void aFailureWithAPathSaysThatThePolicySetIsNotUsed() {
        assertThat(repository.refused("render", "prod"))
                .contains("pregen.yaml is not used, because the command names the PATH prod [config-not-used]");
    }

    @Test
    void onlyAPatternThatExcludesNothingIsNoted() {
        repository
                .write("tenants/draft.yaml", namespace("draft"))
                .policySet("resources: [tenants]", "out: out", "exclude: [tenants/draft.yaml, tenants/darft.yaml]");
        assertThat(repository.ok("render").err())
                .contains("\"tenants/darft.yaml\" of exclude fits nothing [unused-exclude]", "1 created")
                .doesNotContain("draft.yaml");
    }

    @Test
    void anObjectThatIsGivenTwiceCountsOnce() {
        repository.write("tenants/twin.yaml", namespace("shop", "tier: gold"));
        assertThat(repository.ok("render").err())
                .contains("Namespace shop is also defined at tenants/shop.yaml", "[duplicate-input]", "1 created");
    }

    @Test
    void explainSaysThatAHeldRuleWouldFail() {
        repository.ok("render");
        repository.write(
                "policies/late.yaml",
                QUOTA.replace("{name: quota}", "{name: late}").replace("metadata.name", "metadata.nam"));
        Output output = repository.run("explain", "--rule", "late", "--no-generate-existing");
        assertThat(output.out())
                .contains("late/pods: held", "policies/late.yaml:12: it would fail: no key \"nam\"", "[would-fail]");
        Output json = repository.run("explain", "--rule", "late", "--no-generate-existing", "--format", "json");
        assertThat(Yaml.parse(json.out()).list("pairs").get(0).list("diagnostics"))
                .extracting(diagnostic -> diagnostic.text("code"))
                .containsExactly("would-fail");
    }

    @Test
    void aDiffWithoutObjectsNamesTheFilesThatWouldChange() {
        repository.ok("render");
        assertThat(repository.ok("diff").err()).doesNotContain("[only-files-change]");
        repository.policySet("resources: [tenants]", "out: out", "options: {kustomization: true}");
        assertThat(repository.ok("diff").err()).contains("would touch ", "kustomization.yaml", "[only-files-change]");
    }

    @Test
    void aDumpsObjectsOfAnotherSetDoNotCount() throws IOException {
        repository.ok("render");
        String ours = repository.read("out/shop/resourcequota_pods.yaml");
        repository.write(
                "live.yaml", ours + "---\n" + ours.replace("tenants", "theirs").replace("shop", "bank"));
        Output diff = repository.ok("diff", "--against", "live.yaml");
        assertThat(diff.err()).contains("the objects of other sets do not count: theirs [other-sets]");
        assertThat(diff.out()).doesNotContain("bank");
    }

    @Test
    void aCloneIsNotedIfTheMacOfItsSourceCoversMetadata() {
        String source = """
                apiVersion: v1
                kind: Secret
                metadata: {name: pull, namespace: vault}
                stringData: {token: "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]"}
                sops: {mac: x, encrypted_regex: ^stringData$, mac_only_encrypted: %s}
                """;
        repository.write("policies/copy.yaml", Policies.classic("", """
                name: copy, match: {any: [{resources: {kinds: [Namespace]}}]},
                generate: {apiVersion: v1, kind: Secret, name: pull, namespace: shop, synchronize: true,
                  clone: {namespace: vault, name: pull}}"""));
        repository.write("tenants/pull.yaml", source.formatted(false));
        assertThat(repository.ok("render").err()).contains("needs --ignore-mac for them [sops-mac]");
        repository.write("tenants/pull.yaml", source.formatted(true));
        assertThat(repository.ok("render").err()).doesNotContain("[sops-mac]");
    }
}
