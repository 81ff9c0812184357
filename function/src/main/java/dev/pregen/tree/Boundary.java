package dev.pregen.tree;

import java.nio.file.Path;

/**
 * A folder that no path or link may lead out of.
 *
 * @param root with all links resolved
 * @param name what messages call it, such as "the repository"
 */
public record Boundary(Path root, String name) {
    public boolean contains(Path real) {
        return real.startsWith(root);
    }
}
