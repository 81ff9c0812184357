package dev.pregen.host.function;

import dev.pregen.output.Kustomizations;
import dev.pregen.output.KustomizeFields;
import dev.pregen.output.Layout;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The hand-written kustomizations of a package that is rendered in place, and the files that they list. */
final class PackageKustomizations {
    private final SortedMap<String, Node> byFolder = new TreeMap<>();
    private final Map<String, List<Node>> byFile = new HashMap<>();
    private final Set<String> listed = new HashSet<>();
    private final Set<String> patches = new HashSet<>();

    PackageKustomizations(ResourceList list) {
        for (Node item : list.items()) {
            String path = list.paths().of(item);
            if (Kustomizations.isPathOfOne(path) && !Kustomizations.isOurs(item)) {
                byFolder.putIfAbsent(Layout.folderOf(path), item);
            }
        }
        for (Node item : byFolder.isEmpty() ? List.<Node>of() : list.items()) {
            byFile.computeIfAbsent(list.paths().of(item), file -> new ArrayList<>())
                    .add(item);
        }
        for (Map.Entry<String, Node> entry : byFolder.entrySet()) {
            listed.addAll(resolved(entry.getKey(), KustomizeFields.resources(entry.getValue())));
            patches.addAll(resolved(entry.getKey(), KustomizeFields.patchFiles(entry.getValue())));
        }
    }

    private static List<String> resolved(String folder, List<Text> entries) {
        return entries.stream()
                .flatMap(entry -> PackagePaths.resolve(folder, entry.value()).stream())
                .toList();
    }

    /** Each kustomization, by its folder: "" or a path that ends in a slash. */
    SortedMap<String, Node> byFolder() {
        return byFolder;
    }

    /** Whether a file holds patches, and so no resources. */
    boolean isPatch(String file) {
        return patches.contains(file) && !listed.contains(file);
    }

    /** The documents of a file that the kustomization in a folder names. */
    List<Node> documents(String folder, Text entry) {
        return PackagePaths.resolve(folder, entry.value())
                .map(file -> byFile.getOrDefault(file, List.of()))
                .orElse(List.of());
    }

    /** The files of resources and the folders that a kustomization takes in, at any depth, and its own folder. */
    Set<String> reach(String folder) {
        Set<String> reached = new HashSet<>();
        collect(folder, reached);
        return reached;
    }

    private void collect(String path, Set<String> reached) {
        Node kustomization = byFolder.get(path);
        if (reached.add(path) && kustomization != null) {
            for (String entry : resolved(path, KustomizeFields.resources(kustomization))) {
                collect(byFile.containsKey(entry) || entry.isEmpty() ? entry : entry + "/", reached);
            }
        }
    }

    /** The nearest kustomization above a file that none lists. */
    Optional<Node> leavingOut(String file) {
        return listed.contains(file)
                ? Optional.empty()
                : byFolder.entrySet().stream()
                        .filter(entry -> file.startsWith(entry.getKey()))
                        .map(Map.Entry::getValue)
                        .reduce((outer, inner) -> inner);
    }
}
