package dev.pregen.host.load;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.gitops.helm.ChartValues;
import dev.pregen.host.tool.Buildable;
import dev.pregen.host.tool.Capabilities;
import dev.pregen.tree.UserPath;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a PolicySet, or Argo CD in the plugin, says about a listed chart.
 *
 * @param name "" if it says none, as with the other texts
 */
public record ListedRelease(
        String name, String namespace, List<UserPath> values, String kubeVersion, List<String> apiVersions) {
    static final ListedRelease PLAIN = new ListedRelease("", "", List.of(), "", List.of());

    /** This release, with the host's settings where it has none, and the host's values last. */
    Buildable.Release over(ListedRelease host, Options options) {
        return new Buildable.Release(
                name.isEmpty() ? host.name : name,
                namespace.isEmpty() ? options.text(Option.DEFAULT_NAMESPACE) : namespace,
                Stream.concat(values.stream(), host.values.stream()).toList(),
                ChartValues.NONE,
                host.cluster(options));
    }

    /** The option kubeVersion wins if it is set. */
    Capabilities cluster(Options options) {
        return Capabilities.of(options).overriddenBy(options.has(Option.KUBE_VERSION) ? "" : kubeVersion, apiVersions);
    }
}
