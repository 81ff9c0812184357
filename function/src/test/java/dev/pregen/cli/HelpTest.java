package dev.pregen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.e2e.Shell;
import dev.pregen.host.process.ProcessContext;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class HelpTest {
    private static String help(String... args) {
        return Shell.succeeded(Pregen.run(Pregen.ROOT, args));
    }

    @Test
    void helpAndVersionAreCommandsToo() {
        assertThat(help("help")).isEqualTo(help("--help"));
        assertThat(help("help", "render")).isEqualTo(help("render", "--help"));
        assertThat(help("version")).isEqualTo(help("--version"));
        Output unknown = Pregen.run(Pregen.ROOT, "help", "rendr");
        assertThat(unknown.err()).contains("did you mean \"render\"?");
        assertThat(unknown.exit()).isEqualTo(2);
    }

    @Test
    void everyExampleFitsOnOneLineOfEightyColumns() {
        List<CommandLine> commands =
                new ArrayList<>(Commands.commandLine().getSubcommands().values());
        commands.add(Commands.commandLine());
        for (CommandLine command : commands) {
            assertThat(command.getUsageMessage(CommandLine.Help.Ansi.OFF).lines())
                    .allMatch(line -> line.length() <= 80)
                    .containsAll(List.of(command.getCommandSpec().usageMessage().footer()));
        }
    }

    @Test
    void severitiesAreColouredOnlyOnATerminalThatWantsIt(@TempDir Path folder) {
        assertThat(messages(folder, "2", Map.of())).startsWith("\u001b[31merror:\u001b[0m there is no pregen.yaml");
        assertThat(messages(folder, "1", Map.of())).startsWith("error: ");
        assertThat(messages(folder, "2", Map.of("NO_COLOR", "1"))).startsWith("error: ");
    }

    private static String messages(Path folder, String terminals, Map<String, String> environment) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(err, true, UTF_8);
        Main.run(
                List.of("render"),
                new ProcessContext(InputStream.nullInputStream(), stream, stream, folder, environment, terminals));
        return err.toString(UTF_8);
    }
}
