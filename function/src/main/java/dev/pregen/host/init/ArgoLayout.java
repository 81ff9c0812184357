package dev.pregen.host.init;

import dev.pregen.config.SourceKeys;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.argocd.RepositoryPath;
import dev.pregen.host.follow.Walk;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what could start Argo CD in a repository. Which of them do is for the loader to say. */
final class ArgoLayout {
    /** Matched against text, since a chart's templates are not YAML yet. */
    private static final Pattern TEMPLATED = Pattern.compile("(?m)^kind: *[\"']?Application(Set)?\\b");

    private static final Pattern SETTING = Pattern.compile("AppProject|" + Pattern.quote(ArgoCluster.SECRET_TYPE));

    private static final Pattern CLUSTER =
            Pattern.compile(Pattern.quote(ArgoCluster.SECRET_TYPE) + "\"?: *[\"']?cluster");

    private final Survey survey;
    private final SortedMap<Path, List<Resource>> applications = new TreeMap<>();

    /** An entry of resources, and the file or the built folder that it names. */
    record Start(Node entry, Path path) {
        /** What tells it from the others. */
        String label() {
            return entry.list("values").isEmpty()
                    ? entry.text()
                    : entry.texts("values").get(0);
        }
    }

    ArgoLayout(Survey survey) {
        this.survey = survey;
        survey.resourcesOf(ArgoKinds.GROUP).forEach((file, resources) -> {
            List<Resource> own = resources.stream().filter(Walk::isFollowed).toList();
            if (!own.isEmpty() && survey.charts.stream().noneMatch(file::startsWith)) {
                applications.put(file, own);
            }
        });
    }

    /** The files with Applications, or else the outermost kustomizations that list those. The least deep come first. */
    List<Start> files() {
        Set<Path> bases = new HashSet<>();
        survey.kustomizations
                .values()
                .forEach(graph -> graph.layers().stream()
                        .skip(1)
                        .forEach(base -> bases.add(base.folder().path())));
        Set<Path> starts = new TreeSet<>(Comparator.comparing(Path::getNameCount)
                .thenComparing(path -> Files.isDirectory(path))
                .thenComparing(path -> path));
        for (Path file : applications.keySet()) {
            List<Path> listers = survey.kustomizations.keySet().stream()
                    .filter(folder ->
                            !bases.contains(folder) && survey.filesOf(folder).contains(file))
                    .toList();
            boolean patch = survey.kustomizations.values().stream()
                    .anyMatch(graph -> graph.patchFiles().contains(file));
            starts.addAll(listers.isEmpty() && !patch ? List.of(file) : listers);
        }
        return starts.stream().map(this::start).toList();
    }

    /** Where Argo CD runs: the namespace of the least deep Application that names one. */
    String home() {
        return applications.keySet().stream()
                .sorted(Comparator.comparing(Path::getNameCount))
                .flatMap(file -> applications.getOrDefault(file, List.of()).stream())
                .map(Resource::namespace)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(ArgoKinds.SYSTEM);
    }

    Stream<Path> applicationFiles() {
        return applications.keySet().stream();
    }

    /** Whether a file has something for Argo CD, such as a project or a cluster, and no Application. */
    boolean isSetting(Path file) {
        return !applications.containsKey(file) && survey.has(file, SETTING);
    }

    boolean exists(RepositoryPath path) {
        return !path.start().isEmpty() && Files.exists(survey.top.real().resolve(path.start()));
    }

    /** The plain files with cluster Secrets, which a cluster generator needs. */
    List<Start> secrets() {
        return survey.files().stream()
                .filter(file -> isSetting(file)
                        && survey.has(file, CLUSTER)
                        && survey.charts.stream().noneMatch(file::startsWith))
                .filter(file -> survey.kustomizations.keySet().stream()
                        .noneMatch(folder -> survey.filesOf(folder).contains(file)))
                .map(this::start)
                .toList();
    }

    Start start(Path path) {
        return new Start(Node.of(survey.name(path)), path);
    }

    /** The least deep charts that give Applications, each once for every file of values beside its own. */
    List<Start> charts() {
        List<Path> charts = survey.charts.stream()
                .filter(chart -> survey.filesOf(chart).stream().anyMatch(file -> survey.has(file, TEMPLATED)))
                .toList();
        int least = charts.stream().mapToInt(Path::getNameCount).min().orElse(0);
        List<Start> starts = new ArrayList<>();
        for (Path chart :
                charts.stream().filter(chart -> chart.getNameCount() == least).toList()) {
            List<Start> each = survey.filesOf(chart).stream()
                    .filter(file -> chart.relativize(file).toString().matches("values[-._/][^/]+\\.ya?ml"))
                    .map(file -> new Start(
                            Mapping.of("chart", survey.name(chart))
                                    .with("values", Sequence.ofTexts(List.of(survey.name(file)))),
                            chart))
                    .toList();
            starts.addAll(each.isEmpty() ? List.of(start(chart)) : each);
        }
        return starts;
    }

    /** The URL of a remote, if Applications name it and their paths do not show that it is this repository. */
    Optional<String> ownUrl(Supplier<List<String>> remotes) {
        List<RepositoryPath> paths = applications.values().stream()
                .flatMap(List::stream)
                .flatMap(application -> RepositoryPath.in(application).stream())
                .toList();
        Set<String> existing = paths.stream()
                .filter(this::exists)
                .map(path -> SourceKeys.of(path.url()))
                .collect(Collectors.toSet());
        if (paths.isEmpty()
                || (existing.size() == 1
                        && paths.stream().noneMatch(path -> path.start().isEmpty()))) {
            return Optional.empty();
        }
        List<String> own = remotes.get().stream().map(SourceKeys::of).toList();
        // A copy without a remote is taken to be the only repository that is named.
        boolean sole = own.isEmpty()
                && paths.stream()
                                .map(path -> SourceKeys.of(path.url()))
                                .distinct()
                                .count()
                        == 1
                && paths.stream().anyMatch(path -> path.start().isEmpty());
        return paths.stream()
                .map(RepositoryPath::url)
                .filter(url -> sole || own.contains(SourceKeys.of(url)))
                .map(SourceKeys::shown)
                .findFirst();
    }
}
