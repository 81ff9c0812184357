package dev.pregen.config;

import dev.pregen.krm.Wildcard;
import java.util.List;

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
            if (Wildcard.matchesPath(Wildcard.names(pattern), Wildcard.names(path), Wildcard::matches)) {
                return true;
            }
        }
        return false;
    }
}
