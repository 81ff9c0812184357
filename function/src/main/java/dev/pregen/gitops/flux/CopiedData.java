package dev.pregen.gitops.flux;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.Optional;
import java.util.Set;

/** What Flux Operator reads from the cluster into the objects of a ResourceSet. Each such part is a {@link Gap}. */
final class CopiedData {
    private static final String COPY = ResourceSet.PREFIX + "copyFrom";
    private static final String CONVERT = ResourceSet.PREFIX + "convertKubeConfigFrom";
    private static final String CHECKSUM = ResourceSet.PREFIX + "checksum";

    private CopiedData() {}

    static Optional<ResourceId> source(Resource object) {
        if (!object.body().isSet("metadata", "annotations", COPY)
                || !(object.isSecret() || object.type().equals(GroupKind.CONFIG_MAP))) {
            return Optional.empty();
        }
        String[] parts = object.annotation(COPY).split("/", -1);
        if (parts.length != 2) {
            throw ResourceSet.failure(
                    object.at(), "the annotation " + COPY + " of " + object.id() + " must be NAMESPACE/NAME");
        }
        return Optional.of(new ResourceId(object.type(), parts[0], parts[1]));
    }

    /** Also adds a reason for an object whose data is not known. */
    static Resource marked(Resource object, Set<String> unexpanded) {
        Mapping body = withChecksums(object.body(), object).mapping();
        Optional<ResourceId> source = source(object);
        if (source.isPresent()) {
            Gap gap = gap("the data", object, source.get().toString());
            // The copy takes the place of a ConfigMap's data, and of a Secret's stringData.
            body = body.without("stringData")
                    .with("data", Mapping.empty().withGaps(Gaps.ofAnyKey(gap)))
                    .withGaps(Gaps.NONE.and(object.isSecret() ? "type" : "binaryData", gap));
            unexpanded.add(object.id() + " gets its data from " + source.get() + " in the cluster");
        } else if (object.type().equals(GroupKind.CONFIG_MAP)
                && !object.annotation(CONVERT).isEmpty()) {
            Gap gap = gap("the data", object, "a kubeconfig");
            body = body.with(
                    "data",
                    body.mapping("data").withGaps(Gaps.NONE.and("address", gap).and("ca.crt", gap)));
            unexpanded.add(object.id() + " gets its data from a kubeconfig in the cluster");
        }
        return object.with(body);
    }

    private static Node withChecksums(Node node, Resource object) {
        if (node instanceof Mapping map) {
            return map.has(CHECKSUM + "From")
                    ? map.without(CHECKSUM)
                            .withGaps(Gaps.NONE.and(CHECKSUM, gap("a checksum", object, map.text(CHECKSUM + "From"))))
                    : map.map((key, value) -> withChecksums(value, object));
        }
        return node instanceof Sequence list ? list.map(item -> withChecksums(item, object)) : node;
    }

    private static Gap gap(String part, Resource object, String source) {
        return new Unknown(
                PolicyCode.NEEDS_CLUSTER,
                "this needs " + part + " of " + object.id() + ", which Flux Operator takes from " + source
                        + " in the cluster",
                "read the source instead, and add it with --context");
    }
}
