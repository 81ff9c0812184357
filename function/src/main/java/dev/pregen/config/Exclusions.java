package dev.pregen.config;

import dev.pregen.krm.Wildcard;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files and folders that a PolicySet leaves out. A pattern is a path from the PolicySet's folder: {@code *} and
 * {@code ?} stand for characters of one name, and {@code **} for any number of folders.
 */
public record Exclusions(List<String> patterns) {
    public static final Exclusions NONE = new Exclusions(List.of());

    /** Whether a pattern fits the path, or a folder that holds it. */
    public boolean covers(String path) {
        return !patterns.isEmpty()
                && (matches(path) || (path.contains("/") && covers(path.substring(0, path.lastIndexOf('/')))));
    }

    /** Whether a pattern fits the path itself. */
    public boolean matches(String path) {
        for (String pattern : patterns) {
            if (fits(names(pattern), names(path))) {
                return true;
            }
        }
        return false;
    }

    private static List<String> names(String path) {
        return Stream.of(path.split("/", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
    }

    private static boolean fits(List<String> pattern, List<String> path) {
        // Whether the parts of the pattern so far fit the first n names, for each n.
        boolean[] reached = new boolean[path.size() + 1];
        reached[0] = true;
        for (String part : pattern) {
            boolean[] next = new boolean[reached.length];
            for (int n = 0; n < next.length; n++) {
                next[n] = part.equals("**")
                        ? reached[n] || (n > 0 && next[n - 1])
                        : n > 0 && reached[n - 1] && Wildcard.matches(part, path.get(n - 1));
            }
            reached = next;
        }
        return reached[path.size()];
    }
}
