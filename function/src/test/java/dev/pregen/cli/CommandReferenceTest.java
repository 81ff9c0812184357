package dev.pregen.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.config.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** docs/commands.md is made from the declarations of the commands and options. */
class CommandReferenceTest {
    private static final List<String> OPTIONS =
            Stream.of(Option.values()).map(Option::flag).toList();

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
        List<CommandSpec> commands = pregen.getSubcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .toList();
        List<CommandSpec> runners =
                commands.stream().filter(CommandReferenceTest::takesOptions).toList();
        List<String> everywhere = sharedBy(commands);
        List<String> shared = sharedBy(runners);
        StringBuilder page = new StringBuilder("""
                # Commands

                <!-- Generated: mvn test -Dtest=CommandReferenceTest -Dregenerate -->

                With no arguments pregen is a KRM function, for kpt and kustomize. `pregen help COMMAND` shows examples.

                Exit codes: 0 done; 1 bad input or policy, or a difference found; 2 bad usage. Only the result goes to stdout.
                With `--format json` a failure prints `{"failed": true, "errors": [...]}` there.

                Every command takes:

                """);
        everywhere.forEach(page::append);
        page.append("\n## Inputs\n\nThe commands %s take these, and the [options](#options):\n\n"
                .formatted(runners.stream()
                        .map(runner -> "`" + runner.name() + "`")
                        .collect(joining(", "))));
        shared.stream().filter(item -> !everywhere.contains(item)).forEach(page::append);
        for (CommandSpec command : commands) {
            String description = String.join(" ", command.usageMessage().description());
            List<String> own = new ArrayList<>(items(command));
            own.removeAll(takesOptions(command) ? shared : everywhere);
            page.append("\n## %s\n\n%s\n".formatted(command.name(), description));
            page.append(own.isEmpty() ? "" : "\n" + String.join("", own));
        }
        page.append("""

                ## Options

                Each is a flag, and under its key a PolicySet option, a ConfigMap key and an Argo CD parameter. Every switch has
                an opposite, such as `--no-strict`. A list may be repeated, or written as a YAML list; its values add up.

                """);
        for (Option option : Option.values()) {
            page.append("- `%s`, `%s`: %s\n".formatted(option.flag(), option.key(), OptionFlags.describe(option)));
        }
        return page.toString();
    }

    private static boolean takesOptions(CommandSpec command) {
        return command.optionsMap().keySet().containsAll(OPTIONS);
    }

    private static List<String> sharedBy(List<CommandSpec> commands) {
        List<String> shared = new ArrayList<>(items(commands.get(0)));
        commands.forEach(command -> shared.retainAll(items(command)));
        return shared;
    }

    /** A list item for each argument and flag, except for those that stand under Options. */
    private static List<String> items(CommandSpec command) {
        List<String> items = new ArrayList<>();
        for (PositionalParamSpec argument : command.positionalParameters()) {
            items.add(item(argument.paramLabel() + (argument.isMultiValue() ? "..." : ""), argument));
        }
        for (OptionSpec flag : command.options()) {
            if (!flag.hidden() && !(takesOptions(command) && OPTIONS.contains(flag.longestName()))) {
                String names = String.join(", ", flag.names());
                String form = flag.negatable() ? names.replace("--", "--[no-]") : names;
                items.add(item(flag.typeInfo().isBoolean() ? form : form + "=" + flag.paramLabel(), flag));
            }
        }
        return items;
    }

    private static String item(String form, ArgSpec argument) {
        return "- `%s`: %s\n".formatted(form, String.join(" ", argument.description()));
    }
}
