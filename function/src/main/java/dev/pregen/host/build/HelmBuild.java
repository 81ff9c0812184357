package dev.pregen.host.build;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.Buildable;
import dev.pregen.host.input.FileTree;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.IoErrors;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Renders a chart with {@code helm template}. */
final class HelmBuild {
    /** The comment with which Helm starts each document. The path's first name is the chart's. */
    private static final Pattern TEMPLATE = Pattern.compile("(?m)^# Source: [^/\\n]+/(.+)$");

    private HelmBuild() {}

    static List<ManifestReader.Entry> run(UserPath chart, Buildable.Release release, BuildRunner runner) {
        requireInside(chart, new HashSet<>());
        UserPath file = chart.child(Node.of(FileTree.CHART_FILE));
        Node metadata = Yaml.parse(Source.decode(file.name(), InputBytes.file(file.path(), file.name()))
                .text());
        if (metadata.text("type").equals("library")) {
            return List.of();
        }
        Program helm = runner.find("helm").orElseThrow(() -> BuildRunner.missing("helm", chart));
        String title = "helm template " + chart.name();
        Program.Ending ending = runner.run(helm, arguments(chart, metadata, release), title, chart);
        if (!ending.succeeded()) {
            boolean unfetched = !metadata.list("dependencies").isEmpty()
                    && !Files.isDirectory(chart.path().resolve("charts"));
            throw BuildRunner.failed(
                    title,
                    chart,
                    ending,
                    ending.said(),
                    unfetched ? "pregen fetches nothing: run helm dependency build in the chart's folder first" : "");
        }
        Source printed = Source.decode(title, ending.out());
        TreeMap<Integer, String> templates = new TreeMap<>(Map.of(0, title));
        TEMPLATE.matcher(printed.text())
                .results()
                .forEach(found -> templates.put(
                        found.start(), chart.child(Node.of(found.group(1))).name()));
        printed.setOrigins(offset -> Optional.of(templates.floorEntry(offset).getValue()));
        return BuildRunner.manifests(printed);
    }

    /** Each value is joined to its flag, so that none can be taken for another flag. */
    private static List<String> arguments(UserPath chart, Node metadata, Buildable.Release release) {
        String name = release.name().isEmpty()
                ? metadata.text("name").toLowerCase(Locale.ROOT).replace('_', '-')
                : release.name();
        List<String> arguments = new ArrayList<>(List.of(
                "template",
                chart.real().toString(),
                "--name-template=" + name,
                "--namespace=" + release.namespace(),
                "--include-crds",
                "--skip-tests"));
        for (UserPath values : release.values()) {
            values.requireInside();
            if (!Files.isRegularFile(values.path())) {
                throw new Problem(
                        InputCode.CANNOT_READ,
                        values.at(),
                        "cannot read " + values.name() + ": no such file",
                        "a path of values starts where the chart's own path does, not in the chart");
            }
            // Helm reads this flag as a line of CSV.
            arguments.add("--values=\"" + values.real().toString().replace("\"", "\"\"") + "\"");
        }
        if (!release.kubeVersion().isEmpty()) {
            arguments.add("--kube-version=" + release.kubeVersion());
        }
        release.apiVersions().forEach(version -> arguments.add("--api-versions=" + version));
        return arguments;
    }

    /** Helm follows every link in a chart, and a template can print any file of it. */
    private static void requireInside(UserPath path, Set<Path> seen) {
        path.requireInside();
        if (Files.isDirectory(path.path()) && seen.add(path.real())) {
            try {
                for (Path child : FileTree.children(path.path())) {
                    requireInside(path.child(Node.of(String.valueOf(child.getFileName()))), seen);
                }
            } catch (IOException failure) {
                throw IoErrors.reading(path.name(), failure);
            }
        }
    }
}
