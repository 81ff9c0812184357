package dev.pregen.host.follow;

import dev.pregen.config.Allowance;
import dev.pregen.gitops.flux.Artifact;
import dev.pregen.gitops.flux.FluxInstance;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.flux.PostBuild;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.host.tool.Buildable;
import dev.pregen.krm.Resource;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.Manifests;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Follows Flux Kustomizations, and the FluxInstances that make the first one. */
record KustomizationFollower(
        FollowScope scope, Facts facts, FluxSources sources, Function<Buildable, Optional<Manifests>> built) {

    Step instance(Resource object) {
        FluxInstance instance = new FluxInstance(object);
        Manifests manifests = instance.patches().isEmpty()
                ? Manifests.of(instance.sync())
                : built.apply(new Buildable.Patched(
                                instance.sync().stream().map(Resource::body).toList(),
                                Mapping.empty().with("patches", Sequence.of(instance.patches())),
                                object))
                        .orElse(Manifests.NONE);
        return Step.giving(object, manifests, List.of());
    }

    Step kustomization(Resource object) {
        FluxKustomization kustomization = new FluxKustomization(object);
        if (SourcePath.of(object).isEmpty()) {
            return Step.nothing(
                    object,
                    List.of(new Unseen(
                            Unseen.Cause.MISSING_PATH,
                            Allowance.nameOf(object.id()),
                            object.id() + " has no sourceRef with a kind and a name",
                            "see whether its file was cut short")));
        }
        List<Unseen> unseen = new ArrayList<>();
        Optional<Artifact> artifact = sources.artifact(kustomization.source(), unseen);
        if (artifact.isEmpty()) {
            return Step.nothing(object, unseen);
        }
        UserPath folder = artifact.get().at(kustomization.path());
        Set<Path> outs = artifact.get().outputs().keySet();
        if (!folder.isFolder() && outs.stream().noneMatch(folder.real()::startsWith)) {
            return unseen.isEmpty() ? Step.missing(object, folder, "the folder") : Step.nothing(object, unseen);
        }
        List<Object> key = List.of(
                artifact.get(),
                folder.real(),
                kustomization.edits(),
                // Each cluster must learn for itself which patterns of exclude are of use.
                scope.set().exclude().patterns().isEmpty() ? "" : scope.set().cluster(),
                scope.isOffline());
        Reading reading = scope.cache().once(Reading.class, key, () -> reading(kustomization, folder, artifact.get()));
        Buildable.Overlay overlay = (Buildable.Overlay) reading.build().orElseThrow();
        unseen.addAll(Unseen.leftOutOf(overlay, Allowance.nameOf(object.id())));
        String choices = kustomization.spec().find("components") + " "
                + Sequence.of(kustomization.spec().list("patches"), patch -> patch.find("target"));
        facts.unfilledIn(choices)
                .forEach(name -> unseen.add(Unseen.of(
                        object.id(),
                        "a component or the target of a patch depends on ${" + name + "}",
                        "give its value under variables, or its ConfigMap under context")));
        PostBuild postBuild =
                PostBuild.of(object, facts, scope.set().variables().values());
        Optional<Manifests> manifests = isPlain(kustomization, overlay.graph())
                ? Optional.of(Manifests.joined(overlay.graph().resourceFiles().values().stream()
                        .map(this::read)
                        .toList()))
                : built.apply(overlay);
        if (manifests.isEmpty()) {
            return new Step(object, List.of(reading), Manifests.NONE, Set.of(), Set.of(), unseen);
        }
        return scope.cache().once(Step.class, List.of(key, object.id(), object.body(), postBuild, unseen), () -> {
            Set<String> unfilled = new HashSet<>();
            Manifests applied = manifests.get().map(each -> {
                if (FluxKinds.isSkipped(each)) {
                    return scope.set().variables().applyTo(each);
                }
                Resource filled = postBuild.applyTo(each, unfilled);
                return filled.with(FluxKinds.marked(filled.body(), object));
            });
            Set<Resource> skipped =
                    new LinkedHashSet<>(applied.only(FluxKinds::isSkipped).resources());
            return new Step(object, List.of(reading), applied, skipped, unfilled, unseen);
        });
    }

    /** A folder of files that nothing edits needs no kustomize, and nor does the output, which counts as empty. */
    private static boolean isPlain(FluxKustomization kustomization, KustomizeGraph graph) {
        return graph.isOutput(graph.folder())
                || (kustomization.edits().isEmpty()
                        && !graph.folder().has(FileNames.KUSTOMIZATION)
                        && graph.named().stream().skip(1).allMatch(path -> path.isFile() || graph.isOutput(path)));
    }

    private Manifests read(UserPath file) {
        return scope.cache().read(file.onDisk(), true);
    }

    private Reading reading(FluxKustomization kustomization, UserPath folder, Artifact artifact) {
        Set<Path> outs = artifact.outputs().keySet();
        Mapping edited = kustomization.kustomization(folder, outs, this::isTaken);
        KustomizeGraph graph = new KustomizeGraph(folder, outs, Optional.of(edited));
        Resource object = kustomization.resource();
        List<String> command = List.of(
                "flux",
                "build",
                "kustomization",
                object.name(),
                "--namespace=" + object.namespace(),
                "--path=" + folder.onDisk().name(),
                "--kustomization-file=" + kustomization.path().at().file().replaceFirst("^kustomize build .*", "FILE"),
                "--dry-run");
        boolean same = kustomization.edits().isEmpty() && folder.has(FileNames.KUSTOMIZATION);
        List<Artifact.Output> reached = graph.outputs().stream()
                .flatMap(path -> Stream.iterate(path.real(), Objects::nonNull, Path::getParent))
                .map(artifact.outputs()::get)
                .filter(Objects::nonNull)
                .toList();
        return Reading.of(
                new Buildable.Overlay(graph, true, scope.isOffline(), Optional.empty(), same ? List.of() : command),
                file -> reached.stream()
                        .anyMatch(out -> file.startsWith(out.real())
                                && out.holds().test(out.real().relativize(file).toString())));
    }

    /** Flux fails on a file of another tool, unless a source that pregen does not see ignores it. */
    private boolean isTaken(UserPath path) {
        if (scope.excluded().test(path.onDisk().path())) {
            return false;
        }
        return path.isFolder() || !read(path).equals(Manifests.NONE);
    }
}
