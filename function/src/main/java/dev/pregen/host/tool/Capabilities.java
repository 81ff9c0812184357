package dev.pregen.host.tool;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.krm.Kinds;
import java.util.List;

/** What Helm is told about the cluster that it builds a chart for. */
public record Capabilities(String version, List<String> apiVersions) {
    /** Helm knows the API groups of a stock cluster by itself, but not their kinds. */
    private static final List<String> STOCK = Kinds.preferredVersions().entrySet().stream()
            .map(kind -> kind.getValue() + "/" + kind.getKey().kind())
            .toList();

    /** A stock cluster of the option kubeVersion. */
    public static Capabilities of(Options options) {
        return new Capabilities(options.text(Option.KUBE_VERSION), STOCK);
    }

    /** These with what Argo CD says instead, where it says anything. Some clusters report a version such as 1.34+. */
    public Capabilities overriddenBy(String otherVersion, List<String> otherApis) {
        String plain = otherVersion.replaceFirst("[^v\\d.].*", "");
        return new Capabilities(plain.isEmpty() ? version : plain, otherApis.isEmpty() ? apiVersions : otherApis);
    }
}
