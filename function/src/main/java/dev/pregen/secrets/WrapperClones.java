package dev.pregen.secrets;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Clones;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Moves an ExternalSecret or a SealedSecret, so that it produces its Secret under another name or namespace. */
public final class WrapperClones {
    private static final String CLUSTER_WIDE = "sealedsecrets.bitnami.com/cluster-wide";
    private static final String NAMESPACE_WIDE = "sealedsecrets.bitnami.com/namespace-wide";

    private WrapperClones() {}

    /** A clone whose SealedSecret template names its new place. */
    public static Mapping reseal(Resource source, Mapping clone, String namespace, String name, Position at) {
        boolean sameNamespace = namespace.equals(source.namespace())
                && source.annotation(NAMESPACE_WIDE).equals("true");
        if (!source.annotation(CLUSTER_WIDE).equals("true") && !sameNamespace) {
            throw new Problem(
                    TargetCode.UNDECRYPTABLE_CLONE,
                    at,
                    source + " is sealed for its own namespace, so a copy could not be decrypted",
                    "seal it again with kubeseal --scope cluster-wide");
        }
        Mapping spec = clone.mapping("spec");
        Mapping template = spec.mapping("template");
        return template.has("metadata")
                ? clone.with("spec", spec.with("template", Clones.moved(template, namespace, name)))
                : clone;
    }

    /** A clone of an ExternalSecret that produces a Secret of its own name. */
    public static Mapping retarget(Mapping clone, String name) {
        Mapping spec = clone.mapping("spec");
        Mapping target = spec.mapping("target");
        return target.has("name") ? clone.with("spec", spec.with("target", target.with("name", name))) : clone;
    }

    /** The namespaced objects that an ExternalSecret refers to, which its new namespace must have too. */
    public static List<ResourceId> needs(Mapping externalSecret, String namespace) {
        Mapping spec = externalSecret.mapping("spec");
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
                needs.add(new ResourceId(
                        new GroupKind(SecretWrapper.EXTERNAL.group(), "SecretStore"), namespace, store.text("name")));
            }
        }
        for (Node from : spec.list("target", "template", "templateFrom")) {
            needs.add(new ResourceId(GroupKind.CONFIG_MAP, namespace, from.text("configMap", "name")));
            needs.add(new ResourceId(GroupKind.SECRET, namespace, from.text("secret", "name")));
        }
        return needs.stream().filter(need -> !need.name().isEmpty()).distinct().toList();
    }
}
