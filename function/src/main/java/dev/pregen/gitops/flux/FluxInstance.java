package dev.pregen.gitops.flux;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.util.List;

/** The Flux Operator's FluxInstance, whose {@code sync} makes a source and the first Kustomization. */
public record FluxInstance(Resource resource) {

    /** The two objects before any patch, or none. */
    public List<Resource> sync() {
        Mapping sync = resource.body().mapping("spec", "sync");
        if (sync.isEmpty()) {
            return List.of();
        }
        String name = sync.has("name") ? sync.text("name") : resource.namespace();
        String kind = sync.text("kind");
        Mapping ref = Mapping.empty().with(kind.equals("GitRepository") ? "name" : "tag", sync.text("ref"));
        Mapping reference = Mapping.empty().with("kind", kind).with("name", name);
        return List.of(
                object(
                        new GroupKind(FluxKinds.SOURCES, kind),
                        name,
                        Mapping.empty().with("url", sync.find("url")).with("ref", ref)),
                object(
                        FluxKinds.KUSTOMIZATION,
                        name,
                        Mapping.empty()
                                .with("path", sync.find("path"))
                                .with("prune", Node.Bool.TRUE)
                                .with("sourceRef", reference)));
    }

    private Resource object(GroupKind type, String name, Mapping spec) {
        return Resource.of(Mapping.builder()
                .put("apiVersion", type.group() + "/v1")
                .put("kind", type.kind())
                .put("metadata", Mapping.empty().with("name", name).with("namespace", resource.namespace()))
                .put("spec", spec.with("interval", "10m0s"))
                .build(resource.at()));
    }

    /** The patches that may be for those objects. Most are for Flux's Deployments. */
    public List<Node> patches() {
        return FluxKinds.patches(resource.body().list("spec", "kustomize", "patches")).stream()
                .filter(patch -> sync().stream()
                        .anyMatch(object -> patch.mapping().has("target")
                                ? !patch.text("target", "kind").matches("\\w+")
                                        || patch.text("target", "kind").equals(object.kind())
                                : Yaml.parse(patch.text("patch")).text("kind").equals(object.kind())))
                .toList();
    }
}
