package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.host.process.InputBytes;
import dev.pregen.tree.BrokenFiles;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.PassedOver;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Renders a chart with {@code helm template}. */
final class HelmBuild {
    /** The comment with which Helm starts each document. The path's first name is the chart's. */
    private static final Pattern TEMPLATE = Pattern.compile("(?m)^# Source: [^/\\n]+/(.+)$");

    private HelmBuild() {}

    static Manifests run(Buildable.Chart build, BuildRunner runner, RemoteCharts remote) {
        ChartFiles chart = build.files();
        Buildable.Release release = build.release();
        UserPath folder = chart.folder();
        if (chart.metadata().text("type").equals("library")) {
            return Manifests.NONE;
        }
        Program helm = runner.find("helm").orElseThrow(() -> BuildRunner.missing("helm", folder.name(), folder.at()));
        String title = "helm template " + folder.name();
        Path place =
                chart.isWhole() ? folder.real() : copy(build, runner.scratch().folder());
        if (!build.lacksParts()) {
            remote.addTo(place, chart, helm, runner);
        }
        List<String> arguments =
                arguments(build, place.toString(), path -> path.real().toString());
        if (!release.more().inline().isEmpty()) {
            Path file = runner.scratch().folder().resolve("values.yaml");
            arguments.add(valuesFlag(
                    ScratchFolder.write(file, release.more().inline()).toString()));
        }
        arguments.addAll(release.more().flags());
        Program.Ending ending = runner.run(helm, arguments, title, folder.at());
        if (!ending.succeeded()) {
            List<String> command = new ArrayList<>(List.of("helm"));
            command.addAll(arguments(build, folder.onDisk().name(), UserPath::name));
            // A cluster has hundreds of API versions.
            command.removeIf(argument -> argument.startsWith("--api-versions="));
            List<String> causes = new ArrayList<>(BuildErrors.causes(ending.err(), asNamed(chart, release)));
            causes.addAll(BuildErrors.complaints(
                    ending.err(),
                    chart.files().values().stream().map(HelmBuild::text).toList()));
            String advice = build.lacksParts()
                    ? "it may need its dependencies, which option offline leaves out: run helm dependency build in its folder"
                    : release.more().equals(ChartValues.NONE) ? "" : "Helm also got the values of this object";
            throw new Problem(BuildRunner.failed(title, folder.at(), ending, causes, command, advice));
        }
        Source printed = Source.decode(title, ending.out());
        TreeMap<Integer, String> templates = new TreeMap<>(Map.of(0, title));
        TEMPLATE.matcher(printed.text())
                .results()
                .forEach(found -> templates.put(
                        found.start(), folder.child(Node.of(found.group(1))).name()));
        printed.setOrigins(offset -> Optional.of(templates.floorEntry(offset).getValue()));
        return new Manifests(BuildRunner.manifests(printed), List.of(), blankTemplates(chart));
    }

    private static Path copy(Buildable.Chart build, Path folder) {
        ChartFiles chart = build.files();
        chart.files().forEach((path, file) -> ScratchFolder.copy(file, folder.resolve(path)));
        build.release()
                .more()
                .defaults()
                .ifPresent(defaults -> ScratchFolder.write(folder.resolve("values.yaml"), defaults));
        if (build.lacksParts()) {
            ScratchFolder.write(folder.resolve(chart.listName()), chart.localList());
        }
        return folder;
    }

    /** Helm names a template by its path in the chart, after the chart's name, and a file of values by its whole path. */
    private static Map<String, UserPath> asNamed(ChartFiles chart, Buildable.Release release) {
        Map<String, UserPath> named = new HashMap<>();
        chart.files().forEach((path, file) -> named.put("/" + path, file));
        release.values().forEach(file -> named.put(file.real().toString(), file));
        return named;
    }

    /** A template may well print nothing, but one with no text at all has lost it. */
    private static List<PassedOver> blankTemplates(ChartFiles chart) {
        return chart.files().entrySet().stream()
                .filter(file -> file.getKey().startsWith("templates/") && FileNames.isManifest(file.getKey()))
                .map(file -> file.getValue().onDisk())
                .filter(file -> text(file).isBlank())
                .flatMap(file -> BrokenFiles.check(file, new Source(file.name(), "")).stream())
                .toList();
    }

    private static String text(UserPath file) {
        return new String(InputBytes.file(file.onDisk().path(), file.name()), UTF_8);
    }

    /** Each value is joined to its flag, so that none can be taken for another flag. */
    private static List<String> arguments(Buildable.Chart build, String folder, Function<UserPath, String> spelling) {
        Buildable.Release release = build.release();
        String name = release.name().isEmpty()
                ? build.files().metadata().text("name").toLowerCase(Locale.ROOT).replace('_', '-')
                : release.name();
        List<String> arguments = new ArrayList<>(List.of(
                "template",
                folder,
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
            arguments.add(valuesFlag(spelling.apply(values)));
        }
        arguments.add("--kube-version=" + release.cluster().version());
        if (build.offline()) {
            // A schema may refer to a URL.
            arguments.add("--skip-schema-validation");
        }
        arguments.add("--api-versions=" + String.join(",", release.cluster().apiVersions()));
        return arguments;
    }

    /** Helm reads this flag as a line of CSV. */
    private static String valuesFlag(String file) {
        return "--values=\"" + file.replace("\"", "\"\"") + "\"";
    }
}
