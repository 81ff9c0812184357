package dev.pregen.cli;

import dev.pregen.check.Check;
import dev.pregen.check.IdleOptions;
import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Printable;
import dev.pregen.host.folder.Disk;
import dev.pregen.host.folder.FileChange;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.folder.ManifestStream;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.Deletions;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "render",
        description = {
            "Run the policies, and write or print what they generate.",
            "With no PATH it takes everything from pregen.yaml. With no output folder it prints the resources and then the generated objects."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen render",
            "  pregen render --check --cluster staging",
            "  pregen render namespaces/ -p policies/ -o generated/",
            "  pregen render namespaces/ -p policies/ --only-generated",
            "  helm template ./chart | pregen render - -p policies/"
        })
final class RenderCommand implements Subcommand {
    @Mixin
    InputFlags inputs = new InputFlags();

    @CommandLine.Option(
            names = "--check",
            order = 5,
            description = "Change nothing; list the output files that are out of date, and exit 1 if any is.")
    boolean check;

    @Mixin
    ExitCodeFlag exitCode = new ExitCodeFlag();

    @Override
    public Optional<String> misuse() {
        if (inputs.out == null && !inputs.mayHaveConfig() && withoutOut().isPresent()) {
            return withoutOut();
        }
        return exitCode.detailed && !check ? Optional.of("--detailed-exit-code needs --check") : inputs.misuse();
    }

    /** What is wrong with the flags if there is no output folder. */
    private Optional<String> withoutOut() {
        if (check) {
            return Optional.of("--check needs --out");
        }
        for (Option option : Option.values()) {
            if (option.needsPreviousOutput() && inputs.options.has(option)) {
                return Optional.of(option.flag() + " needs --out");
            }
        }
        return Optional.empty();
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        List<Request> requests = inputs.requests(process, false);
        boolean printing = requests.get(0).out().isEmpty();
        if (printing && withoutOut().isPresent()) {
            throw InputFlags.badUsage(withoutOut().get() + ", or out in the PolicySet", "render");
        }
        List<Check> checks = inputs.out == null ? List.of(new IdleOptions("without an output folder")) : List.of();
        FileRender render = new FileRender(Pipeline.plain(), checks, process);
        List<FileRender.Planned> results =
                printing || check ? render.plan(requests) : render.write(requests, Disk.REAL);
        process.tell(ClusterLog.requireSuccess(results));
        if (printing) {
            ManifestStream.write(
                    results.get(0).run().result(),
                    results.get(0).loaded().resources().stream()
                            .flatMap(part -> part.manifests().entries().stream())
                            .toList(),
                    process.out());
        }
        ClusterLog deletions = new ClusterLog(results.size());
        for (FileRender.Planned result : results) {
            deletions.add(
                    result.request().cluster(), Deletions.notices(result.run().plan(), !check));
        }
        process.tell(deletions.list());
        boolean outdated = false;
        for (FileRender.Planned result : results) {
            if (check && !result.files().isEmpty()) {
                outdated = true;
                reportOutdated(result, process);
            }
        }
        for (FileRender.Planned result : results) {
            String cluster = result.request().cluster();
            process.summarize((cluster.isEmpty() ? "" : cluster + ": ")
                    + (check
                            ? result.run().plan().preview()
                            : result.run().plan().summary()));
        }
        return exitCode.of(outdated);
    }

    private static void reportOutdated(FileRender.Planned result, ProcessContext process) throws IOException {
        for (FileChange file : result.files()) {
            process.print(file.verb() + " " + Printable.of(file.path()) + "\n");
        }
        process.out().flush();
        process.tell(List.of(Diagnostic.of(
                OutputCode.OUT_OF_DATE,
                Position.NONE,
                result.request().out().orElseThrow().name() + " is out of date",
                result.run().plan().count(Change.Action.DELETE) > 0
                                || result.run().plan().changes().stream().anyMatch(Change::isMissing)
                        ? "if those deletions are meant, run the same command without --check and commit the result"
                        : "run the same command without --check, and commit the result")));
    }
}
