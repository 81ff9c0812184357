package dev.pregen.cel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BothDialectsTest {
    private static final Path EXAMPLE = Pregen.ROOT.resolve("kptfile-examples/both-dialects");
    private static final List<String> RENDER =
            List.of("render", "namespaces.yaml", "--context", "ca-bundle.yaml", "--policy");

    private static String render(String... rest) {
        Pregen.Output output = Pregen.run(
                EXAMPLE, Stream.concat(RENDER.stream(), Stream.of(rest)).toArray(String[]::new));
        assertThat(output.exit()).as(output.err()).isZero();
        return output.out();
    }

    private static String withoutRule(String yaml) {
        return yaml.replaceAll("pregen.dev/rule: .*", "");
    }

    @Test
    void bothGiveTheExpectedResources() throws IOException {
        String expected = Files.readString(EXAMPLE.resolve("expected.yaml"));
        assertThat(render("generating-policy.yaml", "--only-generated")).isEqualTo(expected);
        assertThat(withoutRule(render("cluster-policy.yaml", "--only-generated")))
                .isEqualTo(withoutRule(expected));
    }

    @ParameterizedTest
    @CsvSource({"cluster-policy.yaml, generating-policy.yaml", "generating-policy.yaml, cluster-policy.yaml"})
    void oneAdoptsTheFilesOfTheOther(String before, String after, @TempDir Path folder) throws IOException {
        render(before, "--out", folder.resolve("moved").toString());
        render(after, "--out", folder.resolve("moved").toString());
        render(after, "--out", folder.resolve("fresh").toString());
        for (String namespace : List.of("shop", "search")) {
            assertThat(Folders.read(folder.resolve("moved").resolve(namespace)))
                    .hasSize(2)
                    .isEqualTo(Folders.read(folder.resolve("fresh").resolve(namespace)));
        }
    }

    @Test
    void onlyARunWithACelPolicyLoadsCel() throws IOException, InterruptedException {
        assertThat(loadedClasses("cluster-policy.yaml"))
                .contains("dev.pregen.classic.")
                .doesNotContain("dev.cel.", "dev.pregen.cel.");
        assertThat(loadedClasses("generating-policy.yaml")).contains("dev.cel.");
    }

    private static String loadedClasses(String policy) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-verbose:class",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.pregen.cli.Main"));
        command.addAll(RENDER);
        command.add(policy);
        Process java = new ProcessBuilder(command)
                .directory(EXAMPLE.toFile())
                .redirectErrorStream(true)
                .start();
        String log = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).isZero();
        // The rest of a line is the path of a jar.
        return log.replaceAll(" source: .*", "");
    }
}
