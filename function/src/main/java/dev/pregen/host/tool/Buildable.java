package dev.pregen.host.tool;

import dev.pregen.gitops.helm.ChartFiles;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.gitops.kustomize.KustomizeGraph;
import dev.pregen.krm.Resource;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/** What kustomize or Helm turns into manifests. */
public sealed interface Buildable {
    /** Equal for two that give the same manifests, wherever they were named. */
    List<Object> key();

    /** Where the program runs. */
    UserPath place();

    /** Whether it is built without remote parts that it has. */
    default boolean lacksParts() {
        return false;
    }

    /**
     * A folder for kustomize.
     *
     * @param unrestricted whether kustomize may read files outside the folder, as it may under Flux
     * @param offline whether its remote parts are left out
     * @param helm the cluster that its helmCharts are built for. Flux builds none
     * @param command one that shows the user the same build, if kustomize alone does not
     */
    record Overlay(
            KustomizeGraph graph,
            boolean unrestricted,
            boolean offline,
            Optional<Capabilities> helm,
            List<String> command)
            implements Buildable {
        /** Without charts, it is one build for all clusters. */
        public Overlay {
            helm = helm.filter(cluster -> graph.hasCharts());
        }

        @Override
        public List<Object> key() {
            return List.of(graph.folder().tree(), graph.folder().real(), graph.edited(), unrestricted, offline, helm);
        }

        @Override
        public UserPath place() {
            return graph.folder();
        }

        @Override
        public boolean lacksParts() {
            return offline && !graph.remote().isEmpty();
        }
    }

    /** A chart for Helm. If {@code offline}, its remote dependencies are left out. */
    record Chart(ChartFiles files, Release release, boolean offline) implements Buildable {
        @Override
        public List<Object> key() {
            return List.of(
                    files.folder().tree(),
                    files.folder().real(),
                    release.name(),
                    release.namespace(),
                    release.values().stream().map(UserPath::real).toList(),
                    release.more(),
                    release.cluster(),
                    offline);
        }

        @Override
        public UserPath place() {
            return files.folder();
        }

        @Override
        public boolean lacksParts() {
            return offline && !files.remote().isEmpty();
        }
    }

    /**
     * Objects that are to go through kustomize.
     *
     * @param edits the kustomization, without its resources
     * @param owner the object that asks for it
     */
    record Patched(List<Mapping> objects, Mapping edits, Resource owner, UserPath place) implements Buildable {
        @Override
        public List<Object> key() {
            return List.of(objects, edits);
        }
    }

    /**
     * What Helm is told about a chart.
     *
     * @param name "" for the chart's own
     */
    record Release(String name, String namespace, List<UserPath> values, ChartValues more, Capabilities cluster) {}
}
