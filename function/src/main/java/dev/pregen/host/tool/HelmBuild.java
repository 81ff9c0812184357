package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.InputBytes;
import dev.pregen.tree.BrokenFiles;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Renders a chart with {@code helm template}. */
final class HelmBuild {
    /** The comment with which Helm starts each document. The path's first name is the chart's. */
    private static final Pattern TEMPLATE = Pattern.compile("(?m)^# Source: [^/\\n]+/(.+)$");

    private HelmBuild() {}

    static Manifests run(UserPath chart, Buildable.Release release, BuildRunner runner) {
        List<UserPath> files = new ArrayList<>();
        collect(chart, new HashSet<>(), files);
        Node metadata =
                Yaml.parse(chart.child(Node.of(FileNames.CHART)).source().text());
        if (metadata.text("type").equals("library")) {
            return Manifests.NONE;
        }
        Program helm = runner.find("helm").orElseThrow(() -> BuildRunner.missing("helm", chart));
        String title = "helm template " + chart.name();
        Program.Ending ending = runner.run(
                helm, arguments(chart, metadata, release, path -> path.real().toString()), title, chart);
        if (!ending.succeeded()) {
            boolean unfetched = !metadata.list("dependencies").isEmpty()
                    && !Files.isDirectory(chart.path().resolve("charts"));
            List<String> command = new ArrayList<>(List.of("helm"));
            command.addAll(arguments(chart, metadata, release, UserPath::name));
            // A cluster has hundreds of API versions.
            command.removeIf(argument -> argument.startsWith("--api-versions="));
            List<String> causes = new ArrayList<>(BuildErrors.causes(ending.err(), asNamed(chart, files, release)));
            causes.addAll(BuildErrors.complaints(
                    ending.err(), files.stream().map(HelmBuild::text).toList()));
            throw new Problem(BuildRunner.failed(
                    title,
                    chart,
                    ending,
                    causes,
                    command,
                    unfetched ? "pregen fetches nothing: run helm dependency build in the chart's folder first" : ""));
        }
        Source printed = Source.decode(title, ending.out());
        TreeMap<Integer, String> templates = new TreeMap<>(Map.of(0, title));
        TEMPLATE.matcher(printed.text())
                .results()
                .forEach(found -> templates.put(
                        found.start(), chart.child(Node.of(found.group(1))).name()));
        printed.setOrigins(offset -> Optional.of(templates.floorEntry(offset).getValue()));
        return new Manifests(BuildRunner.manifests(printed), List.of(), blankTemplates(chart, files));
    }

    /** Helm names a template by its path in the chart, after the chart's name, and a file of values by its whole path. */
    private static Map<String, UserPath> asNamed(UserPath chart, List<UserPath> files, Buildable.Release release) {
        Map<String, UserPath> named = new HashMap<>();
        files.forEach(file -> named.put("/" + chart.path().relativize(file.path()), file));
        release.values().forEach(file -> named.put(file.real().toString(), file));
        return named;
    }

    /** A template may well print nothing, but one with no text at all has lost it. */
    private static List<PassedOver> blankTemplates(UserPath chart, List<UserPath> files) {
        return files.stream()
                .filter(file -> file.path().startsWith(chart.path().resolve("templates"))
                        && FileNames.isManifest(file.name())
                        && text(file).isBlank())
                .flatMap(file -> BrokenFiles.check(file, new Source(file.name(), "")).stream())
                .toList();
    }

    private static String text(UserPath file) {
        return new String(InputBytes.file(file.path(), file.name()), UTF_8);
    }

    /** Each value is joined to its flag, so that none can be taken for another flag. */
    private static List<String> arguments(
            UserPath chart, Node metadata, Buildable.Release release, Function<UserPath, String> spelling) {
        String name = release.name().isEmpty()
                ? metadata.text("name").toLowerCase(Locale.ROOT).replace('_', '-')
                : release.name();
        List<String> arguments = new ArrayList<>(List.of(
                "template",
                spelling.apply(chart),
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
            arguments.add("--values=\"" + spelling.apply(values).replace("\"", "\"\"") + "\"");
        }
        if (!release.kubeVersion().isEmpty()) {
            arguments.add("--kube-version=" + release.kubeVersion());
        }
        release.apiVersions().forEach(version -> arguments.add("--api-versions=" + version));
        return arguments;
    }

    /** Finds a chart's files. None may lead out: Helm follows every link, and a template can print any file. */
    private static void collect(UserPath path, Set<Path> seen, List<UserPath> files) {
        path.requireInside();
        if (Files.isRegularFile(path.path())) {
            files.add(path);
        } else if (Files.isDirectory(path.path()) && seen.add(path.real())) {
            path.children().forEach(child -> collect(child, seen, files));
        }
    }
}
