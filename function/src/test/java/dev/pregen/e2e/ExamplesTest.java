package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps what is committed beside the code in step with it. */
class ExamplesTest {
    @Test
    void theFluxExampleIsUpToDate(@TempDir Path folder) throws IOException {
        Examples.copyInputs("flux", folder);
        String[] check = {"render", "--config", "pregen.yaml", "--out", "cluster/generated", "--check"};
        assertThat(Pregen.run(folder, check).exit()).isOne();
        assertThat(Pregen.run(folder, Arrays.copyOf(check, 5)).err()).doesNotContain("warning");
        assertThat(Folders.read(folder)).isEqualTo(Folders.read(Examples.ROOT.resolve("flux")));
        assertThat(Pregen.run(folder, check).exit()).isZero();
    }

    @Test
    void everyImageNameHasThisVersion() throws IOException {
        String version = Pregen.run(Pregen.ROOT, "--version").out().strip().replace("pregen ", "");
        String texts = Files.readString(Pregen.ROOT.resolve("Dockerfile"))
                + Folders.read(Examples.ROOT).values()
                + Folders.read(Pregen.ROOT.resolve("docs")).values();
        assertThat(Pattern.compile("localhost/pregen:([\\w.-]*\\w)")
                        .matcher(texts)
                        .results()
                        .map(name -> name.group(1)))
                .containsOnly(version);
    }

    @Test
    void theTrainingRunUsesBothDialects() throws IOException {
        Path folder = Path.of("src/main/dist/training");
        assertThat(Shell.succeeded(Pregen.function(folder, Files.readString(folder.resolve("resource-list.yaml")))))
                .contains("pregen.dev/rule: classic/data", "pregen.dev/rule: classic/clone", "pregen.dev/rule: cel");
    }

    @Test
    void noExampleNeedsToPassAWarning() throws IOException {
        assertThat(Folders.read(Examples.ROOT))
                .allSatisfy((file, text) -> assertThat(file.endsWith("sidecar/plugin.yaml") ? "" : text)
                        .as(file)
                        .doesNotContainPattern("--allow |allow:|no-strict|strict:|plaintextSecrets|secretGenerator"));
    }

    @Test
    void thePluginDeclaresEveryParameter() throws IOException {
        List<Node> declared =
                Yaml.parse(Examples.read("argocd/sidecar/plugin.yaml")).list("spec", "parameters", "static");
        assertThat(declared.stream().map(parameter -> parameter.text("name")))
                .containsExactlyElementsOf(Stream.concat(
                                Stream.of(
                                        "config",
                                        "policies",
                                        "resources",
                                        "context",
                                        "values",
                                        "releaseName",
                                        "namespaceLabels",
                                        "namespaceAnnotations"),
                                Stream.of(Option.values()).map(Option::key))
                        .toList());
        for (Node parameter : declared.subList(8, declared.size())) {
            Option option = Option.named(parameter.text("name"), parameter.at());
            assertThat(parameter.text("tooltip")).startsWith(option.description());
            assertThat(parameter.text("itemType")).isEqualTo(option.type() == Option.Type.SWITCH ? "boolean" : "");
        }
    }

    @Test
    void theSchemaHasEveryOption() throws IOException {
        Mapping options = schema().mapping("definitions", "options", "properties");
        assertThat(options.keys())
                .containsExactlyElementsOf(
                        Stream.of(Option.values()).map(Option::key).toList());
        for (Option option : Option.values()) {
            Mapping schema = options.mapping(option.key());
            assertThat(schema.text("description")).isEqualTo(option.description());
            assertThat(
                            schema.has("default")
                                    ? Json.write(schema.find("default")).replace("\"", "")
                                    : "")
                    .isEqualTo(option.fallback());
            assertThat(schema.list("enum").stream()
                            .filter(Text.class::isInstance)
                            .map(word -> word.text()))
                    .containsExactlyElementsOf(
                            option.type() == Option.Type.SWITCH ? List.of("true", "false") : option.words());
        }
    }

    @Test
    void theSchemaHasEveryFieldOfAPolicySet() throws IOException {
        // The hint for a field that is near to none lists them all.
        Node set = Yaml.parse("{apiVersion: pregen.dev/v1, kind: PolicySet, metadata: {name: a}, spec: {x: 1}}");
        String fields = String.join(
                ", ",
                new TreeSet<>(
                        schema().mapping("properties", "spec", "properties").keys()));
        assertThatThrownBy(() -> PolicySet.of(set))
                .isInstanceOfSatisfying(
                        Problem.class,
                        problem -> assertThat(problem.first().hint()).endsWith(": " + fields));
    }

    private static Node schema() throws IOException {
        return Json.parse(Files.readString(Pregen.ROOT.resolve("schema/policyset.json")));
    }
}
