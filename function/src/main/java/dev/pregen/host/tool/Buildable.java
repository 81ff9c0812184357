package dev.pregen.host.tool;

import dev.pregen.tree.UserPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder that kustomize or Helm turns into manifests.
 *
 * @param release for a chart; a kustomization has none
 * @param unrestricted whether kustomize may read files outside the folder, as it may under Flux
 */
public record Buildable(UserPath folder, Optional<Release> release, boolean unrestricted) {
    /**
     * What Helm is told about a chart.
     *
     * @param name "" for the chart's own
     * @param kubeVersion "" for the one that Helm assumes
     */
    public record Release(
            String name, String namespace, List<UserPath> values, String kubeVersion, List<String> apiVersions) {
        public static final Release PLAIN = new Release("", "", List.of(), "", List.of());

        /** This release, with the other's settings where it has none, and the other's values last. */
        public Release over(Release defaults, String defaultNamespace) {
            return new Release(
                    name.isEmpty() ? defaults.name : name,
                    namespace.isEmpty() ? defaultNamespace : namespace,
                    Stream.concat(values.stream(), defaults.values.stream()).toList(),
                    defaults.kubeVersion,
                    defaults.apiVersions);
        }
    }

    /** Equal for two that give the same manifests, wherever they were named. */
    public List<Object> key() {
        if (release.isEmpty()) {
            return List.of(folder.real(), unrestricted);
        }
        List<Path> values = release.get().values().stream().map(UserPath::real).toList();
        return List.of(folder.real(), release.get().name(), release.get().namespace(), values);
    }
}
