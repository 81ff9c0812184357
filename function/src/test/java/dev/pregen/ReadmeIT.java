package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.e2e.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the pregen commands of the README through the launcher, and compares the output that it shows. */
class ReadmeIT {
    private static List<String> blocks(String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(Pregen.ROOT.resolve("README.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theFirstCommandPrintsTheQuickstart() throws IOException {
        List<String> commands = blocks("sh").stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("./pregen"))
                .toList();
        assertThat(commands).isNotEmpty();
        String printed = commands.stream()
                .map(command -> Shell.in(Pregen.ROOT).ok("sh", "-c", command))
                .collect(Collectors.joining());
        assertThat(printed)
                .contains(
                        "kind: NetworkPolicy",
                        "kind: ResourceQuota",
                        "kind: ConfigMap",
                        "kind: RoleBinding",
                        "kind: ExternalSecret",
                        "pregen.dev/source: Secret");
    }

    @Test
    void theLauncherWorksFromAnyFolderAndBuildsOnlyOnce(@TempDir Path folder) {
        Shell shell = Shell.in(folder);
        String version = shell.ok("pregen", "--version");
        assertThat(shell.run("pregen", "--version")).isEqualTo(new Pregen.Output(0, version, ""));
    }
}
