package dev.pregen.host.follow;

import dev.pregen.gitops.argocd.ApplicationSet;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.argocd.GeneratorInputs;
import dev.pregen.gitops.argocd.GitFiles;
import dev.pregen.gitops.flux.ResourceSet;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Selector;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Expands ApplicationSets and ResourceSets. */
record SetFollower(FollowScope scope, Facts facts, ArgoRepositories repositories, Supplier<Destinations> destinations) {
    /** An action of a template that reads the labels or annotations of a cluster. */
    private static final Pattern METADATA = Pattern.compile("\\{\\{[^}]*\\bmetadata\\b");

    Step applicationSet(Resource object) {
        Mapping spec = object.body().mapping("spec");
        List<Node> clusterGenerators = generators(spec, "clusters").toList();
        if (!clusterGenerators.isEmpty() && !destinations.get().problems().isEmpty()) {
            return Step.nothing(object, List.of());
        }
        List<ArgoCluster> clusters =
                clusterGenerators.isEmpty() ? List.of() : destinations.get().withSecrets();
        // Clusters share the expansion.
        List<Object> key = List.of(object.id(), object.body(), Set.copyOf(clusters), repositories.key());
        ApplicationSet.Expansion expansion = scope.cache()
                .once(ApplicationSet.Expansion.class, key, () -> new ApplicationSet(object).expand(inputs(clusters)));
        List<Unseen> unseen = new ArrayList<>();
        for (ApplicationSet.Unexpanded gap : expansion.unexpanded()) {
            unseen.add(gap.repoUrl()
                    .map(url -> repositories.unseen(object, url, ""))
                    .orElse(Unseen.of(
                            object.id(),
                            "an ApplicationSet is not expanded in full: " + gap.why(),
                            "list the output of argocd appset generate under resources")));
        }
        boolean selects = clusterGenerators.stream()
                .anyMatch(generator -> generator.find("selector").children().stream()
                        .anyMatch(part -> !part.children().isEmpty()));
        boolean reads = !clusterGenerators.isEmpty()
                && METADATA.matcher(spec.toString()).find();
        if ((selects || reads) && !destinations.get().isDescribed()) {
            unseen.add(
                    Unseen.of(
                            object.id(),
                            "a cluster generator needs the labels of this cluster's Secret in Argo CD, which is not among the inputs",
                            "give them in the PolicySet, as destination: {name: NAME, server: URL, labels: {KEY: VALUE}}; write labels: {} if it has none"));
        }
        for (Resource secret : clusterGenerators.isEmpty()
                ? List.<Resource>of()
                : destinations.get().encrypted()) {
            unseen.add(Unseen.of(
                    secret.id(),
                    "a cluster generator needs the name and server in " + secret.id()
                            + ", which are encrypted or absent",
                    "give each cluster of the PolicySet its destination"));
        }
        return Step.giving(object, Manifests.of(expansion.applications()), unseen);
    }

    /** The generators of one kind, nested ones included. */
    private static Stream<Node> generators(Node holder, String kind) {
        return holder.list("generators").stream()
                .flatMap(generator -> generator.mapping().has(kind)
                        ? Stream.of(generator.find(kind))
                        : generator.children().stream().flatMap(nested -> generators(nested, kind)));
    }

    private GeneratorInputs inputs(List<ArgoCluster> clusters) {
        return new GeneratorInputs() {
            @Override
            public List<ArgoCluster> clusters() {
                return clusters;
            }

            @Override
            public Optional<GitFiles> repository(Node repoUrl, String revision) {
                return repositories
                        .top(repoUrl.text(), revision)
                        .map(top -> scope.cache()
                                .once(
                                        GitFiles.class,
                                        List.of(top.path()),
                                        () -> new RepositoryFiles(top, scope.outs(), scope.ignoredIn(top))));
            }
        };
    }

    Step resourceSet(Resource object) {
        ResourceSet.Expansion expansion =
                new ResourceSet(object).expand(entry -> providers(entry, object), facts::object);
        List<Unseen> unseen = expansion.unexpanded().stream()
                .map(why -> Unseen.of(
                        object.id(),
                        "a ResourceSet is not expanded in full: " + why,
                        "list the output of flux-operator build resourceset under resources"))
                .toList();
        return Step.giving(object, Manifests.of(expansion.objects()), unseen);
    }

    private List<Resource> providers(Node entry, Resource set) {
        return facts.all(ResourceSet.PROVIDER).stream()
                .filter(provider -> provider.namespace().equals(set.namespace()))
                .filter(provider -> entry.text("name").isEmpty()
                        ? Selector.of(entry.find("selector")).matches(provider.labels())
                        : provider.name().equals(entry.text("name")))
                .toList();
    }
}
