package dev.pregen.cluster;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.secrets.CloneSource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The answer to a list request, in the order of namespace and name. */
public final class Listing {
    private final GroupKind type;
    private final List<CloneSource> sources;
    private final List<Resource> resources;
    private final Map<String, Map<Optional<String>, List<Resource>>> byField = new HashMap<>();
    private @Nullable Mapping object;

    Listing(GroupKind type, List<CloneSource> sources) {
        this.type = type;
        this.sources = sources;
        this.resources = sources.stream().map(CloneSource::resource).toList();
    }

    /** The resources again, each as a plain object or as the wrapper of a Secret. */
    public List<CloneSource> sources() {
        return sources;
    }

    public List<Resource> resources() {
        return resources;
    }

    /** The list as the API server returns it. It is built on first use, because a cloneList needs only the ids. */
    public Mapping object() {
        if (object == null) {
            Mapping.Builder list = Mapping.builder();
            if (!resources.isEmpty()) {
                list.put("apiVersion", resources.get(0).apiVersion());
            }
            object = list.put("kind", type.kind() + "List")
                    .put("metadata", Mapping.empty())
                    .put("items", Sequence.of(resources, Resource::seen))
                    .build();
        }
        return object;
    }

    /** The objects that have a value in a field, or for an empty value those whose value only a cluster knows. */
    List<Resource> having(SelectableField field, Optional<String> value) {
        return byField.computeIfAbsent(
                        field.name(), name -> resources.stream().collect(Collectors.groupingBy(field::valueIn)))
                .getOrDefault(value, List.of());
    }
}
