package dev.pregen.secrets;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;

/** A resource of Sealed Secrets, which holds its Secret's values encrypted for a name and a namespace. */
record SealedSecret(Resource resource) implements SecretWrapper {
    static final GroupKind TYPE = new GroupKind("bitnami.com", "SealedSecret");

    private static final String CLUSTER_WIDE = "sealedsecrets.bitnami.com/cluster-wide";
    private static final String NAMESPACE_WIDE = "sealedsecrets.bitnami.com/namespace-wide";

    @Override
    public ResourceId secret() {
        return new ResourceId(GroupKind.SECRET, resource.namespace(), resource.name());
    }

    @Override
    public Mapping labels() {
        return resource.body().mapping("spec", "template", "metadata", "labels");
    }

    /** The copy's template names its new place too. */
    @Override
    public Mapping movedTo(Mapping copy, String namespace, String name, Position at) {
        boolean sameNamespace = namespace.equals(resource.namespace())
                && resource.annotation(NAMESPACE_WIDE).equals("true");
        if (!resource.annotation(CLUSTER_WIDE).equals("true") && !sameNamespace) {
            throw new Problem(
                    TargetCode.UNDECRYPTABLE_CLONE,
                    at,
                    resource + " is sealed for its own namespace, so a copy could not be decrypted",
                    "seal it again with kubeseal --scope cluster-wide");
        }
        Mapping moved = Metadata.moved(copy, namespace, name);
        Mapping spec = moved.mapping("spec");
        Mapping template = spec.mapping("template");
        return template.has("metadata")
                ? moved.with("spec", spec.with("template", Metadata.moved(template, namespace, name)))
                : moved;
    }

    @Override
    public List<ResourceId> needs(String namespace) {
        return List.of();
    }
}
