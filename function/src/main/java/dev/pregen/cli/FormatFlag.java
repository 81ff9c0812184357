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

    void print(Report report, ProcessContext process) throws IOException {
        print(report, format == Format.JSON, process);
    }

    static void print(Report report, boolean json, ProcessContext process) throws IOException {

        process.print(
                json ? Json.pretty(report.json()) + "\n" : report.text(process.colour() ? Ansi.COLOUR : Ansi.PLAIN));
        process.out().flush();
    }
}
