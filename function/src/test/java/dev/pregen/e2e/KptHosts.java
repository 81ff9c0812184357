package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Renders packages in place with the real kpt, and the examples also with {@code kustomize fn run}. */
class KptHosts {
    @TempDir
    Path folder;

    /** kustomize knows no Kptfile, so a step's file is handed to it as a function that declares itself. */
    private void runSteps(Path declarations) throws IOException {
        for (Node step : Yaml.parse(Files.readString(folder.resolve("Kptfile"))).list("pipeline", "mutators")) {
            List<String> command = new ArrayList<>(List.of("kustomize", "fn", "run", ".", "--enable-exec"));
            if (step.mapping().has("configPath")) {
                String config = Files.readString(folder.resolve(step.text("configPath")));
                Folders.write(
                        declarations.resolve("step.yaml"),
                        config.replace(
                                "  annotations:\n",
                                "  annotations:\n    config.kubernetes.io/function: 'exec: {path: pregen}'\n"));
                command.addAll(List.of("--fn-path", declarations.toString()));
            } else {
                command.addAll(List.of("--exec-path", Shell.PREGEN.toString(), "--"));
                step.mapping("configMap").forEach((key, value) -> command.add(key + "=" + value.text()));
            }
            Shell.in(folder).ok(command.toArray(String[]::new));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.pregen.e2e.Examples#kptPackages")
    void kustomizeRendersTheCommittedFilesAndThenNothing(String example, @TempDir Path scratch) throws IOException {
        SortedMap<String, String> committed = Folders.read(Examples.ROOT.resolve(example));
        // Only kpt runs a subpackage's pipeline.
        Examples.copy(example, folder);
        for (String file : committed.keySet()) {
            if (file.startsWith("generated/")) {
                Files.delete(folder.resolve(file));
            }
        }
        for (int render = 1; render <= 2; render++) {
            runSteps(scratch.resolve("declarations"));
            assertThat(Folders.read(folder)).isEqualTo(committed);
        }
    }

    @ParameterizedTest
    @MethodSource("dev.pregen.e2e.Examples#kptPackages")
    void kptRendersTheCommittedFilesAndThenNothing(String example) throws IOException {
        Examples.copyInputs(example, folder);
        for (int render = 1; render <= 2; render++) {
            assertThat(Kpt.render(folder)).doesNotContain("[warning]");
            assertThat(Kpt.files(folder)).isEqualTo(Kpt.files(Examples.ROOT.resolve(example)));
        }
    }

    @Test
    void updatesAndPrunesAndLeavesOtherFilesAlone() throws IOException {
        Examples.copy("kpt/policy", folder);
        String handWritten = """
                # Spellings that a load and a dump would change.
                apiVersion: example.com/v1
                kind: Sample
                metadata:
                  name: sample
                spec: {mode: 0644, answer: yes, ratio: 1.0, quoted: 'a'}
                """;
        Folders.write(folder.resolve("sample.yaml"), handWritten);
        Folders.write(folder.resolve("namespaces.yaml"), Examples.read("kpt/two-steps/namespaces.yaml"));
        Examples.replace(folder.resolve("policy.yaml"), "[Ingress, Egress]", "[Ingress]");
        Kpt.render(folder);
        SortedMap<String, String> files = Folders.read(folder);
        assertThat(files)
                .containsEntry("sample.yaml", handWritten)
                .doesNotContainKey("generated/search/networkpolicy_default-deny.yaml");
        assertThat(files.get("generated/shop/networkpolicy_default-deny.yaml"))
                .contains("Ingress")
                .doesNotContain("Egress");
        assertThat(files.get("generated/pregen-ledger.network.yaml")).contains(Scalars.ARGOCD_SKIP);
        Kpt.render(folder);
        assertThat(Folders.read(folder)).isEqualTo(files);
    }

    @Test
    void aCloneLosesTheMergeIdentityOfItsSource() throws IOException {
        Examples.copyInputs("kpt/policy-set", folder);
        Examples.replace(folder.resolve("sources/ca.yaml"), "metadata:\n", "metadata: # kpt-merge: platform/ca\n");
        Kpt.render(folder);
        assertThat(Folders.read(folder.resolve("generated")))
                .isEqualTo(Folders.read(Examples.ROOT.resolve("kpt/policy-set/generated")));
    }

    @Test
    void aFieldMayChangeItsShape() throws IOException {
        Examples.copyInputs("kpt/policy", folder);
        Examples.replace(folder.resolve("policy.yaml"), "networking.k8s.io/v1", "example.com/v1");
        Examples.replace(folder.resolve("policy.yaml"), "kind: NetworkPolicy", "kind: Sample");
        Kpt.render(folder);
        Examples.replace(folder.resolve("policy.yaml"), "[Ingress, Egress]", "{now: map}");
        Kpt.render(folder);
        assertThat(folder.resolve("generated/shop/sample.example.com_default-deny.yaml"))
                .content()
                .contains("now: map");
    }

    @Test
    void theLedgerRegainsItsSkipMarker() throws IOException {
        Examples.copy("kpt/policy", folder);
        Examples.replace(
                folder.resolve("generated/pregen-ledger.network.yaml"), Scalars.ARGOCD_SKIP, "kpt-merge: /network");
        Kpt.render(folder);
        assertThat(Kpt.files(folder)).isEqualTo(Kpt.files(Examples.ROOT.resolve("kpt/policy")));
    }

    @Test
    void aCloneKeepsItsSpellingAndGetsNoAnnotationThroughAnAlias() throws IOException {
        Examples.copyInputs("kpt/policy-set", folder);
        Folders.write(folder.resolve("sources/ca.yaml"), """
                apiVersion: v1
                kind: ConfigMap
                metadata:
                  name: ca
                  namespace: platform
                  annotations: &notes
                    team: platform
                  labels: *notes
                data:
                  country: NO
                """);
        Kpt.render(folder);
        assertThat(folder.resolve("generated/shop/configmap_ca.yaml"))
                .content()
                .contains("country: NO")
                .doesNotContain("config.k");
    }
}
