package dev.pregen.output;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.krm.HostKeys;
import dev.pregen.rule.Marks;
import dev.pregen.tree.FileNames;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the kustomization of the generated files, and finds those that would leave them out. */
public final class Kustomizations {
    public static final String FILE_NAME = "kustomization.yaml";

    public static final String MARK = Marks.PREFIX + "generated";

    private Kustomizations() {}

    public static boolean isPathOfOne(String path) {
        return FileNames.KUSTOMIZATION.contains(
                path.substring(Layout.folderOf(path).length()));
    }

    public static boolean isOurs(Node kustomization) {
        return kustomization.mapping("metadata", "annotations").has(MARK);
    }

    public static Mapping listing(Collection<String> files) {
        return Mapping.of("apiVersion", "kustomize.config.k8s.io/v1beta1")
                .with("kind", "Kustomization")
                .with(
                        "metadata",
                        Mapping.of("name", "generated")
                                .with(
                                        "annotations",
                                        Mapping.of(HostKeys.LOCAL_CONFIG, "true")
                                                .with(MARK, "true")))
                .with("resources", Sequence.ofTexts(new TreeSet<>(files)));
    }

    /**
     * With a kustomization in a folder, kustomize and Flux take only what it lists, and say nothing of the rest.
     *
     * @param kustomizations by their folder, which is "" or ends in a slash
     * @param files paths from the same root
     */
    public static List<Diagnostic> leftOut(
            Map<String, Node> kustomizations, Collection<String> files, UnaryOperator<String> naming) {
        Map<String, Set<String>> listed = new HashMap<>();
        kustomizations.forEach((folder, kustomization) -> listed.put(folder, listedBy(kustomization)));
        Map<String, SortedSet<String>> missed = new TreeMap<>();
        Map<String, String> unlistedFolders = new HashMap<>();
        for (String file : listed.isEmpty() ? List.<String>of() : files) {
            // What the next kustomization up must list: the file, or the nearest folder with one of its own.
            String entry = file;
            for (String folder = Layout.folderOf(file);
                    ;
                    folder = Layout.folderOf(folder.substring(0, folder.length() - 1))) {
                Set<String> entries = listed.get(folder);
                if (entries != null && !entries.contains(entry.substring(folder.length()))) {
                    missed.computeIfAbsent(folder, key -> new TreeSet<>()).add(file);
                    if (!entry.equals(file)) {
                        unlistedFolders.putIfAbsent(folder, entry.substring(folder.length()));
                    }
                    break;
                }
                if (folder.isEmpty()) {
                    break;
                }
                entry = entries == null ? entry : folder.substring(0, folder.length() - 1);
            }
        }
        List<Diagnostic> warnings = new ArrayList<>();
        missed.forEach((folder, paths) -> warnings.add(Diagnostic.of(
                        OutputCode.NOT_LISTED,
                        Position.NONE,
                        "the kustomization in " + naming.apply(folder) + " leaves out "
                                + naming.apply(paths.first())
                                + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "")
                                + ", so kustomize and Flux would too",
                        unlistedFolders.containsKey(folder)
                                ? "add " + unlistedFolders.get(folder) + " to its resources"
                                : "render with --kustomization (option kustomization) and list the output folder in its resources; keep other files outside that folder")
                .scopedTo(naming.apply(folder))));
        return warnings;
    }

    private static Set<String> listedBy(Node kustomization) {
        return Stream.of("resources", "bases", "components")
                .flatMap(field -> kustomization.list(field).stream())
                .map(entry -> entry.text().replaceAll("^(\\./)+|/+$", ""))
                .collect(Collectors.toSet());
    }
}
