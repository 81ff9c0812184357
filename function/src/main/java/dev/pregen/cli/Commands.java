package dev.pregen.cli;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.host.process.LogFormat;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line as picocli knows it: help, version, and usage errors. */
@Command(
        name = "pregen",
        description = {
            "Turns Kyverno generate policies into plain manifests, with no cluster.",
            "With no arguments it is a KRM function, for kpt and kustomize."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen init              # write pregen.yaml and a first policy",
            "  pregen render            # write what the policies generate",
            "  pregen render --check    # in CI: fail if that is out of date",
            "  pregen help render",
        },
        synopsisSubcommandLabel = "[COMMAND]",
        subcommands = {
            InitCommand.class,
            RenderCommand.class,
            TreeCommand.class,
            ExplainCommand.class,
            DiffCommand.class,
            AuditCommand.class,
            RbacCommand.class,
            TestCommand.class,
            ConvertCommand.class,
            ArgocdCommand.class,
            JpCommand.class,
            CompletionCommand.class,
            VersionCommand.class,
            HelpCommand.class
        })
final class Commands {
    /** What users type from other tools. */
    private static final Map<String, String> HABITS = Map.of(
            "check",
            "render --check",
            "--dry-run",
            "render --check",
            "generate",
            "render",
            "build",
            "render",
            "plan",
            "diff");

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    /** Main has read it already. Here it is checked, and shown in the help. */
    @CommandLine.Option(
            names = LogFormat.FLAG,
            paramLabel = "FORMAT",
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE - 1,
            description = "The form of the messages on stderr: text (default), github or json.")
    LogFormat logFormat = LogFormat.TEXT;

    static CommandLine commandLine() {
        CommandLine line = new CommandLine(new Commands());
        for (CommandLine command : line.getSubcommands().values()) {
            command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
            for (CommandSpec mixin : command.getCommandSpec().mixins().values()) {
                if (mixin.userObject() instanceof InputFlags flags) {
                    OptionFlags.declare(command.getCommandSpec(), flags);
                }
            }
        }
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(80)
                .setUsageHelpLongOptionsMaxWidth(22);
    }

    static int run(List<String> args, ProcessContext process) throws IOException {
        ParseResult parsed;
        try {
            parsed = commandLine().parseArgs(args.toArray(String[]::new));
        } catch (ParameterException misuse) {
            List<String> near = misuse instanceof UnmatchedArgumentException unmatched ? nearest(unmatched) : List.of();
            List<Diagnostic> told =
                    List.of(badUsage(String.valueOf(misuse.getMessage()), near, misuse.getCommandLine()));
            // The arguments could not be parsed, so no command knows its format.
            boolean json = args.contains("--format=json")
                    || Collections.indexOfSubList(args, List.of("--format", "json")) >= 0;
            return fail(told, json, Main.BAD_USAGE, process);
        }
        ParseResult last = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        CommandLine line = last.commandSpec().commandLine();
        if (parsed.isVersionHelpRequested()) {
            return new VersionCommand().run(process);
        } else if (!parsed.isUsageHelpRequested()
                && !last.isUsageHelpRequested()
                && line.getCommand() instanceof Subcommand command) {
            return run(command, line, process);
        } else {

            printHelp(line, process);
        }
        return Main.DONE;
    }

    static void printHelp(CommandLine line, ProcessContext process) throws IOException {
        process.print(line.getUsageMessage(process.colour() ? Ansi.ON : Ansi.OFF));
    }

    private static List<String> nearest(UnmatchedArgumentException unmatched) {
        CommandSpec command = unmatched.getCommandLine().getCommandSpec();
        List<String> known = Stream.concat(
                        command.optionsMap().keySet().stream(), command.subcommands().keySet().stream())
                .toList();
        return unmatched.getUnmatched().stream()
                .map(word -> word.split("=", 2)[0])
                .flatMap(word -> Spelling.nearest(word, known).or(() -> Optional.ofNullable(HABITS.get(word))).stream())
                .limit(1)
                .toList();
    }

    private static int run(Subcommand command, CommandLine line, ProcessContext process) throws IOException {
        Optional<String> misuse = command.misuse();
        if (misuse.isPresent()) {
            return fail(
                    explained(List.of(badUsage(misuse.get(), List.of(), line)), line, process),
                    command.printsJson(),
                    Main.BAD_USAGE,
                    process);
        }
        try {
            return command.run(process);
        } catch (Problem problem) {
            return fail(
                    explained(problem.diagnostics(), line, process),
                    command.printsJson(),
                    Main.exitCodeOf(problem),
                    process);
        } catch (YamlException unreadable) {
            return fail(List.of(Diagnostic.of(unreadable)), command.printsJson(), Main.FAILED, process);
        }
    }

    private static List<Diagnostic> explained(List<Diagnostic> failure, CommandLine line, ProcessContext process) {
        for (CommandSpec mixin : line.getCommandSpec().mixins().values()) {
            if (mixin.userObject() instanceof InputFlags flags) {
                return flags.explaining(failure, process);
            }
        }
        return failure;
    }

    private static int fail(List<Diagnostic> diagnostics, boolean json, int exitCode, ProcessContext process)
            throws IOException {
        if (json) {
            FormatFlag.printFailure(diagnostics, process);
        }
        process.tell(diagnostics);
        return exitCode;
    }

    private static Diagnostic badUsage(String message, List<String> near, CommandLine line) {
        return Diagnostic.of(
                HostCode.BAD_USAGE,
                Position.NONE,
                message,
                (near.isEmpty() ? "" : "did you mean " + near.get(0) + "? Or ") + "see "
                        + line.getCommandSpec().qualifiedName() + " --help");
    }
}
