package dev.pregen.gitops.flux;

import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Source;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;

/** The files that Flux has of a source. It has no links, and no folder without a file. */
public sealed interface Artifact extends Tree permits FolderArtifact, CopiedArtifact {
    /**
     * An output folder. It counts as there, whether or not it has been written, and is never read.
     *
     * @param real where it is on the disk
     * @param holds whether the artifact would have a file of it, given by its path in the folder
     */
    record Output(Path real, Predicate<String> holds) {}

    UserPath top();

    /** By their paths in this artifact. */
    Map<Path, Output> outputs();

    @Override
    default Path real(Path path) {
        return path.normalize();
    }

    @Override
    default Path reach(UserPath path) {
        return real(path.path());
    }

    @Override
    default Source source(UserPath file) {
        return onDisk(file).source();
    }

    /** A path as a Flux object gives it. Throws a {@link Problem} if it leads out. */
    default UserPath at(Node written) {
        UserPath path = top().lexical(new Text("./" + written.text(), written.at()));
        path.requireInside();
        return path;
    }
}
