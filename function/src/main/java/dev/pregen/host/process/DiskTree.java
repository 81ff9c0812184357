package dev.pregen.host.process;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.Tree;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The file system. */
public enum DiskTree implements Tree {
    DISK;

    private static final Path NOTHING = Path.of("/dev/null");

    /** A path from the command line, which may be anywhere. */
    public static UserPath given(Path folder, String path) {
        return new UserPath(DISK, UserPath.resolve(folder, path, Position.NONE), path, Optional.empty(), Position.NONE);
    }

    /** A folder as the base of paths that must stay inside a boundary. */
    public static UserPath confined(Path folder, String name, Boundary boundary) {
        return new UserPath(DISK, folder, name, Optional.of(boundary), Position.NONE);
    }

    public static Boundary workingFolder(Path folder) {
        return new Boundary(DISK.real(folder), "the working folder");
    }

    @Override
    public Kind kind(Path path) {
        File file = path.toAbsolutePath().toFile();
        if (file.isFile()) {
            return Kind.FILE;
        }
        return file.isDirectory()
                ? Kind.FOLDER
                : !file.exists() ? Kind.ABSENT : real(path).equals(NOTHING) ? Kind.FILE : Kind.PIPE;
    }

    @Override
    public Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            // Whoever reads the path reports that. One that is yet to be written may still lie behind a link.
            Path absolute = path.toAbsolutePath();
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    @Override
    public Path reach(UserPath place) {
        Path path = place.path();
        try {
            return kind(path) == Kind.PIPE ? path : path.toRealPath();
        } catch (IOException failure) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    place.at(),
                    "cannot read " + place.name() + ": " + IoErrors.reason(failure),
                    Files.isSymbolicLink(path) && !Files.exists(path)
                            ? "it is a link that leads nowhere: mend or remove it"
                            : "");
        }
    }

    @Override
    public List<Path> children(UserPath folder) {
        try {
            return children(folder.path());
        } catch (IOException failure) {
            throw new Problem(IoErrors.reading(folder.name(), failure).first().at(folder.at()));
        }
    }

    public static List<Path> children(Path folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            entries.forEach(children::add);
        }
        Collections.sort(children);
        return children;
    }

    @Override
    public Source source(UserPath file) {
        return Source.decode(file.name(), InputBytes.file(file.path(), file.name()));
    }

    @Override
    public Manifests manifests(UserPath file, boolean inFolder) {
        return file.path().equals(NOTHING) ? Manifests.NONE : Tree.super.manifests(file, inFolder);
    }
}
