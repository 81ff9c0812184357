package dev.pregen.host.folder;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.Progress;
import dev.pregen.host.input.UserPath;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputScan;
import dev.pregen.pipeline.Inputs;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs the pipeline on files: stateless, or against an output folder. */
public final class FileRender {
    private static final String EVALUATING = "evaluating rules";

    /**
     * A run from files.
     *
     * @param entries the input resources with their text
     * @param passedOver the input files in which no manifest was found
     * @param files the changes that the output folder needs, with paths as messages give them
     */
    public record Result(
            Run run, List<ManifestReader.Entry> entries, List<FileChange> files, List<String> passedOver) {}

    private FileRender() {}

    /**
     * Works out what a render would do, and changes nothing.
     *
     * @throws Problem if an input or the previous output cannot be read
     */
    public static Result plan(InputPaths request, ProcessContext process) {
        return render(request, InputFiles.load(request, process), process, Pipeline::run, Optional.empty());
    }

    /** As {@link #plan}, and the run keeps what each rule made of each trigger. */
    public static Result planInDetail(InputPaths request, ProcessContext process) {
        return render(
                request,
                InputFiles.load(request, process),
                process,
                inputs -> Pipeline.runInDetail(inputs, Mapping.empty()),
                Optional.empty());
    }

    /** Brings the request's output folder up to date, unless the run fails. */
    public static Result write(InputPaths request, ProcessContext process, Disk disk) {
        InputFiles.Loaded loaded = InputFiles.load(request, process);
        FolderLock lock = FolderLock.acquire(request.out().orElseThrow(), process);
        try (lock) {
            return render(request, loaded, process, Pipeline::run, Optional.of(disk));
        }
    }

    private static Result render(
            InputPaths request,
            InputFiles.Loaded loaded,
            ProcessContext process,
            Function<Inputs, Run> pipeline,
            Optional<Disk> disk) {
        try (Progress progress = new Progress(process)) {
            if (request.out().isEmpty()) {
                Run run = progress.timed(EVALUATING, () -> pipeline.apply(loaded.inputs()));
                return new Result(run.with(loaded.warnings()), loaded.entries(), List.of(), loaded.passedOver());
            }
            UserPath out = request.out().get();
            OutputFolder folder = new OutputFolder(out, request.set(), progress);
            OutputScan scan = OutputScan.of(folder, request.set());
            Run run = progress.timed(
                            EVALUATING, () -> pipeline.apply(loaded.inputs().with(scan.previous())))
                    .with(loaded.warnings());
            if (run.failed()) {
                return new Result(run, loaded.entries(), List.of(), loaded.passedOver());
            }
            OutputPlan plan = OutputPlan.of(scan, run.plan(), request.options());
            run = run.with(unlisted(out, plan));
            List<FileChange> changes = folder.changesFor(plan);
            if (disk.isPresent() && !run.failed()) {
                new FolderWriter(out.path(), folder, disk.get()).apply(changes, progress);
            }
            List<FileChange> named = changes.stream()
                    .map(change -> new FileChange(folder.nameOf(change.path()), change.existed(), change.content()))
                    .toList();
            return new Result(run, loaded.entries(), named, loaded.passedOver());
        }
    }

    /** Checks the kustomizations in the output folder, and the nearest one above it within the repository. */
    private static List<Diagnostic> unlisted(UserPath out, OutputPlan plan) {
        Path folder = out.path().toAbsolutePath().normalize();
        Path top = folder;
        Node above = null;
        while (above == null && top.getParent() != null && !Files.exists(top.resolve(".git"))) {
            top = top.getParent();
            above = kustomizationIn(top);
        }
        return above == null ? plan.unlisted() : plan.unlisted(above, top.relativize(folder) + "/");
    }

    private static @Nullable Node kustomizationIn(Path folder) {
        for (String name : Kustomizations.FILE_NAMES) {
            if (Files.isRegularFile(folder.resolve(name)) && Files.isReadable(folder.resolve(name))) {
                try {
                    return Yaml.parse(Source.decode(name, InputBytes.file(folder.resolve(name), name))
                            .text());
                } catch (YamlException unreadable) {
                    // kustomize fails on it too, so it hides nothing.
                    return null;
                }
            }
        }
        return null;
    }
}
