package dev.pregen.host.input;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A folder that no path or link may lead out of.
 *
 * @param root with all links resolved
 * @param name what messages call it, such as "the repository"
 */
public record Boundary(Path root, String name) {
    public static Boundary of(Path folder, String name) {
        return new Boundary(UserPath.real(folder), name);
    }

    public static Boundary workingFolder(Path folder) {
        return of(folder, "the working folder");
    }

    /** The Git repository that holds a path. In a linked work tree or a submodule, {@code .git} is a file. */
    public static Optional<Boundary> repository(Path real) {
        for (Path folder = real; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(".git"))) {
                return Optional.of(new Boundary(folder, "the repository"));
            }
        }
        return Optional.empty();
    }

    public boolean contains(Path real) {
        return real.startsWith(root);
    }
}
