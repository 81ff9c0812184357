package dev.pregen.gitops.flux;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.secrets.Ciphertext;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What Flux Operator reads from the cluster into the objects of a ResourceSet. A part that Git does not have is a {@link Gap}. */
final class CopiedData {
    private static final String COPY = ResourceSet.PREFIX + "copyFrom";
    private static final String CONVERT = ResourceSet.PREFIX + "convertKubeConfigFrom";
    private static final String CHECKSUM = ResourceSet.PREFIX + "checksum";

    private static final List<String> FIELDS = List.of("data", "binaryData");

    private CopiedData() {}

    private static Optional<ResourceId> source(Resource object) {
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

    /** A Secret's data is never taken from Git, where it is encrypted, or must not spread. */
    static Resource filled(Resource object, Function<ResourceId, Optional<Resource>> stored) {
        Mapping body = withChecksums(object.body(), object).mapping();
        Optional<ResourceId> source = source(object);
        Optional<Mapping> known = source.filter(id -> !object.isSecret())
                .flatMap(stored)
                .map(Resource::body)
                .filter(map -> !Ciphertext.isIn(map));
        if (known.isPresent()) {
            body = body.without(FIELDS::contains).toBuilder()
                    .putAll(known.get().without(key -> !FIELDS.contains(key)))
                    .build(body.at());
        } else if (source.isPresent()) {
            Gap gap = gap("the data", object, source.get().toString());
            body = body.without("stringData")
                    .with("data", Mapping.empty())
                    .withGaps(Gaps.NONE.and("data", gap).and(object.isSecret() ? "type" : "binaryData", gap));
        } else if (object.type().equals(GroupKind.CONFIG_MAP)
                && !object.annotation(CONVERT).isEmpty()) {
            Gap gap = gap("the data", object, "a kubeconfig");
            body = body.with(
                    "data",
                    body.mapping("data")
                            .with("address", "")
                            .with("ca.crt", "")
                            .withGaps(Gaps.NONE.and("address", gap).and("ca.crt", gap)));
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
