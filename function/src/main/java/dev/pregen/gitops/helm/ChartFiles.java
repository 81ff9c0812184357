package dev.pregen.gitops.helm;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The files of a chart, by their paths in it. None may lead out: Helm follows every link, and a template can print any file. */
public final class ChartFiles {
    private static final int MOST_CHARTS = 200;

    private final UserPath folder;
    private final Node metadata;
    private final Map<String, UserPath> files = new LinkedHashMap<>();
    private final Set<Path> entered = new HashSet<>();
    private final List<Node> missing = new ArrayList<>();
    private final boolean assembled;
    private int charts;

    /** Throws a {@link Problem} if a file leads out. If {@code assembled}, the charts that it needs from folders nearby are put in. */
    public ChartFiles(UserPath folder, boolean assembled) {
        this.folder = folder;
        this.assembled = assembled;
        this.metadata = add(folder, "");
    }

    public UserPath folder() {
        return folder;
    }

    /** The content of Chart.yaml. */
    public Node metadata() {
        return metadata;
    }

    public Map<String, UserPath> files() {
        return files;
    }

    /** Whether Helm needs a copy of these files, and cannot be given the folder. */
    public boolean isAssembled() {
        return assembled;
    }

    /** The entries of dependencies that would have to be fetched. */
    public List<Node> missing() {
        return missing;
    }

    private Node add(UserPath chart, String prefix) {
        if (++charts > MOST_CHARTS) {
            throw new Problem(
                    InputCode.INPUT_TOO_LARGE,
                    folder.at(),
                    folder.name() + " depends on more than " + MOST_CHARTS + " charts, which is pregen's limit",
                    "");
        }
        collect(chart, prefix);
        Node own = Yaml.parse(chart.child(Node.of(FileNames.CHART)).source());
        entered.add(chart.real());
        for (Node dependency : own.list("dependencies")) {
            String name = dependency.text("name");
            String place = prefix + "charts/" + name;
            String repository = dependency.text("repository");
            if (files.keySet().stream().anyMatch(file -> file.matches(Pattern.quote(place) + "(/.*|-v?\\d.*\\.tgz)"))) {
                continue;
            }
            Optional<UserPath> nearby = Optional.of(repository)
                    .filter(url -> assembled && url.matches("file://.+") && name.matches("\\w[\\w.-]*"))
                    .map(url -> chart.lexical(new Text(url.substring("file://".length()), dependency.at())))
                    .filter(path -> path.has(List.of(FileNames.CHART)) && !entered.contains(path.real()));
            nearby.ifPresentOrElse(path -> add(path, place + "/"), () -> missing.add(dependency));
        }
        entered.remove(chart.real());
        return own;
    }

    private void collect(UserPath path, String prefix) {
        path.requireInside();
        if (entered.add(path.real())) {
            for (UserPath child : path.children()) {
                if (child.isFolder()) {
                    collect(child, prefix + child.fileName() + "/");
                } else if (child.isFile()) {
                    child.requireInside();
                    files.put(prefix + child.fileName(), child);
                }
            }
            entered.remove(path.real());
        }
    }
}
