package dev.pregen.render;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.PlainForms;
import java.util.List;
import java.util.Map;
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
            "helm.toolkit.fluxcd.io/name",
            "helm.toolkit.fluxcd.io/namespace",
            "config.k8s.io/owning-inventory",
            "applyset.kubernetes.io/part-of",
            "kapp.k14s.io/app",
            "kapp.k14s.io/association",
            "kapp.k14s.io/identity",
            "config.kubernetes.io/function",
            "config.kubernetes.io/origin",
            "kubectl.kubernetes.io/last-applied-configuration",
            HostKeys.LOCAL_CONFIG);

    /** With any of these an applier skips the object, or runs it as a hook, which it neither tracks nor prunes. */
    private static final Set<String> NOT_APPLIED = Set.of(
            "argocd.argoproj.io/hook",
            "argocd.argoproj.io/hook-delete-policy",
            "helm.sh/hook",
            "helm.sh/hook-weight",
            "helm.sh/hook-delete-policy",
            "helm.sh/hook-output-log-policy",
            "kapp.k14s.io/noop",
            "kapp.k14s.io/exists",
            "cli-utils.sigs.k8s.io/inventory-id",
            "config.k8s.io/function",
            "config.kubernetes.io/function",
            HostKeys.LOCAL_CONFIG);

    /** These skip it only with this value. Flux reads them as labels too, and in any case. */
    private static final Map<String, String> NOT_APPLIED_WITH = Map.of(
            "kustomize.toolkit.fluxcd.io/ssa", "Ignore",
            "kustomize.toolkit.fluxcd.io/reconcile", "disabled",
            "fluxcd.io/ignore", "true",
            "configmanagement.gke.io/managed", "disabled");

    private Clones() {}

    public static boolean isTracking(String key) {
        return TRACKING.contains(key);
    }

    /** The spellings that the clones of a source keep. The values of labels and annotations are always quoted. */
    static PlainForms forms(Resource source) {
        return PlainForms.of(source.body().without("metadata"));
    }

    /** What all clones of a source have in common. Keys keep their order, which SOPS depends on. */
    public static Mapping clean(Resource source) {
        Mapping annotations = source.body().mapping("metadata", "annotations");
        Mapping body = HostKeys.unstamped(HostKeys.withoutCopies(
                source.body(), key -> HostKeys.contains(key) || keepsFromBeingApplied(annotations, key)));
        Mapping metadata = HostKeys.strip(Metadata.asSpelt(body.mapping("metadata")))
                .without(key -> SERVER_SET.contains(key) || TIES.contains(key));
        for (String field : List.of("annotations", "labels")) {
            Mapping entries = metadata.mapping(field);
            metadata = Metadata.without(metadata, field, key -> isTracking(key) || keepsFromBeingApplied(entries, key));
        }
        if (source.isNamespace()) {
            metadata = Metadata.without(metadata, "labels", "kubernetes.io/metadata.name"::equals);
        }
        return body.without("status").with("metadata", metadata);
    }

    private static boolean keepsFromBeingApplied(Mapping entries, String key) {
        return NOT_APPLIED.contains(key) || entries.text(key).equalsIgnoreCase(NOT_APPLIED_WITH.get(key));
    }
}
