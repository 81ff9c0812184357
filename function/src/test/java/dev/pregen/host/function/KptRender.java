package dev.pregen.host.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.e2e.Examples;
import dev.pregen.e2e.Shell;
import dev.pregen.krm.HostKeys;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Stands in for {@code kpt fn render}, after kpt's pkg/lib/kptops/render_executor.go: subpackages first, then each step
 * with every file as an item. It refuses the output that kpt refuses.
 */
final class KptRender {
    private static final String INDEX = HostKeys.INTERNAL + "index";

    private KptRender() {}

    /** Renders in place, and gives what the steps printed on stderr. */
    static String render(Path folder) throws IOException {
        StringBuilder messages = new StringBuilder();
        for (String file : Folders.read(folder).keySet()) {
            if (file.endsWith("/Kptfile")
                    && packageOf(folder.resolve(file).getParent()).equals(folder)) {
                messages.append(render(folder.resolve(file).getParent()));
            }
        }
        for (Node step : Yaml.parse(Files.readString(folder.resolve("Kptfile"))).list("pipeline", "mutators")) {
            Mapping list = input(folder, step);
            Pregen.Output output = Pregen.function(folder.getParent(), Yaml.writeAsSpelt(list));
            write(Yaml.parse(Shell.succeeded(output)).list("items"), folder);
            messages.append(output.err());
        }
        return messages.toString();
    }

    private static Path packageOf(Path file) {
        Path folder = file.getParent();
        return Files.exists(folder.resolve("Kptfile")) ? folder : packageOf(folder);
    }

    private static Mapping input(Path folder, Node step) throws IOException {
        List<Node> items = new ArrayList<>();
        Examples.objectsByFile(folder).forEach((file, objects) -> {
            for (int index = 0; index < objects.size(); index++) {
                items.add(item(objects.get(index), folder.resolve(file), index, items.size() + 1));
            }
        });
        Mapping list = Mapping.empty()
                .with("apiVersion", "config.kubernetes.io/v1")
                .with("kind", "ResourceList")
                .with("items", Sequence.of(items));
        if (step.mapping().has("configPath")) {
            return list.with("functionConfig", Yaml.parse(Files.readString(folder.resolve(step.text("configPath")))));
        }
        Mapping configMap = Yaml.parse("{apiVersion: v1, kind: ConfigMap, metadata: {name: function-input}}")
                .mapping();
        return step.mapping().has("configMap")
                ? list.with("functionConfig", configMap.with("data", step.find("configMap")))
                : list;
    }

    private static Mapping item(Mapping object, Path file, int index, int id) {
        Path home = packageOf(file);
        Mapping annotations = object.mapping("metadata", "annotations")
                .with(HostKeys.PATH, home.relativize(file).toString())
                .with(HostKeys.LEGACY_PATH, home.relativize(file).toString())
                .with(INDEX, Integer.toString(index))
                .with("config.kubernetes.io/index", Integer.toString(index))
                .with(HostKeys.INTERNAL + "id", Integer.toString(id))
                .with("config.k8s.io/id", Integer.toString(id))
                .with(HostKeys.INTERNAL + "seqindent", "compact")
                .with(HostKeys.PACKAGE_PATH, home.toString());
        return object.with("metadata", object.mapping("metadata").with("annotations", annotations));
    }

    /** kpt stamps every Config Connector object that it writes. */
    private static Mapping stamped(Mapping object) {
        Mapping metadata = object.mapping("metadata");
        return object.text("apiVersion").contains(".cnrm.")
                ? object.with(
                        "metadata",
                        metadata.with(
                                "annotations",
                                metadata.mapping("annotations").with("cnrm.cloud.google.com/blueprint", "krm-fn")))
                : object;
    }

    private static void write(List<Node> items, Path folder) throws IOException {
        Map<Path, SortedMap<Integer, Mapping>> files = new TreeMap<>();
        for (Node item : items) {
            Mapping annotations = item.mapping("metadata", "annotations");
            String path = annotations.text(HostKeys.PATH);
            assertThat(path)
                    .isEqualTo(annotations.text(HostKeys.LEGACY_PATH))
                    .doesNotContain("..")
                    .doesNotStartWith("/");
            Mapping clash = files.computeIfAbsent(
                            folder.resolve(annotations.text(HostKeys.PACKAGE_PATH))
                                    .resolve(path),
                            file -> new TreeMap<>())
                    .put(
                            Integer.valueOf(annotations.text(INDEX)),
                            stamped(item.mapping().with("metadata", HostKeys.strip(item.mapping("metadata")))));
            assertThat(clash)
                    .as("another item with the path and index of %s", item)
                    .isNull();
        }
        for (String file : Folders.read(folder).keySet()) {
            Files.delete(folder.resolve(file));
        }
        for (Map.Entry<Path, SortedMap<Integer, Mapping>> file : files.entrySet()) {
            Folders.write(
                    file.getKey(),
                    file.getValue().values().stream().map(Yaml::writeAsSpelt).collect(Collectors.joining("---\n")));
        }
    }
}
