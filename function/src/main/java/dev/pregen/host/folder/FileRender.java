package dev.pregen.host.folder;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.build.ClusterInputs;
import dev.pregen.host.build.InputLoader;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.InputFiles;
import dev.pregen.host.input.InputPaths;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.ProcessContext;
import dev.pregen.host.input.Progress;
import dev.pregen.host.input.UserPath;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.OutputPlan;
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
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Runs the pipeline on files: stateless, or against an output folder. */
public final class FileRender {
    private static final String EVALUATING = "evaluating rules";

    /**
     * A run from files.
     *
     * @param entries the input resources with their text
     * @param files the changes that the output folder needs, with paths as messages give them
     */
    public record Result(InputPaths request, Run run, List<ManifestReader.Entry> entries, List<FileChange> files) {
        public Result with(Run other) {
            return new Result(request, other, entries, files);
        }
    }

    /** A result, and what it takes to write it. */
    private record Planned(Result result, @Nullable OutputFolder folder, List<FileChange> changes) {}

    private FileRender() {}

    /**
     * Works out what a render would do, and changes nothing.
     *
     * @throws Problem if an input or the previous output cannot be read
     */
    public static Result plan(InputPaths request, ProcessContext process) {
        return planAll(List.of(request), process).get(0);
    }

    /** As {@link #plan}, and the run keeps what each rule made of each trigger. */
    public static Result planInDetail(InputPaths request, ProcessContext process) {
        return results(plan(InputLoader.load(List.of(request), process), true, process))
                .get(0);
    }

    /** As {@link #plan}, for each of several clusters. */
    public static List<Result> planAll(List<InputPaths> requests, ProcessContext process) {
        return results(plan(InputLoader.load(requests, process), false, process));
    }

    /** Brings the output folders of the requests up to date. If any run fails, none is touched. */
    public static List<Result> writeAll(List<InputPaths> requests, ProcessContext process, Disk disk) {
        List<ClusterInputs> clusters = InputLoader.load(requests, process);
        // Every run takes its locks in one order, so that two cannot wait for each other.
        SortedMap<Path, UserPath> outs = new TreeMap<>();
        for (InputPaths request : requests) {
            outs.put(request.out().orElseThrow().real(), request.out().orElseThrow());
        }
        return writeLocked(outs.values().iterator(), clusters, process, disk);
    }

    private static List<Result> writeLocked(
            Iterator<UserPath> unlocked, List<ClusterInputs> clusters, ProcessContext process, Disk disk) {
        if (unlocked.hasNext()) {
            FolderLock lock = FolderLock.acquire(unlocked.next(), process);
            try (lock) {
                return writeLocked(unlocked, clusters, process, disk);
            }
        }
        List<Planned> plans = plan(clusters, false, process);
        for (Planned planned : plans) {
            if (planned.result().run().failed()) {
                return results(plans);
            }
        }
        try (Progress progress = new Progress(process)) {
            for (Planned planned : plans) {
                Path out = planned.result().request().out().orElseThrow().path();
                new FolderWriter(out, requireNonNull(planned.folder()), disk).apply(planned.changes(), progress);
            }
        }
        return results(plans);
    }

    private static List<Result> results(List<Planned> plans) {
        List<Result> results = new ArrayList<>();
        for (Planned planned : plans) {
            results.add(planned.result());
        }
        return results;
    }

    private static List<Planned> plan(List<ClusterInputs> clusters, boolean detailed, ProcessContext process) {
        List<Planned> plans = new ArrayList<>();
        try (Progress progress = new Progress(process)) {
            for (ClusterInputs cluster : clusters) {
                plans.add(plan(cluster, detailed, progress));
            }
        }
        return plans;
    }

    private static Planned plan(ClusterInputs cluster, boolean detailed, Progress progress) {
        InputPaths request = cluster.request();
        InputFiles.Loaded loaded = cluster.loaded();
        UserPath out = request.out().orElse(null);
        FolderReading reading = out == null ? null : new FolderReading(out, request.set(), progress);
        Run run;
        try {
            run = progress.timed(EVALUATING, () -> run(loaded.inputs(), reading, detailed));
        } catch (Problem problem) {
            // The planner stops at the first damaged file that it opens, and there may be more.
            if (reading != null && problem.first().code() == OutputCode.DAMAGED_FILE) {
                reading.finish().folder().requireSound();
            }
            throw problem;
        }
        OutputFolder folder = reading == null ? null : reading.finish().folder();
        run = run.with(cluster.warnings(run));
        List<FileChange> changes = List.of();
        List<FileChange> named = new ArrayList<>();
        if (out != null && folder != null && reading != null && !run.failed()) {
            OutputPlan plan = OutputPlan.of(reading.finish().scan(), run.plan(), request.options());
            run = run.with(unlisted(out, plan));
            changes = folder.changesFor(plan);
            for (FileChange change : changes) {
                named.add(new FileChange(folder.nameOf(change.path()), change.existed(), change.content()));
            }
        }
        return new Planned(new Result(request, run, loaded.entries(), named), folder, changes);
    }

    private static Run run(Inputs given, @Nullable FolderReading reading, boolean detailed) {
        Inputs inputs =
                reading == null ? given : given.with(reading.finish().scan().previous());
        return detailed ? Pipeline.runInDetail(inputs, Mapping.empty()) : Pipeline.run(inputs);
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
