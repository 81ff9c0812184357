package dev.pregen.host.load;

import dev.pregen.check.Result;
import dev.pregen.config.FluxVariables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.formats.Envsubst;
import dev.pregen.gitops.flux.FluxKustomization;
import dev.pregen.gitops.kustomize.KustomizeEffects;
import dev.pregen.host.process.DiskTree;
import dev.pregen.krm.Resource;
import dev.pregen.tree.Boundary;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Flux Kustomizations are not followed. But one among the resources may apply a folder that is read, and change what
 * is in it: then the rules have seen something that the cluster will not have.
 */
final class FluxEdits {

    private final Map<Path, List<Sync>> byFolder = new HashMap<>();
    private final IdentityHashMap<Source, Set<String>> placeholders = new IdentityHashMap<>();
    private final FluxVariables variables;

    private record Sync(Resource resource, KustomizeEffects effects) {
        Mapping substitute() {
            return resource.body().mapping("spec", "postBuild", "substitute");
        }
    }

    private FluxEdits(FluxVariables variables) {
        this.variables = variables;
    }

    /** @param read the resources, by the file or the built folder that gave them */
    static void check(Result run, Request request, Map<Path, List<Resource>> read, RunLog log) {
        Path base = request.folder().map(UserPath::real).orElseGet(() -> DiskTree.DISK.real(Path.of("")));
        Path top = DiskTree.DISK.repository(base).map(Boundary::root).orElse(base);
        FluxEdits syncs = new FluxEdits(request.config().variables());
        FluxKustomization.in(run.triggers(), top).forEach(sync -> syncs.add(sync, top));
        if (syncs.byFolder.isEmpty()) {
            return;
        }
        UnbuiltChecks.used(run, read).forEach((path, resources) -> {
            for (Path folder = path; folder != null; folder = folder.getParent()) {
                List<Sync> applying = syncs.byFolder.getOrDefault(folder, List.of());
                for (Sync sync : applying) {
                    resources.forEach(resource -> syncs.check(sync, applying.get(0), resource, log));
                }
            }
        });
    }

    /** Every repository has a top folder, so a path to it says nothing about which repository is meant. */
    private void add(FluxKustomization sync, Path top) {
        if (sync.folder().equals(top)) {
            return;
        }
        Mapping spec = sync.spec();
        Mapping kustomization = spec.with("namespace", spec.find("targetNamespace"))
                .with("commonLabels", spec.find("commonMetadata", "labels"))
                .with("commonAnnotations", spec.find("commonMetadata", "annotations"))
                .with("transformers", spec.find("components"));
        byFolder.computeIfAbsent(sync.folder(), key -> new ArrayList<>())
                .add(new Sync(sync.resource(), new KustomizeEffects(kustomization, file -> List.of())));
    }

    private void check(Sync sync, Sync first, Resource resource, RunLog log) {
        sync.effects()
                .on(resource)
                .ifPresent(verb -> log.add(warning(
                        sync,
                        "would " + verb + " an object that rules see without that change",
                        "make the change in a kustomization, and list that under resources",
                        resource)));
        for (String name : sync.substitute().keys()) {
            Node earlier = first.substitute().find(name);
            String value = Scalars.spelling(sync.substitute().find(name));
            String taken = variables
                    .values()
                    .getOrDefault(name, first.substitute().has(name) ? Scalars.spelling(earlier) : value);
            if (!value.equals(taken) && mayHold(resource, name)) {
                log.add(warning(
                        sync,
                        "fills in ${" + name + "} with a value that rules do not see",
                        "a variable has one value in a cluster: make them agree, or give each Flux Kustomization a folder without it",
                        resource));
            }
        }
    }

    private boolean mayHold(Resource resource, String name) {
        return placeholders
                .computeIfAbsent(resource.at().source(), source -> new HashSet<>(Envsubst.names(source.text())))
                .contains(name);
    }

    private static Diagnostic warning(Sync sync, String what, String hint, Resource resource) {
        return Diagnostic.of(
                        InputCode.CHANGED_BY_FLUX,
                        sync.resource().at(),
                        "the Flux Kustomization " + sync.resource().name() + " " + what,
                        hint)
                .forTrigger(resource.ref());
    }
}
