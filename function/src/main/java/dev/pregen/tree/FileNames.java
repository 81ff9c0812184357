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
        return fileName.endsWith(".txt") || !(fileName.contains(".") || KUSTOMIZATION.contains(fileName));
    }

    /** Such as quota.ymal or quota.yaml.txt. */
    static boolean isNearlyManifest(String fileName) {
        return !KUSTOMIZATION.contains(fileName)
                && Stream.of(fileName.split("\\.", -1))
                        .skip(1)
                        .anyMatch(part ->
                                Spelling.nearest(part, List.of("yaml", "json")).isPresent());
    }
}
