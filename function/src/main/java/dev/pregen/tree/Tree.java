package dev.pregen.tree;

import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.YamlException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Files and folders to read: those on the disk, or the items of a package. */
public interface Tree {
    /** What a path leads to. */
    enum Kind {
        ABSENT,
        FILE,
        FOLDER,
        /** Or a socket or a device: reading it may never end. */
        PIPE
    }

    Kind kind(Path path);

    /** With all links resolved, as far as it exists. */
    Path real(Path path);

    /** The same for a path that must exist. Throws a {@link Problem} if it cannot be reached. */
    Path reach(UserPath path);

    /** In the order of their names. Throws a {@link Problem} if the folder cannot be read. */
    List<Path> children(UserPath folder);

    /** Throws a {@link Problem} or a {@link YamlException} if the file cannot be read as text. */
    Source source(UserPath file);

    /** Reads a file. One that was found in a folder, and not named, may be some other tool's. */
    default Manifests manifests(UserPath file, boolean inFolder) {
        return Manifests.attempt(() -> Manifests.read(file, source(file), inFolder));
    }

    /** Where a file or folder really is, if this tree shows those of another. */
    default UserPath onDisk(UserPath path) {
        return path;
    }

    /** Whether a KRM host has chosen the files, so that each is input whatever its name, and others may exist. */
    default boolean isPackage() {
        return false;
    }

    /** The Git repository that holds a path. In a linked work tree or a submodule, {@code .git} is a file. */
    default Optional<Boundary> repository(Path real) {
        for (Path folder = real; folder != null; folder = folder.getParent()) {
            if (kind(folder.resolve(".git")) != Kind.ABSENT) {
                return Optional.of(new Boundary(folder, "the repository"));
            }
        }
        return Optional.empty();
    }
}
