package dev.pregen.cluster;

import dev.pregen.cluster.schema.FieldType;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import java.util.Optional;

/** Marks what a stored object has and its manifest does not tell. Only the maps that get a gap are copied, shallowly. */
final class ObjectGaps {
    private static final String LIVE = "or put the live value in the object's manifest";

    private static final Gaps ASSIGNED = Gaps.NONE
            .and("uid", assigned("uid", "remove its use (synchronize: true cleans up without an ownerReference), "))
            .and("creationTimestamp", assigned("creationTimestamp", "remove its use, "))
            .and("resourceVersion", assigned("resourceVersion", "remove its use, "));

    private ObjectGaps() {}

    private static Gap assigned(String field, String advice) {
        return new Unknown(
                PolicyCode.NEEDS_CLUSTER,
                "metadata." + field + " is not known offline",
                "the API server assigns it: " + advice + LIVE);
    }

    static Mapping mark(Resource resource, Mapping object, ServerDefaults server) {
        Mapping metadata = object.mapping("metadata");
        boolean fromCluster = !metadata.text("uid").isEmpty();
        Mapping marked = fromCluster
                ? object
                : object.with("metadata", metadata.without("uid").withGaps(ASSIGNED));
        Node status = object.find("status");
        if ((status instanceof Null || (!fromCluster && isBlank(status))) && hasStatus(resource, server)) {
            Gap gap = new Unknown(
                    PolicyCode.NEEDS_CLUSTER,
                    "the status of a " + resource.kind() + " is not known offline",
                    "a controller fills it in: remove its use, " + LIVE);
            marked = marked.without("status").withGaps(Gaps.NONE.and("status", gap));
        }
        return server.unfilled().isEmpty() ? marked : markPlaceholders(resource, marked, server.unfilled());
    }

    /** kubectl create writes a status such as {@code loadBalancer: {}}, which tells nothing. */
    private static boolean isBlank(Node status) {
        return status instanceof Null
                || (status instanceof Mapping && status.children().stream().allMatch(ObjectGaps::isBlank));
    }

    private static boolean hasStatus(Resource resource, ServerDefaults server) {
        if (Kinds.isBuiltIn(resource.type())) {
            Optional<FieldType> type = FieldType.of(resource.apiVersion(), resource.kind());
            return type.isEmpty() || type.get().fields().containsKey("status");
        }
        Optional<Mapping> schema = server.crds().schema(resource.apiVersion(), resource.kind());
        return schema.isEmpty()
                || schema.get().mapping("properties").has("status")
                || schema.get().has("x-kubernetes-preserve-unknown-fields");
    }

    /** A placeholder in a key may become any key, and base64 hides one in a Secret's stringData. */
    private static Mapping markPlaceholders(Resource resource, Mapping object, Unfilled unfilled) {
        Mapping metadata = object.mapping("metadata");
        Mapping marked = withOpenKeys(
                object.with(
                        "metadata", withOpenKeys(withOpenKeys(metadata, "labels", unfilled), "annotations", unfilled)),
                "data",
                unfilled);
        Mapping plain = resource.isSecret() ? resource.body().mapping("stringData") : Mapping.empty();
        for (String key : plain.keys()) {
            Optional<Gap> gap = unfilled.gapIn(plain.text(key));
            if (gap.isPresent()) {
                marked = marked.with(
                        "data", marked.mapping("data").without(key).withGaps(Gaps.NONE.and(key, gap.get())));
            }
        }
        return marked;
    }

    private static Mapping withOpenKeys(Mapping parent, String field, Unfilled unfilled) {
        Mapping map = parent.mapping(field);
        for (String key : map.keys()) {
            Optional<Gap> gap = unfilled.gapIn(key);
            if (gap.isPresent()) {
                return parent.with(field, map.withGaps(Gaps.ofAnyKey(gap.get())));
            }
        }
        return parent;
    }
}
