package dev.pregen.tree;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Finds what a path with wildcards stands for. {@code **} is any number of folders, and does not follow links. */
public final class PathPattern {
    private PathPattern() {}

    /**
     * In the order of their names.
     *
     * @param fits whether a name of the pattern, which may be {@code **}, fits that of a file or folder
     */
    public static List<UserPath> matches(UserPath pattern, BiPredicate<String, String> fits) {
        List<String> names = new ArrayList<>();
        UserPath start = pattern.with(pattern.path(), pattern.name().replaceFirst("/+$", ""));
        while (start.kind() == Tree.Kind.ABSENT && start.path().getParent() != null) {
            names.add(0, start.fileName());
            start = start.with(start.path().getParent(), start.parent().name());
        }
        Map<Path, UserPath> found = new TreeMap<>();
        collect(start, names, fits, found);
        return List.copyOf(found.values());
    }

    private static void collect(
            UserPath path, List<String> names, BiPredicate<String, String> fits, Map<Path, UserPath> found) {
        if (names.isEmpty()) {
            found.putIfAbsent(path.path(), path);
            return;
        } else if (!path.isFolder()) {
            return;
        }
        path.requireInside();
        boolean any = names.get(0).equals("**");
        List<String> rest = names.subList(1, names.size());
        if (any) {
            collect(path, rest, fits, found);
        }
        for (UserPath child : path.children()) {
            if (fits.test(names.get(0), child.fileName())
                    && (!any || child.real().equals(path.real().resolve(child.fileName())))) {
                collect(child, any ? names : rest, fits, found);
            }
        }
    }
}
