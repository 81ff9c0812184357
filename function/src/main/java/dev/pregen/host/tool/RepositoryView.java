package dev.pregen.host.tool;

import static java.util.Objects.requireNonNull;

import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;

/**
 * A temporary copy of the files that a build needs, in which each output folder is an empty kustomization. Links to
 * the originals would not do: kustomize follows them, and would come back to the real output.
 */
final class RepositoryView {
    private final Path root;
    private final Set<Path> outs;

    RepositoryView(ScratchFolder scratch, Set<Path> outs) {
        this.root = scratch.path().resolve("view");
        this.outs = outs;
    }

    /** Whether a build would read earlier output. */
    boolean isNeededFor(KustomizeGraph graph) {
        return graph.named().stream().anyMatch(path -> isOutput(path.real()));
    }

    private boolean isOutput(Path real) {
        return outs.stream().anyMatch(real::startsWith);
    }

    /** Where the view has a path. */
    Path of(Path real) {
        return root.resolve(requireNonNull(real.getRoot()).relativize(real).toString());
    }

    synchronized void add(KustomizeGraph graph) {
        for (UserPath path : graph.named()) {
            try {
                mirror(copyLinks(path.path().toAbsolutePath()));
            } catch (IOException failure) {
                throw IoErrors.reading(path.name(), failure);
            }
        }
    }

    /** Gives the view each link on the way to a path, and returns where they lead. */
    private Path copyLinks(Path path) throws IOException {
        Path reached = requireNonNull(path.getRoot());
        for (Path name : path) {
            Path next = reached.resolve(name).normalize();
            reached = Files.isSymbolicLink(next) ? DiskTree.DISK.real(next) : next;
            if (!reached.equals(next) && !Files.exists(of(next), LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectories(requireNonNull(of(next).getParent()));
                Files.createSymbolicLink(of(next), of(reached));
            }
        }
        return reached;
    }

    private void mirror(Path real) throws IOException {
        Path copy = of(real);
        if (isOutput(real) && (outs.contains(real) || !FileNames.isManifest(String.valueOf(real.getFileName())))) {
            write(copy.resolve(Kustomizations.FILE_NAME), "resources: []\n");
        } else if (isOutput(real)) {
            write(copy, "");
        } else if (Files.isDirectory(real)) {
            Files.createDirectories(copy);
        } else if (Files.isRegularFile(real) && !Files.exists(copy)) {
            Files.createDirectories(requireNonNull(copy.getParent()));
            Files.copy(real, copy);
        }
    }

    /** Another build may be reading the file, so it is written only once. */
    private static void write(Path file, String text) throws IOException {
        if (!Files.exists(file)) {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, text);
        }
    }
}
