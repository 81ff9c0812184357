package dev.pregen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.config.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;

/** docs/commands.md is made from the declarations of the commands and options. */
class CommandReferenceTest {
    @Test
    void theReferenceIsCurrent() throws IOException {
        Path page = Pregen.ROOT.resolve("docs/commands.md");
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(page, reference());
        }
        assertThat(page)
                .as("run mvn test -Dtest=CommandReferenceTest -Dregenerate")
                .hasContent(reference());
    }

    private static String reference() {
        CommandLine pregen = Commands.commandLine();
        StringBuilder page = new StringBuilder("""
                # Commands

                <!-- Generated: mvn test -Dtest=CommandReferenceTest -Dregenerate -->

                Exit codes: 0 done; 1 bad input or policy, or a difference found; 2 bad usage. With `--detailed-exit-code` a
                difference is 3. Only the result goes to stdout. With `--format json` a failure prints
                `{"failed": true, "errors": [...]}` there.

                """).append(block(pregen.getUsageMessage(Ansi.OFF)));
        for (String name : pregen.getSubcommands().keySet()) {
            // Each of these is listed once, under Options.
            CommandLine command = pregen.getSubcommands().get(name);
            List<String> flags = Stream.of(Option.values()).map(Option::flag).toList();
            boolean takesOptions =
                    command.getCommandSpec().optionsMap().keySet().containsAll(flags);
            if (takesOptions) {
                flags.forEach(flag ->
                        command.getCommandSpec().remove(command.getCommandSpec().findOption(flag)));
            }
            page.append("\n## ").append(name).append("\n\n").append(block(command.getUsageMessage(Ansi.OFF)));
            page.append(takesOptions ? "\nIt also takes the [options](#options).\n" : "");
        }
        page.append("""

                ## Options

                Each is a flag, and under its key a PolicySet option, a ConfigMap key and an Argo CD parameter. Every switch has
                an opposite, such as `--no-strict`. A list may be repeated, or written as a YAML list; its values add up.

                | Flag | Key | Meaning |
                |---|---|---|
                """);
        for (Option option : Option.values()) {
            page.append("| `%s` | `%s` | %s |\n".formatted(option.flag(), option.key(), OptionFlags.describe(option)));
        }
        return page.toString();
    }

    private static String block(String usage) {
        return "```text\n" + usage + "```\n";
    }
}
