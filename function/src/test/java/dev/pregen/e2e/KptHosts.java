package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pregen.Folders;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Yaml;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Renders packages in place with {@code kustomize fn run}, which shares kpt's library, and with kpt if there is one. */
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
    void rendersTheCommittedFilesAndThenNothing(String example, @TempDir Path scratch) throws IOException {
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
    void kptRendersTheCommittedFiles(String example, @TempDir Path copy) throws IOException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin, "kpt"))),
                "kpt is not on PATH");
        for (Map.Entry<String, String> file :
                Folders.read(Examples.copyInputs(example, copy)).entrySet()) {
            Files.writeString(
                    copy.resolve(file.getKey()),
                    file.getValue().replaceAll("image: localhost/pregen:.*", "exec: pregen"));
        }
        Shell.in(copy).ok("kpt", "fn", "render", "--allow-exec");
        Map<String, List<Mapping>> expected = Examples.objectsByFile(Examples.ROOT.resolve(example));
        Map<String, List<Mapping>> rendered = Examples.objectsByFile(copy);
        // kpt writes its results into the Kptfile.
        Stream.of(expected, rendered).forEach(files -> files.keySet().removeIf(file -> file.endsWith("Kptfile")));
        assertThat(rendered).isEqualTo(expected);
    }

    @Test
    void updatesAndPrunesAndLeavesOtherFilesAlone(@TempDir Path declarations) throws IOException {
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
        runSteps(declarations);
        SortedMap<String, String> files = Folders.read(folder);
        assertThat(files)
                .containsEntry("sample.yaml", handWritten)
                .doesNotContainKey("generated/search/networkpolicy_default-deny.yaml");
        assertThat(files.get("generated/shop/networkpolicy_default-deny.yaml"))
                .contains("Ingress")
                .doesNotContain("Egress");
        assertThat(files.get("generated/pregen-ledger.network.yaml")).contains(Scalars.ARGOCD_SKIP);
        runSteps(declarations);
        assertThat(Folders.read(folder)).isEqualTo(files);
    }

    @Test
    void aCloneLosesTheMergeIdentityOfItsSource(@TempDir Path declarations) throws IOException {
        Examples.copyInputs("kpt/policy-set", folder);
        Examples.replace(folder.resolve("sources/ca.yaml"), "metadata:\n", "metadata: # kpt-merge: platform/ca\n");
        runSteps(declarations);
        assertThat(Folders.read(folder.resolve("generated")))
                .isEqualTo(Folders.read(Examples.ROOT.resolve("kpt/policy-set/generated")));
    }

    @Test
    void aFieldMayChangeItsShape(@TempDir Path declarations) throws IOException {
        Examples.copyInputs("kpt/policy", folder);
        Examples.replace(folder.resolve("policy.yaml"), "networking.k8s.io/v1", "example.com/v1");
        Examples.replace(folder.resolve("policy.yaml"), "kind: NetworkPolicy", "kind: Sample");
        runSteps(declarations);
        Examples.replace(folder.resolve("policy.yaml"), "[Ingress, Egress]", "{now: map}");
        runSteps(declarations);
        assertThat(folder.resolve("generated/shop/sample.example.com_default-deny.yaml"))
                .content()
                .contains("now: map");
    }

    @Test
    void theLedgerRegainsItsSkipMarker(@TempDir Path declarations) throws IOException {
        Examples.copy("kpt/policy", folder);
        Examples.replace(
                folder.resolve("generated/pregen-ledger.network.yaml"), Scalars.ARGOCD_SKIP, "kpt-merge: /network");
        runSteps(declarations);
        assertThat(Folders.read(folder)).isEqualTo(Folders.read(Examples.ROOT.resolve("kpt/policy")));
    }

    @Test
    void aCloneKeepsItsSpellingAndGetsNoAnnotationThroughAnAlias(@TempDir Path declarations) throws IOException {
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
        runSteps(declarations);
        assertThat(folder.resolve("generated/shop/configmap_ca.yaml"))
                .content()
                .contains("country: NO")
                .doesNotContain("config.k");
    }
}
