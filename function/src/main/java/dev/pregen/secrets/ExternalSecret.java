package dev.pregen.secrets;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A resource of External Secrets Operator, which fetches its Secret's values from a store. */
record ExternalSecret(Resource resource) implements SecretWrapper {
    static final GroupKind TYPE = new GroupKind("external-secrets.io", "ExternalSecret");

    /** Whether the resource is one that creates a Secret. Others only add to a Secret, or create another kind. */
    static boolean producesSecret(Resource resource) {
        if (!resource.type().equals(TYPE)) {
            return false;
        }
        Mapping target = resource.body().mapping("spec", "target");
        return !List.of("Merge", "None").contains(target.text("creationPolicy")) && !target.has("manifest");
    }

    @Override
    public ResourceId secret() {
        String name = resource.body().text("spec", "target", "name");
        return new ResourceId(GroupKind.SECRET, resource.namespace(), name.isEmpty() ? resource.name() : name);
    }

    /** Without a template, the Secret inherits the labels of the ExternalSecret. */
    @Override
    public Mapping labels() {
        Mapping target = resource.body().mapping("spec", "target");
        return target.has("template") ? target.mapping("template", "metadata", "labels") : resource.labels();
    }

    /** The copy produces a Secret of its own name. */
    @Override
    public Mapping movedTo(Mapping copy, String namespace, String name, Position at) {
        Mapping moved = Metadata.moved(copy, namespace, name);
        Mapping spec = moved.mapping("spec");
        Mapping target = spec.mapping("target");
        return target.has("name") ? moved.with("spec", spec.with("target", target.with("name", name))) : moved;
    }

    @Override
    public List<ResourceId> needs(String namespace) {
        Mapping spec = resource.body().mapping("spec");
        List<Node> stores = new ArrayList<>(List.of(spec.find("secretStoreRef")));
        List<ResourceId> needs = new ArrayList<>();
        for (Node entry : Stream.concat(spec.list("data").stream(), spec.list("dataFrom").stream())
                .toList()) {
            stores.add(entry.find("sourceRef", "storeRef"));
            Mapping generator = entry.mapping("sourceRef", "generatorRef");
            if (!generator.text("kind").equals("ClusterGenerator")) {
                needs.add(new ResourceId(
                        new GroupKind("generators.external-secrets.io", generator.text("kind")),
                        namespace,
                        generator.text("name")));
            }
        }
        for (Node store : stores) {
            if (!store.text("kind").equals("ClusterSecretStore")) {
                needs.add(new ResourceId(new GroupKind(TYPE.group(), "SecretStore"), namespace, store.text("name")));
            }
        }
        for (Node from : spec.list("target", "template", "templateFrom")) {
            needs.add(new ResourceId(GroupKind.CONFIG_MAP, namespace, from.text("configMap", "name")));
            needs.add(new ResourceId(GroupKind.SECRET, namespace, from.text("secret", "name")));
        }
        return needs.stream().filter(need -> !need.name().isEmpty()).distinct().toList();
    }
}
