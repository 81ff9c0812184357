package dev.pregen.gitops.flux;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Flux's kinds, and how its objects refer to each other. */
public final class FluxKinds {
    public static final GroupKind KUSTOMIZATION = new GroupKind("kustomize.toolkit.fluxcd.io", "Kustomization");
    public static final GroupKind HELM_RELEASE = new GroupKind("helm.toolkit.fluxcd.io", "HelmRelease");
    public static final GroupKind INSTANCE = new GroupKind("fluxcd.controlplane.io", "FluxInstance");
    public static final GroupKind RESOURCE_SET = new GroupKind(INSTANCE.group(), "ResourceSet");

    public static final GroupKind ARTIFACT_GENERATOR =
            new GroupKind("source.extensions.fluxcd.io", "ArtifactGenerator");
    public static final String SOURCES = "source.toolkit.fluxcd.io";

    /** What {@code flux bootstrap} calls its namespace, its source and its Kustomization. */
    public static final String SYSTEM = "flux-system";

    private static final Set<String> OWNER_KEYS = Set.of(
            "kustomize.toolkit.fluxcd.io/name",
            "kustomize.toolkit.fluxcd.io/namespace",
            "helm.toolkit.fluxcd.io/name",
            "helm.toolkit.fluxcd.io/namespace",
            "meta.helm.sh/release-name",
            "meta.helm.sh/release-namespace");

    private FluxKinds() {}

    /** Whether it makes Flux apply further objects. */
    public static boolean applies(GroupKind type) {
        return type.equals(KUSTOMIZATION)
                || type.equals(HELM_RELEASE)
                || type.equals(INSTANCE)
                || type.equals(RESOURCE_SET);
    }

    public static boolean isKustomization(Resource object) {
        return object.type().equals(KUSTOMIZATION);
    }

    public static boolean isForAnotherCluster(Resource object) {
        return object.body().mapping("spec").has("kubeConfig");
    }

    /** How to mend a kind that was meant to be one that applies others. Flux would fail on it, and keep what it has. */
    public static Optional<String> misspelt(GroupKind type) {
        return Stream.of(KUSTOMIZATION, HELM_RELEASE)
                .filter(right -> !right.equals(type))
                .filter(right -> right.group().equals(type.group())
                        || (right.kind().equals(type.kind())
                                && (type.group().endsWith(".toolkit.fluxcd.io")
                                        || Spelling.nearest(type.group(), List.of(right.group()))
                                                .isPresent())))
                .map(right -> "did you mean kind " + right.kind() + " of " + right.group() + "?")
                .findFirst();
    }

    /** Patches as Flux passes them to kustomize, which would also take the path or URL of a file. */
    public static List<Node> patches(List<Node> written) {
        return written.stream()
                .<Node>map(patch -> patch.mapping().without(field -> !field.equals("patch") && !field.equals("target")))
                .toList();
    }

    /** Whether an object is marked so that its applier does not delete it, or what it applies. */
    public static boolean isKept(Resource object, Resource applier) {
        return (applies(object.type())
                        && object.body().text("spec", "deletionPolicy").equals("Orphan"))
                || (applier.type().equals(HELM_RELEASE)
                        ? object.annotation("helm.sh/resource-policy").equals("keep")
                        : applier.type().equals(RESOURCE_SET)
                                ? object.annotation(RESOURCE_SET.group() + "/prune")
                                        .equals("disabled")
                                : isMarked(object, "prune", "disabled"));
    }

    /** The source that an object refers to. It is in the object's own namespace, unless the reference names one. */
    public static ResourceId source(Node reference, Resource holder) {
        String namespace = reference.text("namespace");
        return new ResourceId(
                new GroupKind(SOURCES, reference.text("kind")),
                namespace.isEmpty() ? holder.namespace() : namespace,
                reference.text("name"));
    }

    /** An object with the commonMetadata of the one that applies it, and with the labels that name that one. */
    public static Mapping marked(Mapping object, Resource owner) {
        Mapping common = owner.body().mapping("spec", "commonMetadata");
        Mapping labels = common.mapping("labels")
                .with(owner.type().group() + "/name", owner.name())
                .with(owner.type().group() + "/namespace", owner.namespace());
        return Metadata.plus(Metadata.plus(object, "labels", labels), "annotations", common.mapping("annotations"));
    }

    /** Whether a label or annotation only says which Flux object or Helm release applied its object. */
    public static boolean namesOwner(String key) {
        return OWNER_KEYS.contains(key);
    }

    /** Whether a Kustomization passes over an object. */
    public static boolean isSkipped(Resource object) {
        return object.isLocalConfig() || isMarked(object, "reconcile", "disabled") || isMarked(object, "ssa", "Ignore");
    }

    /** Flux reads these annotations as labels too, and in any case. */
    private static boolean isMarked(Resource object, String name, String value) {
        String key = KUSTOMIZATION.group() + "/" + name;
        return object.annotation(key).equalsIgnoreCase(value)
                || object.body().text("metadata", "labels", key).equalsIgnoreCase(value);
    }
}
