package dev.pregen.gitops.flux;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Flux Kustomization that applies to its own cluster.
 *
 * @param folder the one that it applies, if its source is this repository
 */
public record FluxKustomization(Resource resource, Path folder) {
    public static final GroupKind TYPE = new GroupKind("kustomize.toolkit.fluxcd.io", "Kustomization");

    /** Those among some resources. */
    public static List<FluxKustomization> in(List<Resource> resources, Path top) {
        List<FluxKustomization> syncs = new ArrayList<>();
        for (Resource resource : resources) {
            Mapping spec = resource.body().mapping("spec");
            if (resource.type().equals(TYPE) && !spec.has("kubeConfig")) {
                syncs.add(new FluxKustomization(
                        resource,
                        top.resolve(spec.text("path").replaceFirst("^/+", "")).normalize()));
            }
        }
        return syncs;
    }

    public Mapping spec() {
        return resource.body().mapping("spec");
    }

    /** The kind, namespace and name of its source. */
    public List<String> source() {
        Mapping source = spec().mapping("sourceRef");
        String namespace = source.has("namespace") ? source.text("namespace") : resource.namespace();
        return List.of(source.text("kind"), namespace, source.text("name"));
    }
}
