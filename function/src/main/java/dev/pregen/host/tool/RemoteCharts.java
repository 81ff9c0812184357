package dev.pregen.host.tool;

import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.InputBytes;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Has Helm fetch the charts that others depend on, each once in a run. */
final class RemoteCharts {
    private final Map<List<String>, byte[]> fetched = new HashMap<>();

    /** Puts them into a copy of the chart. Throws a {@link Problem} if one cannot be fetched. */
    synchronized void addTo(Path copy, ChartFiles chart, Program helm, BuildRunner runner) {
        List<List<String>> added = new ArrayList<>();
        for (Node dependency : chart.remote()) {
            List<String> arguments = arguments(dependency);
            if (!added.contains(arguments)) {
                byte[] packed = fetched.computeIfAbsent(arguments, key -> fetch(key, dependency, helm, runner));
                ScratchFolder.write(copy.resolve("charts/fetched-" + added.size() + ".tgz"), packed);
                added.add(arguments);
            }
        }
    }

    private static List<String> arguments(Node dependency) {
        String name = dependency.text("name");
        String repository = dependency.text("repository");
        String version =
                "--version=" + (dependency.isSet("version") ? Scalars.spelling(dependency.find("version")) : "");
        // A repository may also be one that the user has added to Helm, as @NAME or alias:NAME.
        return repository.matches("https?://.*")
                ? List.of(version, "--repo=" + repository, "--", name)
                : List.of(version, "--", repository.replaceAll("^(@|alias:)|/$", "") + "/" + name);
    }

    private static byte[] fetch(List<String> which, Node dependency, Program helm, BuildRunner runner) {
        Path folder = runner.scratch().folder();
        List<String> arguments = new ArrayList<>(List.of("pull", "--destination=" + folder));
        arguments.addAll(which);
        String title = "helm pull " + dependency.text("name");
        Program.Ending ending = runner.run(helm, arguments, title, dependency.at());
        if (!ending.succeeded()) {
            throw new Problem(BuildRunner.failed(
                    title,
                    dependency.at(),
                    ending,
                    List.of(),
                    List.of(),
                    "run helm dependency build in the chart's folder first, which also says what is wrong;"
                            + " or leave remote parts out with --offline (option offline)"));
        }
        return InputBytes.file(
                DiskTree.given(folder, ".").children().get(0).path(), "the chart " + dependency.text("name"));
    }
}
