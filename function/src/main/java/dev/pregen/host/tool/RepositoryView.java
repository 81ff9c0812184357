package dev.pregen.host.tool;

import static java.util.Objects.requireNonNull;

import dev.pregen.gitops.flux.Artifact;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A temporary copy of the files that one build needs, in which each output folder is an empty kustomization. Links to
 * the originals would not do: kustomize follows them, and would come back to the real output.
 */
final class RepositoryView {
    private static final Mapping EMPTY = Mapping.of("resources", Sequence.of(List.of()));

    private final Path root;
    private final Path top;

    private RepositoryView(Path root, Path top) {
        this.root = root;
        this.top = top;
    }

    /**
     * Writes a view under {@code root}, and returns where it has the graph's folder.
     *
     * @param edited the kustomizations that kustomize is to find in place of some files
     */
    static Path write(Path root, KustomizeGraph graph, Map<UserPath, Mapping> edited) {
        UserPath folder = graph.folder();
        Path top = folder.tree() instanceof Artifact artifact
                ? artifact.top().path()
                : folder.real().getRoot();
        RepositoryView view = new RepositoryView(root, requireNonNull(top));
        view.add(graph, edited);
        return view.of(folder.real());
    }

    private Path of(Path real) {
        return root.resolve(top.relativize(real).toString());
    }

    private void add(KustomizeGraph graph, Map<UserPath, Mapping> edited) {
        for (UserPath path : graph.named()) {
            try {
                Path real = path.tree() == DiskTree.DISK ? copyLinks(path.path().toAbsolutePath()) : path.real();
                mirror(path.with(real, path.name()), graph);
            } catch (IOException failure) {
                throw IoErrors.reading(path.name(), failure);
            }
        }
        edited.forEach((file, kustomization) -> ScratchFolder.write(of(file.real()), kustomization));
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

    private void mirror(UserPath path, KustomizeGraph graph) throws IOException {
        Path copy = of(path.path());
        if (graph.isOutput(path)) {
            if (FileNames.isManifest(path.fileName()) && graph.isOutput(path.lexical(Node.of("..")))) {
                ScratchFolder.write(copy, new byte[0]);
            } else {
                ScratchFolder.write(copy.resolve(Kustomizations.FILE_NAME), EMPTY);
            }
        } else if (path.isFolder()) {
            Files.createDirectories(copy);
        } else if (path.isFile()) {
            ScratchFolder.copy(path, copy);
        }
    }
}
