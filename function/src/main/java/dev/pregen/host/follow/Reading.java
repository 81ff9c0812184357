package dev.pregen.host.follow;

import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.tool.Buildable;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that a followed object applies, and what reading it takes.
 *
 * @param read the files and kustomizations' folders on the disk
 * @param build nothing if Argo CD reads it as plain files
 * @param outputs the output folders, or the paths in them, that it reaches
 * @param takes whether it would apply a file in one of those, given by its path on the disk
 */
public record Reading(
        UserPath folder, Set<Path> read, Optional<Buildable> build, List<UserPath> outputs, Predicate<Path> takes) {
    static Reading of(Buildable.Overlay overlay, Predicate<Path> takes) {
        KustomizeGraph graph = overlay.graph();
        Set<Path> read = Stream.concat(
                        graph.resourceFiles().values().stream(),
                        graph.layers().stream().map(KustomizeGraph.Layer::folder))
                .map(path -> path.onDisk().path())
                .collect(Collectors.toSet());
        List<UserPath> outputs = graph.outputs().stream().map(UserPath::onDisk).toList();
        return new Reading(graph.folder(), read, Optional.of(overlay), outputs, takes);
    }

    static Reading of(Buildable.Chart chart) {
        UserPath folder = chart.files().folder();
        return new Reading(folder, Set.of(folder.onDisk().path()), Optional.of(chart), List.of(), file -> false);
    }

    /** Those of its outputs of which it would apply a typical file. A directory may reach others, and leave them out. */
    public List<UserPath> appliedOutputs() {
        return outputs.stream()
                .filter(out -> build.isPresent() || takes.test(out.real().resolve("namespace/kind_name.yaml")))
                .toList();
    }

    /** The folder on the disk. */
    public Path path() {
        return folder.onDisk().path();
    }

    /** The kustomizations that it builds. */
    public Optional<KustomizeGraph> graph() {
        return build.filter(Buildable.Overlay.class::isInstance).map(overlay -> ((Buildable.Overlay) overlay).graph());
    }
}
