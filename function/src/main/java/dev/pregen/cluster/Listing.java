package dev.pregen.cluster;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;

/**
 * The answer to a list request, in the order of namespace and name.
 *
 * @param object the list as the API server returns it, with the stored objects under {@code items}
 */
public record Listing(List<Resource> resources, Mapping object) {
    static Listing of(GroupKind type, List<Resource> resources) {
        Mapping.Builder object = Mapping.builder();
        if (!resources.isEmpty()) {
            object.put("apiVersion", resources.get(0).apiVersion());
        }
        object.put("kind", type.kind() + "List")
                .put("metadata", Mapping.empty())
                .put(
                        "items",
                        Sequence.of(resources.stream().map(Resource::stored).toList()));
        return new Listing(resources, object.build());
    }
}
