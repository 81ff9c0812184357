package dev.pregen.host.init;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Printable;
import dev.pregen.gitops.argocd.Application;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.argocd.RepositoryPath;
import dev.pregen.host.follow.Walk;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes clusters of Argo CD's root Applications. Roots that define one Application are alternatives, so each gets a
 * cluster. So does each destination.
 */
final class ArgoProposal {
    private final Survey survey;
    private final ArgoLayout layout;
    private final Trials trials;
    private final List<ArgoLayout.Start> secrets;
    private final Map<List<Node>, FirstRender> tried = new HashMap<>();

    ArgoProposal(Survey survey, ArgoLayout layout, Trials trials) {
        this.survey = survey;
        this.layout = layout;
        this.trials = trials;
        this.secrets = layout.secrets();
    }

    /** Nothing if no Application applies a folder of this repository. */
    Optional<Proposal> find(Set<Path> withNamespaces) {
        List<ArgoLayout.Start> outermost = outermost(layout.files());
        if (outermost.stream().noneMatch(this::isLocal)) {
            outermost =
                    Stream.concat(outermost.stream(), layout.charts().stream()).toList();
        }
        if (outermost.stream().noneMatch(this::isLocal)) {
            return Optional.empty();
        }
        // Beside an app of apps, an Application that it does not lead to is more likely an example.
        boolean nested = outermost.stream()
                .anyMatch(start -> render(start)
                                .visits()
                                .anyMatch(visit -> visit.depth() > 0
                                        && !visit.parent()
                                                .orElseThrow()
                                                .step()
                                                .readings()
                                                .isEmpty())
                        || survey.charts.contains(start.path()));
        List<ArgoLayout.Start> roots =
                outermost.stream().filter(start -> !nested || isLocal(start)).toList();
        List<ProposedCluster> clusters = clusters(roots);
        List<FirstRender> renders =
                clusters.size() == 1 ? List.of(render(clusters.get(0).resources())) : trials.of(clusters);
        trials.report(renders);
        List<String> unreached = Stream.concat(outermost.stream().map(ArgoLayout.Start::path), withNamespaces.stream())
                .filter(path -> roots.stream().noneMatch(root -> root.path().startsWith(path)))
                .filter(path -> renders.stream().noneMatch(render -> render.reads(path)))
                .map(survey::name)
                .distinct()
                .toList();
        return Optional.of(
                Proposal.tried(clusters, renders, unreached, i -> nextStep(clusters.get(i), renders.get(i))));
    }

    private FirstRender render(ArgoLayout.Start start) {
        return render(Stream.concat(Stream.of(start), secrets.stream())
                .map(ArgoLayout.Start::entry)
                .toList());
    }

    private FirstRender render(List<Node> resources) {
        return tried.computeIfAbsent(resources, trials::ofAlone);
    }

    /** Whether it leads to a folder of this repository. One that fails may well. */
    private boolean isLocal(ArgoLayout.Start start) {
        FirstRender render = render(start);
        return (render.planned().isEmpty() && !survey.charts.contains(start.path()))
                || render.visits()
                        .map(Walk.Visit::step)
                        .anyMatch(step -> !step.readings().isEmpty()
                                || (step.object().type().equals(ArgoKinds.APPLICATION_SET)
                                        && RepositoryPath.in(step.object()).stream()
                                                .anyMatch(layout::exists)));
    }

    private List<ArgoLayout.Start> outermost(List<ArgoLayout.Start> starts) {
        List<ArgoLayout.Start> roots = new ArrayList<>();
        for (ArgoLayout.Start start : starts) {
            if (roots.stream().noneMatch(root -> render(root).applies(start.path()))) {
                roots.removeIf(root -> render(start).applies(root.path()));
                roots.add(start);
            }
        }
        return roots;
    }

