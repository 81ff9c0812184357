package dev.pregen.host.init;

import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the kustomizations, charts and plain folders that give Namespaces. Overlays of one base are taken for clusters. */
final class FolderLayout {
    private final Survey survey;
    private final boolean argoCd;
    private final NavigableSet<Path> roots = new TreeSet<>();

    FolderLayout(Survey survey, boolean argoCd) {
        this.survey = survey;
        this.argoCd = argoCd;
        Set<Path> taken = new HashSet<>();
        for (KustomizeGraph graph : survey.kustomizations.values()) {
            graph.layers().stream()
                    .skip(1)
                    .forEach(base -> taken.add(base.folder().path()));
            taken.addAll(graph.resourceFiles().keySet());
        }
        List<Path> built = Stream.concat(survey.kustomizations.keySet().stream(), survey.charts.stream())
                .toList();
        built.stream()
                .filter(folder ->
                        !taken.contains(folder) && !namespaceFiles(folder).isEmpty())
                .forEach(roots::add);
        for (Path file : survey.files()) {
            if (survey.givesNamespace(file)
                    && !taken.contains(file)
                    && built.stream().noneMatch(file::startsWith)) {
                // The folder, so that the next Namespace is found too, unless that would read more than is meant.
                Path folder = file.resolveSibling(".").normalize();
                boolean wide = built.stream().anyMatch(b -> b.startsWith(folder));
                if (roots.stream().noneMatch(file::startsWith)) {
                    roots.removeIf(root -> !wide && root.startsWith(folder));
                    roots.add(wide ? file : folder);
                }
            }
        }
    }

    private List<Path> namespaceFiles(Path root) {
        return survey.filesOf(root).stream().filter(survey::givesNamespace).toList();
    }

    Set<Path> roots() {
        return roots;
    }

    boolean isEmpty() {
        return roots.isEmpty();
    }

    List<ProposedCluster> clusters() {
        SortedMap<String, List<Path>> byName = new TreeMap<>();
        for (Path root : roots) {
            if (roots.stream().anyMatch(other -> !other.equals(root) && shareNamespaces(root, other))) {
                byName.put(nameOf(root), new ArrayList<>());
            }
        }
        if (byName.size() < 2) {
            return List.of(cluster("", List.copyOf(roots), "generated"));
        }
        for (Path root : roots) {
            byName.forEach((name, own) -> {
                if (name.equals(nameOf(root)) || !byName.containsKey(nameOf(root))) {
                    own.add(root);
                }
            });
        }
        List<ProposedCluster> clusters = new ArrayList<>();
        byName.forEach((name, own) -> clusters.add(cluster(name, own, "generated/" + name)));
        return clusters;
    }

    private boolean shareNamespaces(Path one, Path other) {
        return !Collections.disjoint(namespaceFiles(one), namespaceFiles(other));
    }

    private static String nameOf(Path root) {
        return ProposedCluster.nameFrom(root.getFileName());
    }

    private ProposedCluster cluster(String name, List<Path> own, String out) {
        Optional<Path> lister = own.stream()
                .filter(root -> name.isEmpty() ? own.size() == 1 : name.equals(nameOf(root)))
                .filter(this::leavesNamesAlone)
                .findFirst();
        String step;
        if (lister.isPresent()) {
            step = "Add " + lister.get().relativize(survey.top.real().resolve(out))
                    + " to the resources of the kustomization in " + survey.name(lister.get()) + "/.\n";
        } else if (argoCd) {
            step = "Have Argo CD apply the output: add an Application whose source has path: " + out + ".\n";
        } else {
            step = "Apply the output after the Namespaces: kubectl apply -k " + out + "\n";
        }
        return new ProposedCluster(
                name,
                own.isEmpty()
                        ? List.of(Node.of("namespaces"))
                        : own.stream()
                                .<Node>map(root -> Node.of(survey.name(root)))
                                .toList(),
                Mapping.empty(),
                out,
                new TreeMap<>(),
                step);
    }

    /** A kustomization with a namespace would move every generated object into it. */
    private boolean leavesNamesAlone(Path root) {
        KustomizeGraph graph = survey.kustomizations.get(root);
        return graph != null
                && Stream.of("namespace", "namePrefix", "nameSuffix")
                        .allMatch(field -> KustomizeFields.field(
                                        graph.layers().get(0).document(), field)
                                .text()
                                .isEmpty());
    }
}
