package dev.pregen.tree;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A path that a user gave, or one that was found under it.
 *
 * @param name what messages call it; {@code -} is stdin
 * @param boundary the folder that it must stay in. Paths from the command line have none
 * @param at where it was written
 */
public record UserPath(Tree tree, Path path, String name, Optional<Boundary> boundary, Position at) {
    /** A path from a PolicySet or a parameter, relative to this folder and kept inside its boundary. */
    public UserPath child(Text written) {
        String child = written.value();
        boolean bare = name.equals(".") || child.startsWith("/");
        return new UserPath(
                tree,
                resolve(path, child, written.at()),
                bare ? child : child.equals(".") ? name : name + "/" + child,
                boundary,
                written.at());
    }

    /** Another path that stays in the same boundary, and is blamed on the same place. */
    public UserPath with(Path other, String otherName) {
        return new UserPath(tree, other, otherName, boundary, at);
    }

    /** The files and folders in this one. */
    public List<UserPath> children() {
        String prefix = name.equals(".") ? "" : name.endsWith("/") ? name : name + "/";
        return tree.children(this).stream()
                .map(child -> with(child, prefix + child.getFileName()))
                .toList();
    }

    /** The folder that holds this file. */
    public UserPath parent() {
        return with(
                path.resolveSibling("."), name.lastIndexOf('/') > 0 ? name.substring(0, name.lastIndexOf('/')) : ".");
    }

    public String fileName() {
        return String.valueOf(path.getFileName());
    }

    public Path real() {
        return tree.real(path);
    }

    public Tree.Kind kind() {
        return tree.kind(path);
    }

    public boolean isFile() {
        return kind() == Tree.Kind.FILE;
    }

    public boolean isFolder() {
        return kind() == Tree.Kind.FOLDER;
    }

    /** Whether this folder holds a file with one of these names. */
    public boolean has(List<String> fileNames) {
        return fileNames.stream().anyMatch(file -> tree.kind(path.resolve(file)) == Tree.Kind.FILE);
    }

    public UserPath onDisk() {
        return tree.onDisk(this);
    }

    /** A path from this folder, with each {@code ..} taken away before any link is followed, as kustomize and Flux do. */
    public UserPath lexical(Text written) {
        UserPath child = child(written);
        String shown = Path.of(child.name).normalize().toString();
        return child.with(child.path.normalize(), shown.isEmpty() ? "." : shown);
    }

    public Source source() {
        return tree.source(this);
    }

    public boolean isInside() {
        return boundary.isEmpty() || boundary.get().contains(real());
    }

    /** Throws a {@link Problem} if the path, or a link on the way, leads out of its boundary. */
    public void requireInside() {
        if (!isInside()) {
            throw new Problem(
                    InputCode.PATH_LEADS_OUT,
                    at,
                    name + " leads out of " + boundary.orElseThrow().name(),
                    tree.isPackage()
                            ? "move it inside: in a package, pregen reads only what the host sends, and no mounted file"
                            : "move it inside, and use no link that points outside");
        }
    }

    public boolean isStdin() {
        return name.equals("-") && boundary.isEmpty();
    }

    /** Whether this is the other path, or lies under it. */
    public boolean isWithin(UserPath other) {
        return !isStdin() && !other.isStdin() && real().startsWith(other.real());
    }

    public static Path resolve(Path folder, String path, Position at) {
        try {
            if (!path.isEmpty()) {
                return folder.resolve(path);
            }
        } catch (InvalidPathException invalid) {
            throw new Problem(
                    InputCode.INVALID_PATH,
                    at,
                    "cannot use the path " + Node.of(path) + ": " + invalid.getReason(),
                    "for a name that is not ASCII, set LC_ALL=C.UTF-8");
        }
        throw new Problem(InputCode.INVALID_PATH, at, "a path is empty", "write . for the folder itself");
    }
}
