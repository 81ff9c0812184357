package dev.pregen.host.init;

import dev.pregen.config.SourceKeys;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.argocd.RepositoryPath;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.flux.FolderArtifact;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Walk;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The object that is to apply a cluster's output, after those that the first render has followed. */
record OutputApplierText(FirstRender render) {
    /** An Application like the first one that reads this repository. */
    String application(ProposedCluster cluster, String path) {
        Optional<Walk.Visit> model = render.visits()
                .filter(visit -> Appliers.isArgo(visit.step().object())
                        && !visit.step().readings().isEmpty())
                .findFirst();
        Optional<RepositoryPath> source =
                model.flatMap(visit -> RepositoryPath.in(visit.step().object()).stream()
                        .filter(own -> visit.step().readings().get(0).path().endsWith(own.start())
                                || own.start().isEmpty())
                        .findFirst());
        Mapping destination = cluster.destination().has("server")
                ? cluster.destination().without("name")
                : cluster.destination().isEmpty()
                        ? render.visits()
                                .map(visit -> visit.step()
                                        .object()
                                        .body()
                                        .mapping("spec", "destination")
                                        .without("namespace"))
                                .filter(own -> !own.isEmpty())
                                .findFirst()
                                .orElse(Mapping.of("server", ArgoCluster.LOCAL.server()))
                        : cluster.destination();
        return """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: %s, namespace: %s}
                spec:
                  project: %s
                  source: %s
                  destination: %s
                  syncPolicy: {automated: {prune: true}}
                """.formatted(
                ProposedCluster.nameFrom(cluster.out()),
                ProposedCluster.quoted(model.map(Walk.Visit::system).orElse(ArgoKinds.SYSTEM)),
                ProposedCluster.quoted(
                        model.map(visit -> visit.step().object().body().text("spec", "project"))
                                .filter(name -> !name.isEmpty())
                                .orElse("default")),
                ProposedCluster.flow(Mapping.of(
                                "repoURL",
                                source.map(own -> SourceKeys.shown(own.url())).orElse("URL"))
                        .with(
                                "targetRevision",
                                source.map(RepositoryPath::revision)
                                        .filter(name -> !name.isEmpty())
                                        .orElse("HEAD"))
                        .with("path", path)),
                ProposedCluster.flow(destination));
    }

    /**
     * Flux applies nothing of a Kustomization while a namespace that it needs is missing, so the output gets its own.
     */
    String kustomization(String out, Path top) {
        Optional<FluxKustomization> first = render.kustomizations()
                .filter(step -> step.readings().get(0).folder().tree() instanceof FolderArtifact artifact
                        && artifact.top().real().equals(top))
                .map(step -> new FluxKustomization(step.object()))
                .findFirst();
        String namespace = first.map(model -> model.resource().namespace()).orElse(FluxKinds.SYSTEM);
        Mapping source = first.map(model -> model.spec().mapping("sourceRef"))
                .orElse(Mapping.empty().with("kind", "GitRepository").with("name", FluxKinds.SYSTEM));
        StringBuilder text = new StringBuilder(
                """
                apiVersion: kustomize.toolkit.fluxcd.io/v1
                kind: Kustomization
                metadata: {name: generated, namespace: %s}
                spec:
                  sourceRef: %s
                  path: ./%s
                  interval: 10m
                  prune: true
                """.formatted(ProposedCluster.flow(Node.of(namespace)), ProposedCluster.flow(source), out));
        // Where Flux is locked down for tenants, one without an account may do nothing. Clones may be encrypted.
        for (String field : List.of("serviceAccountName", "decryption")) {
            render.kustomizations()
                    .filter(step -> step.object().namespace().equals(namespace))
                    .map(step -> step.object().body().find("spec", field))
                    .filter(value -> !(value instanceof Null))
                    .findFirst()
                    .ifPresent(value -> text.append("  " + field + ": " + ProposedCluster.flow(value) + "\n"));
        }
        List<Node> before = dependencies(namespace);
        return text + (before.isEmpty() ? "" : "  dependsOn: " + ProposedCluster.flow(Sequence.of(before)) + "\n");
    }

    /** Those that give Namespaces. The first one applies the new one too, and would wait for it in turn. */
    private List<Node> dependencies(String namespace) {
        return render.kustomizations()
                .filter(step -> step.manifests().resources().stream().anyMatch(Resource::isNamespace))
                .filter(step -> step.manifests().resources().stream()
                        .noneMatch(own -> own.id().equals(step.object().id())))
                .map(Step::object)
                .filter(sync -> !sync.name().equals(FluxKinds.SYSTEM)
                        && !sync.body().find("spec", "suspend").isTrue())
                .sorted(Comparator.comparing(Resource::id))
                .<Node>map(sync -> sync.namespace().equals(namespace)
                        ? Mapping.empty().with("name", sync.name())
                        : Mapping.empty().with("name", sync.name()).with("namespace", sync.namespace()))
                .toList();
    }
}
