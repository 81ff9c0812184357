package dev.pregen.cli;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.host.folder.FileChange;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Deletions;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.report.Phrases;
import dev.pregen.report.diff.BaseComparison;
import dev.pregen.report.diff.ClusterDiffs;
import dev.pregen.report.diff.Diff;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "diff",
        description = {
            "Show what a render would change. Exit 1 if anything would.",
            "It can also compare with a Git ref, or with the objects of a cluster."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  pregen diff",
            "  pregen diff --base origin/main --format markdown",
            "  pregen diff namespaces/ -p policies/ -o generated/",
            "  kubectl get -A -o yaml netpol,quota | pregen diff --against -"
        })
final class DiffCommand implements Subcommand {
    private static final String NOTHING_TO_COMPARE = "give something to compare with: --out DIR or --against FILE";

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
            names = "--base",
            paramLabel = "REF",
            order = 6,
            description = "Compare with the output as it is committed at a Git branch, tag or commit.")
    @Nullable
    String base;

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 7,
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
        if (against == null && inputs.out == null && !inputs.mayHaveConfig()) {
            return Optional.of(NOTHING_TO_COMPARE);
        }
        if (against != null && base != null) {
            return Optional.of("give one of --against and --base");
        }
        return inputs.misuse(against);
    }

    @Override
    public int run(ProcessContext process) throws IOException {
        inputs.options = inputs.options.overriddenBy(Options.PREVIEW);
        List<Request> requests = inputs.requests(process, against != null);
        if (against == null && requests.get(0).out().isEmpty()) {
            throw InputFlags.badUsage(NOTHING_TO_COMPARE, "diff");
        }
        List<Resource> dump = against == null ? null : InputFlags.dump(against, requests.get(0), process);
        List<FileRender.Planned> results = new FileRender(Pipeline.plain(), List.of(), process).plan(requests);
        ClusterLog.requireSuccess(results);
        Optional<UserPath> config =
                inputs.out == null && base != null ? Optional.of(inputs.configPath(process)) : Optional.empty();
        BaseOutputs earlier = base == null ? null : new BaseOutputs(base, config, process);
        ClusterLog log = new ClusterLog(results.size());
        Map<String, Diff> diffs = new LinkedHashMap<>();
        for (FileRender.Planned result : results) {
            Diff diff = earlier != null
                    ? BaseComparison.of(result.run().result(), earlier.of(result.request()))
                    : dump != null
                            ? Diff.against(result.run().result(), dump)
                            : Diff.of(result.run().result());
            String cluster = result.request().cluster();
            log.add(cluster, result.run().diagnosticsWith(diff.remarks()));
            if (dump == null
                    && base == null
                    && diff.isEmpty()
                    && !result.files().isEmpty()) {
                log.add(cluster, List.of(onlyFilesChange(result)));
            }
            if (earlier != null) {
                log.add(cluster, tooMany(diff, result.request()));
            }
            diffs.put(cluster, diff);
        }
        if (earlier != null && !inputs.options.has(Option.CLUSTER)) {
            String set = requests.get(0).config().name();
            earlier.removed(requests).forEach((name, objects) -> {
                Diff removal = BaseComparison.removal(set, objects);
                log.add(name, tooMany(removal, requests.get(0)));
                diffs.put(name, removal);
            });
        }
        // People still get the comparison that a late error is about. A script gets one document, with the errors.
        if (format == Format.JSON) {
            log.requireSuccess();
        }
        ClusterDiffs all = new ClusterDiffs(diffs);
        if (format == Format.MARKDOWN) {
            process.print(all.markdown());
        } else {
            FormatFlag.print(all, format == Format.JSON, process);
        }
        process.out().flush();
        log.requireSuccess();
        log.noteUnused(results);
        process.tell(log.list());
        return exitCode.of(!all.isEmpty());
    }

    private static List<Diagnostic> tooMany(Diff diff, Request request) {
        return Deletions.tooMany(diff.deletions(), request.options()).stream().toList();
    }

    private static Diagnostic onlyFilesChange(FileRender.Planned result) {
        return Diagnostic.of(
                ReportCode.ONLY_FILES_CHANGE,
                Position.NONE,
                "no object changes, but a render would touch "
                        + Phrases.some(
                                result.files().stream().map(FileChange::path).toList()),
                "");
    }
}
