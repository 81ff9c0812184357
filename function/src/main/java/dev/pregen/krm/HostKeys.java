package dev.pregen.krm;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.TreeEdits;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The annotations that kustomize, kpt and Helm put on the objects that they pass to pregen. */
public final class HostKeys {
    public static final String INTERNAL = "internal.config.kubernetes.io/";
    public static final String PATH = INTERNAL + "path";
    public static final String LEGACY_PATH = "config.kubernetes.io/path";
    public static final String ID = INTERNAL + "id";
    public static final String LEGACY_ID = "config.k8s.io/id";
    public static final String PACKAGE_PATH = INTERNAL + "package-path";
    public static final String PREVIOUS_NAMES = INTERNAL + "previousNames";
    public static final String PREVIOUS_NAMESPACES = INTERNAL + "previousNamespaces";
    public static final String KUSTOMIZE_ID = "kustomize.config.k8s.io/id";
    public static final String LOCAL_CONFIG = "config.kubernetes.io/local-config";

    /** kpt's releases up to 1.0.0-beta.67 have this prefix for one annotation. */
    private static final String KPT_INTERNAL = "internal.config.k8s.io/";

    private static final Set<String> OTHERS = Set.of(
            LEGACY_PATH,
            KUSTOMIZE_ID,
            "config.kubernetes.io/index",
            LEGACY_ID,
            "postrenderer.helm.sh/postrender-filename",
            "internal.kpt.dev/upstream-identifier");

    /** kpt adds a part to this annotation in the file of every Config Connector object, such as krm-pkg-fn. */
    private static final String KPT_STAMP = "cnrm.cloud.google.com/blueprint";

    private HostKeys() {}

    /** Whether kpt keeps this object in a package for itself: the package context, or the inventory of kpt live. */
    public static boolean isKptFile(Node object) {
        return switch (object.text("kind")) {
            case "ConfigMap" ->
                object.text("metadata", "name").equals("kptfile.kpt.dev")
                        || object.mapping("metadata", "labels").has("cli-utils.sigs.k8s.io/inventory-id");
            case "ResourceGroup" -> object.text("apiVersion").startsWith("kpt.dev/");
            default -> false;
        };
    }

    /** Whether kpt has numbered an item or a configuration, as it does for a step with selectors or exclude. */
    public static boolean isOfSelection(Node item) {
        Mapping annotations = item.mapping("metadata", "annotations");
        return annotations.has(INTERNAL + "kpt-resource-id") || annotations.has(KPT_INTERNAL + "kpt-resource-id");
    }

    /** The object without kpt's stamp, which says only which of kpt's commands have seen it. */
    public static Mapping unstamped(Mapping object) {
        Mapping metadata = object.mapping("metadata");
        Mapping annotations = metadata.mapping("annotations");
        if (!annotations.has(KPT_STAMP)) {
            return object;
        }
        String rest = Stream.of(annotations.text(KPT_STAMP).split(",", -1))
                .filter(part -> !part.matches("(krm|kpt)(-pkg|-fn|-live)+"))
                .collect(Collectors.joining(","));
        return object.with(
                "metadata",
                rest.isEmpty()
                        ? Metadata.without(metadata, "annotations", KPT_STAMP::equals)
                        : metadata.with("annotations", annotations.with(KPT_STAMP, rest)));
    }

    /**
     * The object without the copies of some of its annotations. A host adds its own to the very map that an alias
     * refers to, so they appear wherever that is used: in a Pod template, or as labels.
     */
    public static Mapping withoutCopies(Mapping object, Predicate<String> annotation) {
        Mapping annotations = object.mapping("metadata", "annotations");
        Mapping copied = annotations.without(annotation.negate());
        if (copied.isEmpty()) {
            return object;
        }
        Mapping rest = TreeEdits.without(object, (key, value) -> value.equals(copied.get(key)))
                .mapping();
        return rest.with("metadata", rest.mapping("metadata").with("annotations", annotations));
    }

    public static boolean contains(String annotation) {
        return annotation.startsWith(INTERNAL) || annotation.startsWith(KPT_INTERNAL) || OTHERS.contains(annotation);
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
