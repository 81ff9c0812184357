package dev.pregen.tree;

import dev.pregen.diagnostic.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the name of a file says about it. */
public final class FileNames {
    public static final List<String> KUSTOMIZATION =
            List.of("kustomization.yaml", "kustomization.yml", "Kustomization");
    public static final String CHART = "Chart.yaml";

    /** That of an output folder. Reading it would drop the lock, as closing any handle of a file does. */
    public static final String LOCK = ".pregen.lock";
    /** A folder with one of these is built, and not read as files. */
    public static final List<String> BUILT =
            Stream.concat(KUSTOMIZATION.stream(), Stream.of(CHART)).toList();

    private FileNames() {}

    public static boolean isManifest(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json"))
                && !KUSTOMIZATION.contains(fileName);
    }

    /** Whether it has no extension, or the one that an editor adds. */
    static boolean isPlain(String fileName) {
        return fileName.endsWith(".txt") || !fileName.contains(".");
    }

    /** Such as quota.ymal or quota.yaml.txt. */
    static boolean isMistyped(String fileName) {
        String name = fileName.replaceFirst("\\.txt$", "");
        int dot = name.lastIndexOf('.');
        return dot >= 0
                && Spelling.nearest(name.substring(dot + 1), List.of("yaml", "json"))
                        .isPresent();
    }

    /** The manifests of which a file may be a backup: quota.yaml, for quota.yaml.1.bak, quota.yaml~ and quota.old. */
    static List<String> originalsOf(String fileName) {
        String stem = fileName.replaceFirst("(?i)\\.(ya?ml|json)\\b.*|\\.[^.]*$", "");
        return Stream.of(".yaml", ".yml", ".json", ".YAML", ".YML", ".JSON")
                .map(extension -> stem + extension)
                .toList();
    }
}
