package dev.pregen.cli;

import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "help", description = "Show the commands, or the flags of one.")
final class HelpCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "The command to describe.")
    String command = "";

    @Override
    public int run(ProcessContext process) throws IOException {
        CommandLine all = Commands.commandLine();
        CommandLine line = command.isEmpty() ? all : all.getSubcommands().get(command);
        if (line == null) {
            throw new Problem(
                    HostCode.BAD_USAGE,
                    Position.NONE,
                    "there is no command " + Node.of(command),
                    Spelling.hint(command, all.getSubcommands().keySet()));
        }
        Commands.printHelp(line, process);
        return Main.DONE;
    }
}
