package dev.pregen.cli;

import dev.pregen.host.init.Starter;
import dev.pregen.host.process.ProcessContext;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "init",
        description = {
            "Write a pregen.yaml and a first policy for this repository.",
            "It finds where Flux or Argo CD starts, overwrites nothing, and prints the next steps."
        })
final class InitCommand implements Subcommand {
    @CommandLine.Option(names = "--offline", description = "Fetch nothing, and set that option in pregen.yaml.")
    boolean offline;

    @Override
    public int run(ProcessContext process) throws IOException {
        process.print(Starter.write(process, offline));
        return Main.DONE;
    }
}
