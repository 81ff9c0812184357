package dev.pregen.host.load;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.kustomize.KustomizeFields;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.process.DiskTree;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Applier;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.FileWalk;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a cluster's Flux Kustomizations and its PolicySet have drifted apart. */
final class FluxGaps {
    private static final int EXAMPLES = 3;

    private final Result run;
    private final Boundary repository;
    private final Set<Path> read;
    private final Set<Path> outs;
    private final RunLog log;

    private FluxGaps(Result run, Boundary repository, Set<Path> read, Set<Path> outs, RunLog log) {
        this.log = log;
        this.run = run;
        this.repository = repository;
        this.read = read;
        this.outs = outs;
    }

    /** @param read the files and built folders that gave the resources and the context */
    static void check(Result run, Request request, Set<Path> read, Set<Path> outs, RunLog log) {
        Optional<UserPath> out = request.configuredOut();
        if (out.isPresent() && Applier.of(request.options()) == Applier.FLUX && !run.isStoppedBy(log)) {
            DiskTree.DISK
                    .repository(request.folder().orElseThrow().real())
                    .ifPresent(repository -> new FluxGaps(run, repository, read, outs, log).find(out.get()));
        }
    }

    private void find(UserPath out) {
        List<FluxKustomization> syncs = FluxKustomization.in(run.triggers(), repository.root()).stream()
                .filter(sync -> repository.contains(sync.folder()))
                .toList();
        List<FluxKustomization> local = local(syncs);
        Path real = out.real();
        // Every repository has a top folder, so a path to it counts only if the source is known to be this one.
        List<FluxKustomization> applying = syncs.stream()
                .filter(sync ->
                        (!sync.folder().equals(repository.root()) || local.contains(sync)) && applies(sync, real))
                .toList();
        if (!local.isEmpty() && applying.isEmpty()) {
            log.add(Diagnostic.of(
                    InputCode.OUTPUT_NOT_APPLIED,
                    Position.NONE,
                    "no Flux Kustomization among the resources applies " + out.name(),
                    "add one with path ./" + repository.root().relativize(real)
                            + "; if you have changed out, change the path of the one that you have"));
        } else if (!applying.isEmpty()) {
            UnfilledVariables.underFlux(run, applying, log);
        }
        if (run.watches("v1", GroupKind.NAMESPACE)) {
            local.forEach(this::checkNamespaces);
        }
    }

    /** A source is this repository if some Flux Kustomization takes from it a folder that was read. */
    private List<FluxKustomization> local(List<FluxKustomization> syncs) {
        Set<List<String>> sources = syncs.stream()
                .filter(sync -> !sync.folder().equals(repository.root())
                        && read.stream().anyMatch(path -> path.startsWith(sync.folder())))
                .map(FluxKustomization::source)
                .collect(Collectors.toSet());
        return syncs.stream().filter(sync -> sources.contains(sync.source())).toList();
    }

    private boolean applies(FluxKustomization sync, Path out) {
        return out.startsWith(sync.folder())
                || sync.folder().startsWith(out)
                || graph(sync).named().stream().anyMatch(path -> path.real().startsWith(out));
    }

    private void checkNamespaces(FluxKustomization sync) {
        if (read.contains(sync.folder())
                || sync.spec().has("targetNamespace")
                || outs.stream().anyMatch(sync.folder()::startsWith)
                || !Files.isDirectory(sync.folder())) {
            return;
        }
        KustomizeGraph graph = graph(sync);
        List<String> unseen = files(sync, graph)
                .filter(file -> !read.contains(file.path()))
                .flatMap(file -> graph.documents(file).stream())
                .flatMap(document -> Resource.tryOf(document).stream())
                .filter(this::isUnseenNamespace)
                .map(Resource::toString)
                .toList();
        if (!unseen.isEmpty()) {
            log.add(Diagnostic.of(
                            InputCode.FOLDER_NOT_READ,
                            sync.resource().at(),
                            "the Flux Kustomization " + sync.resource().name()
                                    + " applies Namespaces that are not among the resources, so they get nothing:",
                            "list " + graph.named().get(0).name()
                                    + " under resources, or under context if that is meant")
                    .listing(unseen, EXAMPLES)
                    .scopedTo(sync.resource().name()));
        }
    }

    /** None where a kustomization sets a namespace, which renames the Namespaces in them. */
    private Stream<UserPath> files(FluxKustomization sync, KustomizeGraph graph) {
        if (!graph.layers().isEmpty()) {
            return graph.layers().stream()
                            .allMatch(layer -> KustomizeFields.field(layer.document(), "namespace")
                                    .text()
                                    .isEmpty())
                    ? graph.resourceFiles().values().stream()
                    : Stream.empty();
        }
        try {
            return new FileWalk(folder(sync), path -> outs.contains(path.real()), true)
                    .found().stream().map(FileWalk.Found::path).filter(UserPath::isFile);
        } catch (Problem unreadable) {
            // It is no input, so it must not fail the run.
            return Stream.empty();
        }
    }

    private boolean isUnseenNamespace(Resource resource) {
        return resource.isNamespace()
                && !resource.name().contains("${")
                && !resource.isLocalConfig()
                && run.cluster().get(ResourceId.ofNamespace(resource.name())).isEmpty()
                && run.inputs().options().resourceFilters().find(resource).isEmpty();
    }

    private KustomizeGraph graph(FluxKustomization sync) {
        return new KustomizeGraph(folder(sync), outs);
    }

    private UserPath folder(FluxKustomization sync) {
        String name = repository.root().relativize(sync.folder()).toString();
        return DiskTree.confined(sync.folder(), name.isEmpty() ? "." : name, repository);
    }
}
