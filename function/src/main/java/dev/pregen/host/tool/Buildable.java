package dev.pregen.host.tool;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.stream.Stream;

/** What kustomize or Helm turns into manifests. */
public sealed interface Buildable {
    /** Equal for two that give the same manifests, wherever they were named. */
    List<Object> key();

    /**
     * A folder for kustomize.
     *
     * @param unrestricted whether kustomize may read files outside the folder, as it may under Flux
     * @param offline whether its remote parts are left out
     * @param command one that shows the user the same build, if kustomize alone does not
     */
    record Overlay(KustomizeGraph graph, boolean unrestricted, boolean offline, List<String> command)
            implements Buildable {
        @Override
        public List<Object> key() {
            return List.of(graph.folder().tree(), graph.folder().real(), graph.edited(), unrestricted, offline);
        }
    }

    /** The {@code options} say which Kubernetes version it is for, and whether Helm may fetch anything. */
    record Chart(ChartFiles files, Release release, Options options) implements Buildable {
        /** Argo CD tells the plugin its cluster's. */
        String kubeVersion() {
            return options.has(Option.KUBE_VERSION) || release.kubeVersion().isEmpty()
                    ? options.text(Option.KUBE_VERSION)
                    : release.kubeVersion();
        }

        @Override
        public List<Object> key() {
            return List.of(
                    files.folder().tree(),
                    files.folder().real(),
                    release.name(),
                    release.namespace(),
                    release.values().stream().map(UserPath::real).toList(),
                    release.more(),
                    kubeVersion(),
                    options.isOn(Option.OFFLINE));
        }
    }

    /**
     * Objects that are to go through kustomize.
     *
     * @param edits the kustomization, without its resources
     * @param owner the object that asks for it
     */
    record Patched(List<Mapping> objects, Mapping edits, Resource owner) implements Buildable {
        @Override
        public List<Object> key() {
            return List.of(objects, edits);
        }
    }

    /**
     * What Helm is told about a chart.
     *
     * @param name "" for the chart's own
     * @param kubeVersion "" if it is not known
     */
    record Release(
            String name,
            String namespace,
            List<UserPath> values,
            ChartValues more,
            String kubeVersion,
            List<String> apiVersions) {
        public static final Release PLAIN = new Release("", "", List.of(), ChartValues.NONE, "", List.of());

        /** This release, with the other's settings where it has none, and the other's values last. */
        public Release over(Release defaults, String defaultNamespace) {
            return new Release(
                    name.isEmpty() ? defaults.name : name,
                    namespace.isEmpty() ? defaultNamespace : namespace,
                    Stream.concat(values.stream(), defaults.values.stream()).toList(),
                    more,
                    defaults.kubeVersion,
                    defaults.apiVersions);
        }
    }
}
