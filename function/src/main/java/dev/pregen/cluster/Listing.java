package dev.pregen.cluster;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.secrets.CloneSource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;

/**
 * The answer to a list request, in the order of namespace and name.
 *
 * @param sources the resources again, each as a plain object or as the wrapper of a Secret
 * @param object the list as the API server returns it, with the stored objects under {@code items}
 */
public record Listing(List<Resource> resources, List<CloneSource> sources, Mapping object) {
    static Listing of(GroupKind type, List<CloneSource> sources) {
        List<Resource> resources = sources.stream().map(CloneSource::resource).toList();
        Mapping.Builder object = Mapping.builder();
        if (!resources.isEmpty()) {
            object.put("apiVersion", resources.get(0).apiVersion());
        }
        object.put("kind", type.kind() + "List")
                .put("metadata", Mapping.empty())
                .put(
                        "items",
                        Sequence.of(resources.stream().map(Resource::stored).toList()));
        return new Listing(resources, sources, object.build());
    }
}
