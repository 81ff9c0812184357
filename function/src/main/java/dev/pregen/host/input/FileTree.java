package dev.pregen.host.input;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.output.Kustomizations;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds the YAML and JSON files under the paths that a user names. */
public final class FileTree {
    private final Optional<Boundary> boundary;
    private final Set<Path> leftOut;
    private final Set<Path> seen = new HashSet<>();
    private final List<Found> found = new ArrayList<>();

    /**
     * A file to read.
     *
     * @param real its path with all links resolved
     * @param name what messages call it
     * @param inFolder whether it was found in a folder, and not named
     */
    public record Found(Path real, String name, boolean inFolder) {}

    /** No path or link may lead out of the boundary, and a folder is read without the paths that are left out. */
    private FileTree(Optional<Boundary> boundary, Set<Path> leftOut) {
        this.boundary = boundary;
        this.leftOut = leftOut;
    }

    /** The files under a path, in the order of their names. Hidden files and folders are left out. */
    public static List<Found> under(UserPath place, Set<Path> leftOut) {
        FileTree tree = new FileTree(place.boundary(), leftOut);
        tree.visit(place.path(), place.name(), false, place.at());
        return tree.found;
    }

    private void visit(Path path, String name, boolean inFolder, Position at) {
        try {
            boolean special = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
            if (special && inFolder && !UserPath.real(path).equals(Path.of("/dev/null"))) {
                throw new Problem(
                        InputCode.CANNOT_READ,
                        at,
                        name + " is a pipe, a socket or a device, and reading it might never end",
                        "move it out of the folder; to read a pipe, name it on the command line");
            }
            Path real = special ? path : path.toRealPath();
            if (boundary.isPresent() && !boundary.get().contains(real)) {
                throw new Problem(
                        InputCode.PATH_LEADS_OUT,
                        at,
                        name + " leads out of " + boundary.get().name(),
                        "move it inside, and use no link that points outside");
            }
            if ((inFolder && leftOut.contains(real)) || !seen.add(real)) {
                return;
            }
            if (!Files.isDirectory(real)) {
                found.add(new Found(real, name, inFolder));
                return;
            }
            for (Path child : children(real)) {
                String childName = String.valueOf(child.getFileName());
                // What cannot be reached may be a folder of manifests, so it is visited, and fails.
                if (!childName.startsWith(".")
                        && (isManifestName(childName) || Files.isDirectory(child) || !Files.exists(child))) {
                    visit(
                            child,
                            name.equals(".") ? childName : name + (name.endsWith("/") ? "" : "/") + childName,
                            true,
                            at);
                }
            }
        } catch (IOException failure) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    at,
                    "cannot read " + name + ": " + IoErrors.reason(failure),
                    Files.isSymbolicLink(path) && !Files.exists(path)
                            ? "it is a link that leads nowhere: mend or remove it"
                            : "");
        }
    }

    public static List<Path> children(Path folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                children.add(entry);
            }
        }
        Collections.sort(children);
        return children;
    }

    public static boolean isManifestName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json"))
                && !Kustomizations.FILE_NAMES.contains(fileName);
    }
}
