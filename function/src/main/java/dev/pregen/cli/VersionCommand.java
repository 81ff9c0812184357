package dev.pregen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pregen.host.process.ProcessContext;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;

@Command(name = "version", description = "Show the version.")
final class VersionCommand implements Subcommand {
    @Override
    public int run(ProcessContext process) throws IOException {
        try (InputStream in = requireNonNull(VersionCommand.class.getResourceAsStream("version.txt"))) {
            process.print("pregen " + new String(in.readAllBytes(), UTF_8).strip() + "\n");
        }
        return Main.DONE;
    }
}
