package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Printable;
import dev.pregen.host.folder.Disk;
import dev.pregen.host.folder.FileChange;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.folder.ManifestStream;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Deletions;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "render",
        description =
                "Print the resources and what the policies generate from them, or keep a folder in step with that.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen render namespaces/ --policy policies/ --only-generated",
            "  pregen render namespaces/ --policy policies/ --context secrets/ --out generated/",
            "  pregen render --config pregen.yaml --out generated/ --check",
            "  helm template ./chart | pregen render - --policy policies/",
        })
final class RenderCommand implements Subcommand {
    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--check",
            order = 5,
            description = "Change nothing; list the files of --out that are out of date, and exit 1 if any is.")
    boolean check;

    @Mixin
    ExitCodeFlag exitCode = new ExitCodeFlag();

    @Override
    public Optional<String> misuse() {
        if (inputs.out == null && check) {
            return Optional.of("--check needs --out");
        }
        if (exitCode.detailed && !check) {
            return Optional.of("--detailed-exit-code needs --check");
        }
        for (Option option : Option.values()) {
            if (inputs.out == null && option.needsPreviousOutput() && inputs.options.has(option)) {
                return Optional.of(option.flag() + " needs --out");
            }
        }
        return inputs.misuse();
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        InputPaths request = inputs.request(process);
        FileRender.Result result = inputs.out == null || check
                ? FileRender.plan(request, process)
                : FileRender.write(request, process, Disk.REAL);
        Run run = result.run();
        process.tell(run.diagnostics());
        if (run.failed()) {
            return Main.FAILED;
        }
        if (inputs.out == null) {
            ManifestStream.write(run, result.entries(), process.out());
        }
        process.tell(Deletions.notices(run.plan(), !check, result.passedOver()));
        boolean outdated = check && !result.files().isEmpty();
        if (outdated) {
            for (FileChange file : result.files()) {
                process.print(file.verb() + " " + Printable.of(file.path()) + "\n");
            }
            process.out().flush();
            process.tell(List.of(Diagnostic.of(
                    OutputCode.OUT_OF_DATE,
                    Position.NONE,
                    inputs.out + " is out of date",
                    run.plan().count(Change.Action.DELETE) > 0
                            ? "if those deletions are meant, run the same command without --check and commit the result"
                            : "run the same command without --check, and commit the result")));
        }
        process.summarize(run.plan().summary() + (check ? " (nothing written)" : ""));
        return exitCode.of(outdated);
    }
}
