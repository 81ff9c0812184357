package dev.pregen.cli;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.host.folder.FileChange;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Run;
import dev.pregen.report.Phrases;
import dev.pregen.report.diff.Diff;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "diff",
        description =
                "Show what a render would change in --out, or how it differs from a dump. Exit 1 if anything differs.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen diff namespaces/ --policy policies/ --out generated/",
            "  pregen diff --config pregen.yaml --out generated/ --format markdown",
            "  kubectl get -A -o yaml netpol,quota | pregen diff --config pregen.yaml --against -",
        })
final class DiffCommand implements Subcommand {
    enum Format {
        TEXT,
        JSON,
        MARKDOWN
    }

    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--against",
            paramLabel = "FILE",
            order = 5,
            description =
                    "Compare by meaning with the output of kubectl get -o yaml, or of another render; a file, a folder or -.")
    @Nullable
    String against;

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 6,
            description = "text (default), json, or markdown for a pull-request comment.")
    Format format = Format.TEXT;

    @Mixin
    ExitCodeFlag exitCode = new ExitCodeFlag();

    @Override
    public boolean printsJson() {
        return format == Format.JSON;
    }

    @Override
    public Optional<String> misuse() {
        if (against == null && inputs.out == null) {
            return Optional.of("give something to compare with: --out DIR or --against FILE");
        }
        boolean stdinTaken = "-".equals(inputs.config)
                || Stream.of(inputs.paths, inputs.policies, inputs.context).anyMatch(paths -> paths.contains("-"));
        return stdinTaken && "-".equals(against)
                ? Optional.of("stdin cannot be both an input and --against")
                : inputs.misuse();
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        InputPaths request = inputs.request(process);
        List<Resource> dump =
                against == null ? null : readDump(UserPath.given(process.folder(), against), request, process);
        FileRender.Result result = FileRender.plan(request, process);
        Run run = result.run();
        run.requireSuccess();
        Diff diff = dump == null ? Diff.of(run) : Diff.against(run, dump);
        process.tell(run.with(diff.remarks()).requireSuccess().diagnostics());
        if (dump == null && diff.isEmpty() && !result.files().isEmpty()) {
            process.tell(List.of(Diagnostic.of(
                    ReportCode.ONLY_FILES_CHANGE,
                    Position.NONE,
                    "no object changes, but a render would touch "
                            + Phrases.some(result.files().stream()
                                    .map(FileChange::path)
                                    .toList()),
                    "")));
        }
        if (format == Format.MARKDOWN) {
            process.print(diff.markdown());
        } else {
            FormatFlag.print(diff, format == Format.JSON, process);
        }
        return exitCode.of(!diff.isEmpty());
    }

    private static List<Resource> readDump(UserPath dump, InputPaths request, ProcessContext process) {
        for (UserPath input : request.resources()) {
            if (dump.isWithin(input)) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        Position.NONE,
                        dump.name() + " is within the input " + input.name()
                                + ", so its objects would count as written by hand",
                        "keep it outside the inputs");
            }
        }
        return InputFiles.resources(dump, process);
    }
}
