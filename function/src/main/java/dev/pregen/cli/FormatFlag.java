package dev.pregen.cli;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Printable;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.report.Ansi;
import dev.pregen.report.Report;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Sequence;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** The choice between a report for people and one for scripts. */
final class FormatFlag {
    enum Format {
        TEXT,
        JSON
    }

    @CommandLine.Option(names = "--format", paramLabel = "FORMAT", order = 20, description = "text (default) or json.")
    Format format = Format.TEXT;

    boolean isJson() {
        return format == Format.JSON;
    }

    void print(Report report, ProcessContext process) throws IOException {
        print(report, isJson(), process);
    }

    /** What a script gets in place of a report. */
    static void printFailure(List<Diagnostic> diagnostics, ProcessContext process) throws IOException {
        List<Mapping> errors = diagnostics.stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::json)
                .toList();
        process.print(printable(Mapping.of("failed", Bool.TRUE).with("errors", Sequence.of(errors))));
        process.out().flush();
    }

    /** Invisible characters can stand only inside strings, where their escapes mean the same to a parser. */
    private static String printable(Node json) {
        return Json.pretty(json).lines().map(line -> Printable.of(line) + "\n").collect(Collectors.joining());
    }

    static void print(Report report, boolean json, ProcessContext process) throws IOException {

        process.print(json ? printable(report.json()) : report.text(process.colour() ? Ansi.COLOUR : Ansi.PLAIN));
        process.out().flush();
    }
}
