package dev.pregen.host.folder;

import dev.pregen.check.Check;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.load.Loaded;
import dev.pregen.host.load.Loader;
import dev.pregen.host.load.OutputAppliers;
import dev.pregen.host.load.Request;
import dev.pregen.host.process.ExitHook;
import dev.pregen.host.process.Heap;
import dev.pregen.host.process.InputBytes;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.host.process.Progress;
import dev.pregen.input.Inputs;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputScan;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.require.Compliance;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs the pipeline on files: stateless, or against an output folder. */
public final class FileRender {
    private final Pipeline pipeline;
    private final List<Check> checks;
    private final ProcessContext process;

    /**
     * The run of one cluster.
     *
     * @param files the changes that the output folder needs, with paths as messages give them
     */
    public record Planned(Loaded loaded, Run run, List<FileChange> files) {
        public Request request() {
            return loaded.request();
        }
    }

    /** The checks are the command's, for a run without an output folder. */
    public FileRender(Pipeline pipeline, List<Check> checks, ProcessContext process) {
        this.pipeline = pipeline.within(Heap.BYTES);
        this.checks = checks;
        this.process = process;
    }

    /**
     * Works out what a render would do, and changes nothing.
     *
     * @throws Problem if an input or the previous output cannot be read
     */
    public List<Planned> plan(List<Request> requests) {
        return plan(Loader.load(requests, process), new ArrayList<>());
    }

    /** The same for one cluster that has been loaded. */
    public Planned plan(Loaded cluster) {
        return plan(List.of(cluster), new ArrayList<>()).get(0);
    }

    /** Brings the output folders of the requests up to date. If any run fails, none is touched. */
    public List<Planned> write(List<Request> requests, Disk disk) {
        List<UserPath> outs =
                requests.stream().map(request -> request.out().orElseThrow()).toList();
        while (true) {
            try (FolderLocks locks = new FolderLocks()) {
                List<Loaded> clusters;
                ExitHook cancelled = new ExitHook(locks::close);
                try (cancelled) {
                    locks.takeUsed(outs, process);
                    clusters = Loader.load(requests, process);
                }
                if (locks.takeUnused()) {
                    return writeLocked(clusters, disk);
                }
                if (clusters.stream().flatMap(loaded -> loaded.parts().stream()).anyMatch(Loaded.Part::isPipe)) {
                    throw new Problem(
                            OutputCode.CANNOT_WRITE,
                            Position.NONE,
                            "another run began the output while this one read a pipe, and may have had newer inputs",
                            "run this one again");
                }
            }
        }
    }

    private List<Planned> writeLocked(List<Loaded> clusters, Disk disk) {
        List<BiConsumer<Disk, Progress>> writes = new ArrayList<>();
        List<Planned> plans = plan(clusters, writes);
        if (plans.stream().noneMatch(planned -> planned.run().failed())) {
            try (Progress progress = new Progress(process)) {
                writes.forEach(write -> write.accept(disk, progress));
            }
        }
        return plans;
    }

    /** @param writes gains the step that writes each output folder */
    private List<Planned> plan(List<Loaded> clusters, List<BiConsumer<Disk, Progress>> writes) {
        try (Progress progress = new Progress(process)) {
            List<Planned> plans = clusters.stream()
                    .map(loaded -> loaded.request().out().isEmpty()
                            ? new Planned(loaded, run(loaded.inputs(), loaded.checksAnd(checks), progress), List.of())
                            : planFolder(loaded, writes, progress))
                    .toList();
            List<Compliance> fleet = new ArrayList<>();
            plans.forEach(planned -> fleet.addAll(planned.run().compliance()));
            return fleet.isEmpty()
                    ? plans
                    : plans.stream()
                            .map(planned ->
                                    new Planned(planned.loaded(), planned.run().among(fleet), planned.files()))
                            .toList();
        }
    }

    private Run run(Inputs inputs, List<Check> all, Progress progress) {
        return progress.timed("evaluating rules", () -> pipeline.run(inputs, all));
    }

    private Planned planFolder(Loaded loaded, List<BiConsumer<Disk, Progress>> writes, Progress progress) {
        UserPath out = loaded.request().out().orElseThrow();
        OutputFolder folder = OutputFolder.read(out, loaded.inputs().set(), progress);
        OutputScan scan = OutputScan.of(folder, loaded.inputs().set());
        Check listed = (result, log) -> {
            if (!result.isStoppedBy(log)) {
                OutputPlan plan = OutputPlan.of(scan, result.plan(), result.options());
                unlisted(out, plan).forEach(log::add);
                loaded.walk()
                        .flatMap(walk -> new OutputAppliers(loaded.request(), walk).ignoring(out, plan.files()))
                        .ifPresent(log::add);
            }
        };
        Run run = run(loaded.inputs().with(scan.previous()), loaded.checksAnd(List.of(listed)), progress);
        List<FileChange> changes = run.failed()
                ? List.of()
                : folder.changesFor(
                        OutputPlan.of(scan, run.plan(), loaded.inputs().options()));
        writes.add((disk, writing) -> new FolderWriter(out.path(), folder, disk).apply(changes, writing));
        return new Planned(
                loaded,
                run,
                changes.stream()
                        .map(change -> new FileChange(folder.nameOf(change.path()), change.existed(), change.content()))
                        .toList());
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
        if (above == null) {
            return plan.unlisted();
        }
        String name =
                Path.of(out.name()).resolve(folder.relativize(top)).normalize().toString();
        return plan.unlisted(above, (name.isEmpty() ? "." : name) + "/", top.relativize(folder) + "/");
    }

    private static @Nullable Node kustomizationIn(Path folder) {
        for (String name : FileNames.KUSTOMIZATION) {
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
