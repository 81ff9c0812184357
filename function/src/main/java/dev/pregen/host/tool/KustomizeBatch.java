package dev.pregen.host.tool;

import dev.pregen.diagnostic.Problem;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.output.Kustomizations;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.YamlException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Builds several followed folders in one run of kustomize, whose start takes longer than a small build.
 *
 * <p>Each is built as a base of its own. Only kustomize's last step sees them together: it mends references to objects
 * that were renamed, and gives the subjects of a binding and the service of a webhook their namespaces. So a folder
 * counts as built only if that step had nothing to take from another.
 */
final class KustomizeBatch {
    /** kustomize compares each object with every other. */
    static final int LARGEST = 25;

    private static final String MARK = "pregen.dev/batch";

    /** The other fields rename objects, or hold for a whole build. */
    private static final Set<String> HARMLESS = Set.of(
            "apiVersion",
            "kind",
            "resources",
            "components",
            "namespace",
            "labels",
            "commonLabels",
            "commonAnnotations",
            "images",
            "replicas",
            "patches");

    private KustomizeBatch() {}

    static boolean takes(Buildable buildable) {
        if (!(buildable instanceof Buildable.Overlay overlay)) {
            return false;
        }
        KustomizeGraph graph = overlay.graph();
        return graph.edited().isPresent()
                && graph.unreadable().isEmpty()
                && graph.remote().isEmpty()
                && graph.named().stream().allMatch(UserPath::isInside)
                && graph.layers().stream()
                        .allMatch(layer -> HARMLESS.containsAll(layer.document().keys()));
    }

    /** The manifests of those that it could build, by their keys. Whatever goes wrong is left for a single build to report. */
    static Map<List<Object>, Manifests> run(List<Buildable> folders, BuildRunner runner) {
        List<KustomizeGraph> graphs = folders.stream()
                .map(folder -> ((Buildable.Overlay) folder).graph())
                .toList();
        Map<List<Object>, Manifests> built = new HashMap<>();
        try {
            List<List<Resource>> printed = print(graphs, runner);
            List<Manifests> listed = graphs.stream().map(KustomizeBuild::listed).toList();
            if (IntStream.range(0, printed.size()).allMatch(i -> keepsNames(printed.get(i), listed.get(i)))) {
                for (int i = 0; i < printed.size(); i++) {
                    if (!mayRefer(printed.get(i), printed)) {
                        built.put(
                                folders.get(i).key(),
                                KustomizeBuild.withOriginals(Manifests.of(printed.get(i)), listed.get(i)));
                    }
                }
            }
        } catch (Problem | YamlException failed) {
            built.clear();
        }
        return built;
    }

    /** The objects of each folder, or nothing at all if kustomize fails. */
    private static List<List<Resource>> print(List<KustomizeGraph> graphs, BuildRunner runner) {
        Path root = runner.scratch().folder();
        List<Node> bases = new ArrayList<>();
        for (KustomizeGraph graph : graphs) {
            String number = String.valueOf(bases.size());
            Path folder = root.resolve(number);
            Path view = RepositoryView.write(
                    folder.resolve("files"),
                    graph,
                    Map.of(graph.layers().get(0).file(), graph.edited().orElseThrow()));
            ScratchFolder.write(
                    folder.resolve(Kustomizations.FILE_NAME),
                    Mapping.of(
                                    "resources",
                                    Sequence.ofTexts(
                                            List.of(folder.relativize(view).toString())))
                            .with("labels", Sequence.of(List.of(Mapping.of("pairs", Mapping.of(MARK, number))))));
            bases.add(Node.of(number));
        }
        ScratchFolder.write(root.resolve(Kustomizations.FILE_NAME), Mapping.of("resources", Sequence.of(bases)));
        KustomizeBuild kustomize = new KustomizeBuild(runner);
        // By default Go spends much of such a short run on collecting garbage.
        Program program = kustomize.program("", Position.NONE).withDefault("GOGC", "400");
        Program.Ending ending = kustomize.start(program, root, List.of(KustomizeBuild.UNRESTRICTED), "", Position.NONE);
        if (!ending.succeeded()) {
            return List.of();
        }
        Source text = Source.decode("kustomize build", ending.out());
        TreeMap<Integer, String> titles = new TreeMap<>(Map.of(0, text.name()));
        text.setOrigins(offset -> Optional.of(titles.floorEntry(offset).getValue()));
        List<List<Resource>> printed =
                graphs.stream().<List<Resource>>map(graph -> new ArrayList<>()).toList();
        for (Manifests.Entry entry : BuildRunner.manifests(text)) {
            Mapping body = entry.resource().body();
            int index = bases.indexOf(body.find("metadata", "labels", MARK));
            if (index < 0) {
                return List.of();
            }
            titles.put(body.at().offset(), KustomizeBuild.titleOf(graphs.get(index)));
            printed.get(index)
                    .add(Resource.of(
                            body.with("metadata", Metadata.without(body.mapping("metadata"), "labels", MARK::equals))));
        }
        return printed;
    }

    /** A patch can rename an object too. Nothing refers to a Namespace in a way that kustomize mends. */
    private static boolean keepsNames(List<Resource> printed, Manifests listed) {
        Set<List<Object>> written = listed.resources().stream()
                .map(object -> List.of(object.type(), object.name()))
                .collect(Collectors.toSet());
        return printed.stream()
                .allMatch(object -> object.isNamespace() || written.contains(List.of(object.type(), object.name())));
    }

    @SuppressWarnings("ReferenceEquality") // Each folder has a list of its own.
    private static boolean mayRefer(List<Resource> own, List<List<Resource>> all) {
        Set<String> subjects = own.stream()
                .flatMap(object -> object.body().list("subjects").stream())
                .map(subject -> subject.text("name"))
                .collect(Collectors.toSet());
        return own.stream().anyMatch(object -> object.kind().endsWith("WebhookConfiguration"))
                || all.stream()
                        .filter(other -> other != own)
                        .flatMap(List::stream)
                        .anyMatch(object -> object.kind().equals("ServiceAccount") && subjects.contains(object.name()));
    }
}
