package dev.pregen.cli;

import dev.pregen.host.process.ProcessContext;
import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footerHeading = "%nExample:%n",
        footer = "  source <(pregen completion)")
final class CompletionCommand implements Subcommand {
    @Override
    public int run(ProcessContext process) throws IOException {
        process.print(AutoComplete.bash("pregen", Commands.commandLine()));
        return Main.DONE;
    }
}
