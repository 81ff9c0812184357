package dev.pregen.gitops.helm;

import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/**
 * The values that an applier gives Helm, other than by the names of files.
 *
 * @param defaults take the place of the chart's values.yaml
 * @param flags such as {@code --set=a.b=c}, which win over the rest
 */
public record ChartValues(Optional<Mapping> defaults, Mapping inline, List<String> flags) {
    public static final ChartValues NONE = new ChartValues(Optional.empty(), Mapping.empty(), List.of());

    /** As Helm merges files of values: maps key by key, and otherwise the later wins. */
    public static Mapping merged(Mapping earlier, Mapping later) {
        Mapping.Builder all = earlier.toBuilder();
        later.forEach((key, value) -> all.put(
                key,
                value instanceof Mapping map && earlier.get(key) instanceof Mapping old ? merged(old, map) : value));
        return all.build();
    }
}
