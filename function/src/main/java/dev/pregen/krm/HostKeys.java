package dev.pregen.krm;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.Set;

/** The annotations that kustomize and kpt put on the items that they pass to a function. */
public final class HostKeys {
    public static final String INTERNAL = "internal.config.kubernetes.io/";
    public static final String PATH = INTERNAL + "path";
    public static final String LEGACY_PATH = "config.kubernetes.io/path";
    public static final String PACKAGE_PATH = INTERNAL + "package-path";
    public static final String PREVIOUS_NAMES = INTERNAL + "previousNames";
    public static final String PREVIOUS_NAMESPACES = INTERNAL + "previousNamespaces";
    public static final String KUSTOMIZE_ID = "kustomize.config.k8s.io/id";
    public static final String LOCAL_CONFIG = "config.kubernetes.io/local-config";

    private static final Set<String> OTHERS = Set.of(
            LEGACY_PATH,
            KUSTOMIZE_ID,
            "config.kubernetes.io/index",
            "config.k8s.io/id",
            "internal.kpt.dev/upstream-identifier");

    /** kpt writes this into the file of every Config Connector object, after each command and each render. */
    public static final String KPT_STAMP = "cnrm.cloud.google.com/blueprint";

    private HostKeys() {}

    /** The object without kpt's stamp, which says only which of kpt's commands have seen it. */
    public static Mapping unstamped(Mapping object) {
        Mapping metadata = object.mapping("metadata");
        return metadata.mapping("annotations").has(KPT_STAMP)
                ? object.with("metadata", Metadata.without(metadata, "annotations", KPT_STAMP::equals))
                : object;
    }

    public static boolean contains(String annotation) {
        return annotation.startsWith(INTERNAL) || OTHERS.contains(annotation);
    }

    /** The file that a host says an item came from, or "". */
    public static String path(Node item) {
        Mapping annotations = item.mapping("metadata").mapping("annotations");
        return annotations.text(annotations.has(PATH) ? PATH : LEGACY_PATH);
    }

    /** The metadata as it would reach a cluster. */
    public static Mapping strip(Mapping metadata) {
        return metadata.has("annotations") ? Metadata.without(metadata, "annotations", HostKeys::contains) : metadata;
    }
}
