package dev.pregen.host.init;

import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.InputBytes;
import dev.pregen.host.process.IoErrors;
import dev.pregen.krm.Resource;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.KptPackage;
import dev.pregen.tree.ManifestReader;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What a repository holds, as far as its files tell without a build. Links are not followed. */
final class Survey {
    /** Matched against text, so that it finds them in a chart's templates too. */
    private static final Pattern IMPLYING = Pattern.compile("CreateNamespace=true|createNamespace\"?: *true");

    private static final Pattern NAMESPACE = Pattern.compile("(?m)(^|[{,] *|\")kind\"?: *[\"']?Namespace\\b");

    final UserPath top;
    final SortedMap<Path, KustomizeGraph> kustomizations = new TreeMap<>();
    final List<Path> charts = new ArrayList<>();
    private final SortedMap<Path, Source> files = new TreeMap<>();

    Survey(UserPath top) {
        this.top = top;
        visit(top.real(), false);
    }

    private void visit(Path folder, boolean inChart) {
        boolean kustomized = !inChart && top.with(folder, "").has(FileNames.KUSTOMIZATION);
        boolean chart = !inChart && !kustomized && top.with(folder, "").has(List.of(FileNames.CHART));
        if (kustomized) {
            kustomizations.put(folder, new KustomizeGraph(top.child(Node.of(name(folder))), Set.of()));
        } else if (chart) {
            charts.add(folder);
        }
        try {
            for (Path child : DiskTree.children(folder)) {
                String name = String.valueOf(child.getFileName());
                if (name.startsWith(".") || name.equals("node_modules") || Files.isSymbolicLink(child)) {
                    continue;
                }
                if (Files.isDirectory(child)) {
                    visit(child, inChart || chart);
                } else if (Files.isRegularFile(child) && FileNames.isManifest(name)) {
                    read(child).ifPresent(source -> files.put(child, source));
                }
            }
        } catch (IOException failure) {
            throw IoErrors.reading(name(folder), failure);
        }
    }

    private Optional<Source> read(Path file) {
        try {
            return Optional.of(Source.decode(name(file), InputBytes.file(file, name(file))));
        } catch (Problem | YamlException unreadable) {
            // If it matters, the first render reports it.
            return Optional.empty();
        }
    }

    boolean kptRunsPregen() {
        return read(top.real().resolve(KptPackage.KPTFILE)).stream()
                .flatMap(source -> Yaml.readLeniently(source).stream())
                .flatMap(document -> document.root().find("pipeline").children().stream())
                .flatMap(steps -> steps.list().stream())
                .anyMatch(KptPackage::runsPregen);
    }

    /** A path as the PolicySet will give it. */
    String name(Path path) {
        String name = top.real().relativize(path).toString();
        return name.isEmpty() ? "." : name;
    }

    /** The files that a folder's build reads, or those under it. */
    List<Path> filesOf(Path folder) {
        KustomizeGraph graph = kustomizations.get(folder);
        return graph != null
                ? List.copyOf(graph.resourceFiles().keySet())
                : files.keySet().stream()
                        .filter(file -> file.startsWith(folder))
                        .toList();
    }

    boolean givesNamespace(Path file) {
        return has(file, NAMESPACE) || has(file, IMPLYING);
    }

    boolean impliesNamespace(Path file) {
        return has(file, IMPLYING);
    }

    boolean has(Path file, Pattern pattern) {
        Source source = files.get(file);
        return source != null && pattern.matcher(source.text()).find();
    }

    List<Path> files() {
        return List.copyOf(files.keySet());
    }

    boolean mentions(String text) {
        return files.values().stream().anyMatch(source -> source.text().contains(text));
    }

    /** The resources of an API group, by their file. */
    SortedMap<Path, List<Resource>> resourcesOf(String group) {
        SortedMap<Path, List<Resource>> found = new TreeMap<>();
        files.forEach((file, source) -> {
            if (source.text().contains(group + "/")) {
                // A chart's templates are not YAML yet, so what cannot be read is passed over.
                found.put(
                        file,
                        ManifestReader.read(source, true, unreadable -> {}).stream()
                                .map(Manifests.Entry::resource)
                                .filter(resource -> resource.type().group().endsWith(group))
                                .toList());
            }
        });
        return found;
    }
}
