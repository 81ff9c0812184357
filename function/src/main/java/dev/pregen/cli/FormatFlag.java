package dev.pregen.cli;

import dev.pregen.host.input.ProcessContext;
import dev.pregen.report.Ansi;
import dev.pregen.report.Report;
import dev.pregen.yaml.Json;
import java.io.IOException;
import picocli.CommandLine;

/** The choice between a report for people and one for scripts. */
final class FormatFlag {
    enum Format {
        TEXT,
        JSON
    }

    @CommandLine.Option(names = "--format", paramLabel = "FORMAT", order = 20, description = "text (default) or json.")
    Format format = Format.TEXT;

    void print(Report report, ProcessContext machine) throws IOException {
        print(report, format == Format.JSON, machine);
    }

    static void print(Report report, boolean json, ProcessContext machine) throws IOException {
        boolean colour = machine.outIsTerminal()
                && machine.environment().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(machine.environment().get("TERM"));
        machine.print(json ? Json.pretty(report.json()) + "\n" : report.text(colour ? Ansi.COLOUR : Ansi.PLAIN));
        machine.out().flush();
    }
}
