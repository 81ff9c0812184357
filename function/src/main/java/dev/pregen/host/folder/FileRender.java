package dev.pregen.host.folder;

import dev.pregen.config.Option;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.Progress;
import dev.pregen.host.input.UserPath;
import dev.pregen.output.FileChange;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.OutputPlan;
import dev.pregen.pipeline.Inputs;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RuleResult;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the pipeline on files: stateless, or against an output folder. */
public final class FileRender {
    /**
     * A run from files.
     *
     * @param entries the input resources with their text
     * @param files the changes that the output folder needs, with paths as messages give them
     */
    public record Result(Run run, List<ManifestReader.Entry> entries, List<FileChange> files) {}

    private FileRender() {}

    /**
     * Works out what a render would do, and changes nothing.
     *
     * @throws Problem if an input or the previous output cannot be read
     */
    public static Result plan(InputPaths request, ProcessContext machine, Consumer<RuleResult> observer) {
        return render(request, InputFiles.load(request, machine), machine, observer, Optional.empty());
    }

    /** Brings the request's output folder up to date, unless the run fails. */
    public static Result write(InputPaths request, ProcessContext machine, Disk disk) {
        InputFiles.Loaded loaded = InputFiles.load(request, machine);
        FolderLock lock = FolderLock.acquire(request.out().orElseThrow(), machine);
        try (lock) {
            return render(request, loaded, machine, verdict -> {}, Optional.of(disk));
        }
    }

    private static Result render(
            InputPaths request,
            InputFiles.Loaded loaded,
            ProcessContext machine,
            Consumer<RuleResult> observer,
            Optional<Disk> disk) {
        try (Progress progress = new Progress(machine)) {
            FolderScan scan = request.out().isEmpty()
                    ? null
                    : new FolderScan(request.out().get(), request.set(), progress);
            Inputs inputs = scan == null ? loaded.inputs() : loaded.inputs().with(scan.previous);
            Run run = Pipeline.run(inputs, verdict -> {
                        progress.step("evaluating rules");
                        observer.accept(verdict);
                    })
                    .with(loaded.warnings());
            if (scan == null || run.failed()) {
                return new Result(run, loaded.entries(), List.of());
            }
            UserPath out = request.out().get();
            OutputPlan plan = new OutputPlan(scan, run.plan(), request.options().isOn(Option.KUSTOMIZATION));
            run = run.with(leftOut(out, scan, plan));
            if (disk.isPresent()) {
                new FolderWriter(out.path(), scan, disk.get()).apply(plan.changes, progress);
            }
            List<FileChange> named = plan.changes.stream()
                    .map(change -> new FileChange(scan.nameOf(change.path()), change.existed(), change.content()))
                    .toList();
            return new Result(run, loaded.entries(), named);
        }
    }

    /** Looks in the output folder, and in the folders above it up to the top of the repository. */
    private static List<Diagnostic> leftOut(UserPath out, FolderScan scan, OutputPlan plan) {
        Path folder = out.path().toAbsolutePath().normalize();
        Path top = folder;
        Node above = null;
        while (above == null && top.getParent() != null && !Files.exists(top.resolve(".git"))) {
            top = top.getParent();
            above = kustomizationIn(top);
        }
        String prefix = above == null ? "" : top.relativize(folder) + "/";
        Map<String, Node> kustomizations = new HashMap<>();
        plan.kustomizations.forEach((path, kustomization) -> kustomizations.put(prefix + path, kustomization));
        if (above != null) {
            kustomizations.put("", above);
        }
        boolean listed = Kustomizations.isOurs(plan.kustomizations.getOrDefault("", Null.NULL));
        List<String> files = Stream.concat(plan.files.stream(), listed ? scan.handWritten.stream() : Stream.empty())
                .map(path -> prefix + path)
                .toList();
        return Kustomizations.leftOut(
                kustomizations,
                files,
                path -> scan.nameOf(
                        path.startsWith(prefix)
                                ? path.substring(prefix.length())
                                : "../".repeat(Path.of(prefix).getNameCount())));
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
