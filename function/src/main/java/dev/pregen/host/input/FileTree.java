package dev.pregen.host.input;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.output.Kustomizations;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Finds the YAML and JSON files under the paths that a user names. */
public final class FileTree {
    public static final String CHART_FILE = "Chart.yaml";

    final List<Found> found = new ArrayList<>();

    /** The folders that have a kustomization, and were read as files. */
    final List<UserPath> unbuilt = new ArrayList<>();

    final List<Path> excluded = new ArrayList<>();

    /** The files that were not read, though they nearly have a manifest's extension. */
    final List<PassedOver> misnamed = new ArrayList<>();

    /** The folders whose files were listed, with all links resolved. */
    final List<Path> entered = new ArrayList<>();

    private final Optional<Boundary> boundary;
    private final Set<Path> leftOut;
    private final ReadingRules rules;
    private final boolean building;
    private final Set<Path> seen = new HashSet<>();

    /**
     * A file to read, or a folder to build.
     *
     * @param real its path with all links resolved
     * @param name what messages call it
     * @param inFolder whether it was found in a folder, and not named
     */
    public record Found(Path real, String name, boolean inFolder, boolean isFolder) {}

    /**
     * No path or link may lead out of the boundary, and a folder is read without the paths that are left out.
     *
     * @param building whether a folder with a kustomization or a chart is found as a whole, and not entered
     */
    FileTree(UserPath place, Set<Path> leftOut, ReadingRules rules, boolean building) {
        this.boundary = place.boundary();
        this.leftOut = leftOut;
        this.rules = rules;
        this.building = building;
        String file = String.valueOf(place.path().getFileName());
        boolean standsForFolder = building
                && (Kustomizations.FILE_NAMES.contains(file) || file.equals(CHART_FILE))
                && Files.isRegularFile(place.path());
        if (standsForFolder) {
            String folder = place.name().substring(0, Math.max(place.name().lastIndexOf('/'), 0));
            visit(place.path().resolveSibling("."), folder.isEmpty() ? "." : folder, false, place.at());
        } else {
            visit(place.path(), place.name(), false, place.at());
        }
    }

    /** The files under a path, in the order of their names. Hidden files and folders are left out. */
    public static List<Found> under(UserPath place, Set<Path> leftOut) {
        return new FileTree(place, leftOut, ReadingRules.NONE, false).found;
    }

    /** As {@link #under}, without the folders that have a kustomization or a chart. */
    public static List<Found> besideBuilds(UserPath place, Set<Path> leftOut) {
        return new FileTree(place, leftOut, ReadingRules.NONE, true)
                .found.stream().filter(each -> !each.isFolder()).toList();
    }

    private void visit(Path path, String name, boolean inFolder, Position at) {
        try {
            boolean special = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
            if (special && inFolder && !UserPath.real(path).equals(Path.of("/dev/null"))) {
                throw new Problem(
                        InputCode.CANNOT_READ,
                        at,
                        name + " is a pipe, a socket or a device, and reading it might never end",
                        "move it out of the folder; to read a pipe, name it on the command line");
            }
            Path real = special ? path : path.toRealPath();
            if (boundary.isPresent() && !boundary.get().contains(real)) {
                throw UserPath.leadsOut(name, boundary.get(), at);
            }
            if ((inFolder && leftOut.contains(real)) || !seen.add(real)) {
                return;
            }
            if (!Files.isDirectory(real)) {
                found.add(new Found(real, name, inFolder, false));
                return;
            }
            if (building && (hasKustomization(real) || hasChart(real))) {
                found.add(new Found(real, name, inFolder, true));
                return;
            }
            if (hasKustomization(real)) {
                unbuilt.add(new UserPath(real, name, boundary, at));
            }
            entered.add(real);
            for (Path child : children(real)) {
                String childName = String.valueOf(child.getFileName());
                if (childName.startsWith(".")) {
                    continue;
                }
                String shown = name.equals(".") ? childName : name + (name.endsWith("/") ? "" : "/") + childName;
                // What cannot be reached may be a folder of manifests, so it is visited, and fails.
                if (isManifestName(childName) || Files.isDirectory(child) || !Files.exists(child)) {
                    if (!isExcluded(child)) {
                        visit(child, shown, true, at);
                    }
                } else if (isNearlyManifestName(childName) && !isExcluded(child)) {
                    BrokenFiles.checkMisnamed(child, shown).ifPresent(misnamed::add);
                }
            }
        } catch (IOException failure) {
            throw new Problem(
                    InputCode.CANNOT_READ,
                    at,
                    "cannot read " + name + ": " + IoErrors.reason(failure),
                    Files.isSymbolicLink(path) && !Files.exists(path)
                            ? "it is a link that leads nowhere: mend or remove it"
                            : "");
        }
    }

    private boolean isExcluded(Path path) {
        return rules.excludes(path) && excluded.add(path);
    }

    public static boolean hasKustomization(Path folder) {
        for (String name : Kustomizations.FILE_NAMES) {
            if (folder.resolve(name).toFile().isFile()) {
                return true;
            }
        }
        return false;
    }

    public static boolean hasChart(Path folder) {
        return folder.resolve(CHART_FILE).toFile().isFile();
    }

    public static List<Path> children(Path folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                children.add(entry);
            }
        }
        Collections.sort(children);
        return children;
    }

    /** Such as quota.ymal or quota.yaml.txt. */
    private static boolean isNearlyManifestName(String fileName) {
        List<String> parts = List.of(fileName.split("\\.", -1));
        return !Kustomizations.FILE_NAMES.contains(fileName)
                && parts.stream()
                        .skip(1)
                        .anyMatch(part ->
                                Spelling.nearest(part, List.of("yaml", "json")).isPresent());
    }

    public static boolean isManifestName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json"))
                && !Kustomizations.FILE_NAMES.contains(fileName);
    }
}
