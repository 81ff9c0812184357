package dev.pregen.host.build;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Result;
import dev.pregen.yaml.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Flux Kustomization that applies to its own cluster.
 *
 * @param folder the one that it applies, if its source is this repository
 */
record FluxSync(Resource resource, Path folder) {
    static final GroupKind TYPE = new GroupKind("kustomize.toolkit.fluxcd.io", "Kustomization");

    /** Those among the resources of a run. */
    static List<FluxSync> in(Result run, Path top) {
        List<FluxSync> syncs = new ArrayList<>();
        for (Resource resource : run.triggers()) {
            Mapping spec = resource.body().mapping("spec");
            if (resource.type().equals(TYPE) && !spec.has("kubeConfig")) {
                syncs.add(new FluxSync(
                        resource,
                        top.resolve(spec.text("path").replaceFirst("^/+", "")).normalize()));
            }
        }
        return syncs;
    }

    Mapping spec() {
        return resource.body().mapping("spec");
    }

    /** The kind, namespace and name of its source. */
    List<String> source() {
        Mapping source = spec().mapping("sourceRef");
        String namespace = source.has("namespace") ? source.text("namespace") : resource.namespace();
        return List.of(source.text("kind"), namespace, source.text("name"));
    }
}
