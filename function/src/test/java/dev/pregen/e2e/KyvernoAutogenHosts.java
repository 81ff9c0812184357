package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.admission.AutogenCases;
import dev.pregen.admission.AutogenCases.Case;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds autogen to the Kyverno CLI. */
class KyvernoAutogenHosts {
    @ParameterizedTest
    @MethodSource("dev.pregen.admission.AutogenCases#all")
    void pregenGivesWhatKyvernoGives(Case tried, @TempDir Path folder) throws IOException {
        // This release of the CLI does not know skipBackgroundRequests.
        Mapping policy = TreeEdits.edit(tried.documents().get(0).mapping(), "spec", spec -> spec.without("evaluation"));
        Files.writeString(folder.resolve("policy.yaml"), Yaml.write(policy));
        Files.writeString(
                folder.resolve("controllers.yaml"),
                AutogenCases.CONTROLLERS.stream().map(Yaml::write).collect(Collectors.joining("---\n")));
        List<String> command =
                new ArrayList<>(List.of("kyverno", "apply", "policy.yaml", "--resource", "controllers.yaml"));
        if (tried.documents().size() > 1) {
            Files.writeString(
                    folder.resolve("exception.yaml"),
                    Yaml.write(tried.documents().get(1)));
            command.addAll(List.of("--exception", "exception.yaml"));
        }

        Pregen.Output output = Shell.in(folder).run(command.toArray(String[]::new));

        assertThat(output.out()).as(output.err()).contains("\npass: ").doesNotContain("Applying 0 ");
        assertThat(output.out().contains("error: 0,"))
                .as(output.out())
                .isEqualTo(tried.fails().isEmpty());
        Map<String, Node> theirs = new TreeMap<>();
        for (Mapping controller : AutogenCases.CONTROLLERS) {
            theirs.put(controller.text("kind"), controller);
        }
        // An object that a ClusterPolicy fails on is printed empty.
        Pattern.compile("(?ms)^policy m applied to shop/\\w+/web:\n(.*?)^---")
                .matcher(output.out())
                .results()
                .map(printed -> Yaml.parse(printed.group(1)))
                .filter(object -> object.isSet("kind"))
                .forEach(object -> theirs.put(object.text("kind"), object));
        assertThat(AutogenCases.render(tried, folder).objects()).isEqualTo(theirs);
    }
}
