package dev.pregen.render;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.secrets.Sops;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.PlainForms;
import java.util.Set;

/** Copies a source without what ties it to its own place: in the cluster, in an application or in a package. */
public final class Clones {
    /** The fields of metadata that the API server sets. */
    public static final Set<String> SERVER_SET = Set.of(
            "uid",
            "resourceVersion",
            "creationTimestamp",
            "deletionTimestamp",
            "deletionGracePeriodSeconds",
            "generation",
            "managedFields",
            "selfLink");

    /** A copied owner gets the clone garbage-collected, and a copied finalizer is never removed. */
    private static final Set<String> TIES = Set.of("ownerReferences", "finalizers", "generateName");

    /** Labels and annotations with which an applier would take the clone for part of the source's application. */
    private static final Set<String> TRACKING = Set.of(
            "app.kubernetes.io/instance",
            "argocd.argoproj.io/instance",
            "argocd.argoproj.io/tracking-id",
            "argocd.argoproj.io/installation-id",
            "kustomize.toolkit.fluxcd.io/name",
            "kustomize.toolkit.fluxcd.io/namespace",
            "config.k8s.io/owning-inventory",
            "config.kubernetes.io/function",
            "config.kubernetes.io/origin",
            "kubectl.kubernetes.io/last-applied-configuration",
            HostKeys.LOCAL_CONFIG);

    private Clones() {}

    public static boolean isTracking(String key) {
        return TRACKING.contains(key);
    }

    /**
     * Whether a committed clone means to every applier what the one that is rendered now does, given that their trees
     * are equal. It may still have lost a spelling, or the order of values that a SOPS MAC covers.
     */
    public static boolean isFaithful(Mapping committed, Mapping rendered) {
        return PlainForms.agree(committed, rendered) && Sops.inSameOrder(committed, rendered);
    }

    /** What all clones of a source have in common. Keys keep their order, which SOPS depends on. */
    public static Mapping clean(Resource source) {
        Mapping metadata = HostKeys.strip(Metadata.asSpelt(source.body().mapping("metadata")))
                .without(key -> SERVER_SET.contains(key) || TIES.contains(key));
        metadata = Metadata.without(metadata, "annotations", Clones::isTracking);
        metadata = Metadata.without(
                metadata,
                "labels",
                key -> isTracking(key) || (source.isNamespace() && key.equals("kubernetes.io/metadata.name")));
        return source.body().without("status").with("metadata", metadata);
    }
}
