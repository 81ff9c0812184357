package dev.pregen.host.input;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A path that a user gave.
 *
 * @param name what messages call it; {@code -} is stdin
 * @param boundary the folder that it must stay in. Paths from the command line have none
 * @param at where it was written
 */
public record UserPath(Path path, String name, Optional<Boundary> boundary, Position at) {
    /** A path from the command line, which may be anywhere. */
    public static UserPath given(Path folder, String path) {
        return new UserPath(resolve(folder, path, Position.NONE), path, Optional.empty(), Position.NONE);
    }

    /** A path from a PolicySet or a parameter, relative to this folder and kept inside its boundary. */
    public UserPath child(Text written) {
        String child = written.value();
        boolean bare = name.equals(".") || child.startsWith("/");
        return new UserPath(
                resolve(path, child, written.at()),
                bare ? child : child.equals(".") ? name : name + "/" + child,
                boundary,
                written.at());
    }

    /** A folder as the base of paths that must stay inside a boundary. */
    public static UserPath confined(Path folder, String name, Boundary boundary) {
        return new UserPath(folder, name, Optional.of(boundary), Position.NONE);
    }

    public Path real() {
        return real(path);
    }

    /** With all links resolved, as far as it exists. */
    public static Path real(Path path) {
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

    /** Throws a {@link Problem} if the path, or a link on the way, leads out of its boundary. */
    public void requireInside() {
        if (boundary.isPresent() && !boundary.get().contains(real())) {
            throw leadsOut(name, boundary.get(), at);
        }
    }

    static Problem leadsOut(String name, Boundary boundary, Position at) {
        return new Problem(
                InputCode.PATH_LEADS_OUT,
                at,
                name + " leads out of " + boundary.name(),
                "move it inside, and use no link that points outside");
    }

    public boolean isStdin() {
        return name.equals("-") && boundary.isEmpty();
    }

    /** Whether this is the other path, or lies under it. */
    public boolean isWithin(UserPath other) {
        return !isStdin() && !other.isStdin() && real().startsWith(other.real());
    }

    private static Path resolve(Path folder, String path, Position at) {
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
