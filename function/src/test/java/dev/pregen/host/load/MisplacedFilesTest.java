package dev.pregen.host.load;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and paths that do not play the part that their user expects. */
class MisplacedFilesTest {
    private SampleRepository repository;

    @BeforeEach
    void aRepository(@TempDir Path folder) {
        repository = SampleRepository.in(folder)
                .policySet("resources: [tenants]", "out: generated")
                .write("tenants/shop.yaml", namespace("shop"))
                .write("tenants/bank.yaml", namespace("bank"))
                .write("tenants/README.md", "# Tenants");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bank.ymal", "bank.yam", "bank.yaml.txt", "bank.yml.bak", "bank.jsn"})
    void aRunThatDeletesStopsForAFileWithAMisspeltExtension(String name) throws IOException {
        repository.ok("render");
        Path tenants = repository.root().resolve("tenants");
        Files.move(tenants.resolve("bank.yaml"), tenants.resolve(name));
        assertThat(repository.refused("render", "--strict"))
                .contains("tenants/" + name + " is not read", "[file-passed-over]")
                .doesNotContain("README");
    }

    @Test
    void aPolicyAmongTheResourcesIsNoticed() {
        repository.write("tenants/more.yaml", SampleRepository.QUOTA.replace("{name: quota}", "{name: more}"));
        assertThat(repository.ok("render").err()).contains("ClusterPolicy more is among", "[policy-as-resource]");

        repository.write("tenants/more.yaml", SampleRepository.QUOTA);
        assertThat(repository.ok("render").err()).doesNotContain("notice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"more/a/policy.yaml", "more/a", "more/a/policy.yaml --out generated"})
    void theRestOfAGlobAfterThePolicyFlagStopsTheRun(String rest) {
        repository.write("more/a/policy.yaml", SampleRepository.QUOTA.replace("{name: quota}", "{name: more}"));
        String command = "render tenants --strict --policy policies/quota.yaml " + rest;
        assertThat(repository.refused(command.split(" ", -1))).contains("ClusterPolicy more", "[policy-as-resource]");
    }

    @Test
    void aClustersFolderWithinASharedOneStopsTheRun() {
        repository
                .write(
                        "policies/production/more.yaml",
                        SampleRepository.QUOTA
                                .replace("name: quota", "name: more")
                                .replace("name: pods", "name: more"))
                .policySet(
                        "resources: [tenants]",
                        "clusters:",
                        "- {name: staging, out: out/staging}",
                        "- {name: production, out: out/production, policies: [policies/production]}");
        assertThat(repository.refused("render", "--strict"))
                .contains("policies/production is read as a part of policies", "in cluster production");
    }

    @Test
    void aFailedCommandSaysThatAPathTurnsThePolicySetOff() {
        for (String command : List.of("render tenants", "render staging", "render --check .", "diff main")) {
            Pregen.Output output = repository.run(command.split(" ", -1));
            assertThat(output.exit()).as(command).isNotZero();
            assertThat(output.err()).as(command).contains("pregen.yaml is not used");
        }
        assertThat(repository.refused("render", "absent", "--policy", "policies"))
                .doesNotContain("pregen.yaml");
    }
}