    private List<ProposedCluster> clusters(List<ArgoLayout.Start> roots) {
        Map<ResourceId, Long> definers = roots.stream()
                .flatMap(root -> ids(root).stream())
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        List<ArgoLayout.Start> rivals = roots.stream()
                .filter(root -> root.entry() instanceof Mapping
                        || ids(root).stream().anyMatch(id -> definers.getOrDefault(id, 0L) > 1))
                .toList();
        List<Node> shared = entries(Stream.concat(
                        roots.stream().filter(root -> !rivals.contains(root)),
                        secrets.stream()
                                .filter(file -> roots.stream()
                                        .noneMatch(root -> render(root).applies(file.path()))))
                .toList());
        Map<String, List<Node>> hubs = new LinkedHashMap<>(rivals.isEmpty() ? Map.of("", shared) : Map.of());
        List<String> names =
                distinguishing(rivals.stream().map(ArgoLayout.Start::label).toList());
        for (int i = 0; i < rivals.size(); i++) {
            hubs.put(
                    names.get(i),
                    Stream.concat(shared.stream(), Stream.of(rivals.get(i).entry()))
                            .toList());
        }
        List<ProposedCluster> clusters = new ArrayList<>();
        hubs.forEach((hub, resources) -> {
            List<Mapping> destinations = destinations(render(resources));
            for (Mapping destination : destinations.size() > 1 ? destinations : List.of(Mapping.empty())) {
                String own = destination.has("name")
                        ? destination.text("name")
                        : destination.text("server").replaceFirst(".*://", "");
                clusters.add(ProposedCluster.of(
                        ProposedCluster.nameFrom(hub + "-" + own),
                        resources,
                        destination,
                        hubs.size() == 1 && destinations.size() < 2));
            }
        });
        return clusters;
    }

    private Set<ResourceId> ids(ArgoLayout.Start root) {
        return render(root).visits().map(visit -> visit.step().object().id()).collect(Collectors.toSet());
    }

    /** A folder stands for its files if it holds just those, so that the next Application in it is found too. */
    private List<Node> entries(List<ArgoLayout.Start> roots) {
        Set<Path> paths = roots.stream().map(ArgoLayout.Start::path).collect(Collectors.toSet());
        return roots.stream()
                .map(root -> {
                    Path folder = requireNonNull(root.path().getParent());
                    boolean whole = !folder.equals(survey.top.real())
                            && !survey.kustomizations.containsKey(folder)
                            && survey.filesOf(folder).stream()
                                    .allMatch(file -> paths.contains(file) || layout.isSetting(file));
                    return whole ? layout.start(folder).entry() : root.entry();
                })
                .distinct()
                .toList();
    }

    /** The words in which some paths differ, as names. */
    private static List<String> distinguishing(List<String> paths) {
        List<List<String>> words = paths.stream()
                .map(path -> List.of(ProposedCluster.nameFrom(path.replaceFirst("\\.(ya?ml|json)$", ""))
                        .split("-", -1)))
                .toList();
        List<String> names = words.stream()
                .map(own -> own.stream()
                        .filter(word -> words.stream().anyMatch(other -> !other.contains(word)))
                        .collect(Collectors.joining("-")))
                .map(ProposedCluster::nameFrom)
                .toList();
        return IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + (names.indexOf(names.get(i)) == i ? "" : "-" + i))
                .toList();
    }

    private static List<Mapping> destinations(FirstRender render) {
        return render.visits()
                .map(visit -> visit.step().object())
                .filter(object -> object.type().equals(ArgoKinds.APPLICATION)
                        && new Application(object, "").fault().isEmpty())
                .map(object -> render.walk()
                        .orElseThrow()
                        .destinations()
                        .named(object)
                        .map(cluster -> Mapping.of("name", cluster.name()).with("server", cluster.server()))
                        .orElse(object.body().mapping("spec", "destination").without("namespace")))
                .distinct()
                .toList();
    }

    private String nextStep(ProposedCluster cluster, FirstRender render) {
        Path top = survey.top.boundary().orElseThrow().root();
        String where = layout.applicationFiles()
                .map(file -> file.resolveSibling(ProposedCluster.nameFrom(cluster.out()) + ".yaml"))
                .filter(file -> render.takes(file) && !Files.exists(file))
                .findFirst()
                .map(file -> "Save this as " + Printable.of(survey.name(file)))
                .orElse("Commit this, and apply it in the same way as your other Applications");
        return "Have Argo CD apply " + cluster.out() + ". " + where + ":\n"
                + new OutputApplierText(render)
                        .application(
                                cluster,
                                top.relativize(survey.top.real().resolve(cluster.out()))
                                        .toString())
                        .indent(2);
    }
}
