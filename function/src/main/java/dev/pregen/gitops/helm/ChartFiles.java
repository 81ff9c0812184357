package dev.pregen.gitops.helm;

import dev.pregen.diagnostic.Problem;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a chart, by their paths in it. None may lead out: Helm follows every link, and a template can print any file. */
public final class ChartFiles {
    /** Where a chart of apiVersion v1 has its dependencies. */
    private static final String REQUIREMENTS = "requirements.yaml";

    private final UserPath folder;
    private final Map<String, UserPath> files = new LinkedHashMap<>();

    private final Mapping metadata;
    private final List<Node> remote = new ArrayList<>();
    private boolean nearby;

    /**
     * Puts in the charts that it needs from folders nearby. Throws a {@link Problem} if a file leads out.
     *
     * @param uncommitted whether a file is only here. Helm leaves such archives of those charts behind, and they go stale
     */
    public ChartFiles(UserPath folder, Predicate<UserPath> uncommitted) {
        this.folder = folder;
        collect(folder, "", files, new HashSet<>());
        this.metadata =
                Yaml.parse(folder.child(Node.of(FileNames.CHART)).source()).mapping();
        // Like Helm, this looks only at the chart's own dependencies, and not at theirs.
        for (Node dependency : document(listName()).list("dependencies")) {
            String name = dependency.text("name");
            String repository = dependency.text("repository");
            if (repository.startsWith("file://")) {
                files.entrySet().removeIf(file -> isArchive(file.getKey(), name) && uncommitted.test(file.getValue()));
            }
            if (repository.isEmpty() || !name.matches("\\w[\\w.-]*") || isVendored(name)) {
                continue;
            } else if (!repository.startsWith("file://")) {
                remote.add(dependency);
                continue;
            }
            UserPath other = folder.lexical(new Text("./" + repository.substring("file://".length()), dependency.at()));
            if (other.has(List.of(FileNames.CHART))) {
                collect(other, "charts/" + name + "/", files, new HashSet<>());
                nearby = true;
            }
        }
    }

    public UserPath folder() {
        return folder;
    }

    /** The content of Chart.yaml. */
    public Mapping metadata() {
        return metadata;
    }

    public Map<String, UserPath> files() {
        return files;
    }

    /** Whether Helm can be given the folder, and needs no copy of these files. */
    public boolean isWhole() {
        return !nearby && remote.isEmpty() && folder.onDisk().tree().equals(folder.tree());
    }

    /** The entries of the dependencies that must be fetched, as the chart's lock has them if there is one. */
    public List<Node> remote() {
        List<Node> locked = remote.isEmpty()
                ? List.of()
                : document(listName().replace(".yaml", ".lock")).list("dependencies");
        return remote.stream()
                .flatMap(entry -> {
                    List<Node> own = locked.stream()
                            .filter(lock -> lock.text("name").equals(entry.text("name")))
                            .toList();
                    return own.isEmpty() ? Stream.of(entry) : own.stream();
                })
                .toList();
    }

    /** The name of the file that lists the dependencies. */
    public String listName() {
        return files.containsKey(REQUIREMENTS) ? REQUIREMENTS : FileNames.CHART;
    }

    /** That file without the remote ones. */
    public Mapping localList() {
        Mapping list = document(listName());
        return list.with(
                "dependencies",
                Sequence.of(list.list("dependencies").stream()
                        .filter(entry -> !remote.contains(entry))
                        .toList()));
    }

    private Mapping document(String path) {
        UserPath file = files.get(path);
        return file == null ? Mapping.empty() : Yaml.parse(file.source()).mapping();
    }

    private static boolean isArchive(String path, String name) {
        return path.matches("charts/" + Pattern.quote(name) + "(-v?\\d[^/]*)?\\.tgz");
    }

    /** Helm goes by the name in a subchart, and not by that of its folder. */
    private boolean isVendored(String name) {
        return files.keySet().stream()
                .filter(path -> path.startsWith("charts/"))
                .anyMatch(path -> isArchive(path, name)
                        || (path.matches("charts/[^/]+/Chart\\.yaml")
                                && document(path).text("name").equals(name)));
    }

    /** Just the files of a chart's folder. Throws a {@link Problem} if one leads out. */
    public static Collection<UserPath> under(UserPath folder) {
        Map<String, UserPath> files = new LinkedHashMap<>();
        collect(folder, "", files, new HashSet<>());
        return files.values();
    }

    private static void collect(UserPath path, String prefix, Map<String, UserPath> files, Set<Path> entered) {
        path.requireInside();
        if (entered.add(path.real())) {
            for (UserPath child : path.children()) {
                if (child.isFolder() && !child.fileName().equals(".git")) {
                    collect(child, prefix + child.fileName() + "/", files, entered);
                } else if (child.isFile() && !child.fileName().equals(FileNames.LOCK)) {
                    child.requireInside();
                    files.put(prefix + child.fileName(), child);
                }
            }
            entered.remove(path.real());
        }
    }
}
