package dev.pregen.host.load;

import com.google.common.collect.ImmutableSet;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The output folders of a set's clusters. Every cluster asks about all of them, so each is resolved once. */
public final class OutputFolders {
    public static final OutputFolders NONE = new OutputFolders(List.of());

    private final Map<Path, UserPath> folders = new LinkedHashMap<>();
    private final Set<Path> paths;

    /** Throws a {@link Problem} if two overlap. */
    OutputFolders(List<UserPath> outs) {
        Map<Path, UserPath> above = new HashMap<>();
        for (UserPath out : outs) {
            Path real = out.real();
            UserPath other = holding(real).orElse(above.get(real));
            if (other != null) {
                throw new Problem(
                        InputCode.INVALID_PATH,
                        out.at(),
                        "the output folders " + other.name() + " and " + out.name()
                                + " overlap, so one cluster would prune the other's files",
                        "give each cluster a folder of its own, side by side");
            }
            folders.put(real, out);
            for (Path parent = real.getParent(); parent != null; parent = parent.getParent()) {
                above.putIfAbsent(parent, out);
            }
        }
        // It remembers its hash code, and is a part of the keys of what clusters share.
        this.paths = ImmutableSet.copyOf(folders.keySet());
    }

    public Collection<UserPath> all() {
        return folders.values();
    }

    /** Their paths, with all links resolved. */
    public Set<Path> paths() {
        return paths;
    }

    /** The one that is a resolved path, or lies above it. */
    Optional<UserPath> holding(Path real) {
        for (Path path = real; path != null; path = path.getParent()) {
            if (folders.containsKey(path)) {
                return Optional.of(folders.get(path));
            }
        }
        return Optional.empty();
    }

    boolean contains(UserPath out) {
        return out.equals(folders.get(out.real()));
    }
}
