package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.gitops.helm.HelmHooks;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Argo CD's kinds, and the marks that it reads and writes on what it applies. */
public final class ArgoKinds {
    public static final String GROUP = "argoproj.io";
    public static final GroupKind APPLICATION = new GroupKind(GROUP, "Application");
    public static final GroupKind APPLICATION_SET = new GroupKind(GROUP, "ApplicationSet");

    /** The namespace that Argo CD's own manifests install it in. */
    public static final String SYSTEM = "argocd";

    /** The ConfigMap of its settings. */
    public static final String SETTINGS = "argocd-cm";

    static final String FINALIZER = "resources-finalizer.argocd.argoproj.io";
    static final String TRACKING_ID = "argocd.argoproj.io/tracking-id";
    private static final String HOOK = "argocd.argoproj.io/hook";

    private ArgoKinds() {}

    /** Whether it makes Argo CD apply further objects. */
    public static boolean applies(GroupKind type) {
        return type.equals(APPLICATION) || type.equals(APPLICATION_SET);
    }

    /** Whether a sync passes over an object. Argo CD's own hooks win over those of Helm. */
    public static boolean isSkipped(Resource object) {
        return object.annotation(HOOK).isEmpty()
                ? !HelmHooks.isInstalled(object)
                : Collections.disjoint(items(object.annotation(HOOK)), List.of("PreSync", "Sync", "PostSync"));
    }

    /** Whether an Application or an ApplicationSet by itself deletes what has left Git. */
    public static boolean prunes(Resource applier) {
        Mapping policy = applier.body().mapping("spec", "syncPolicy");
        if (applier.type().equals(APPLICATION_SET)) {
            return !policy.isTrue("preserveResourcesOnDeletion")
                    && !List.of("create-only", "create-update").contains(policy.text("applicationsSync"));
        }
        return policy.isTrue("automated", "prune")
                && !policy.isFalse("automated", "enabled")
                && !spare(policy.texts("syncOptions"));
    }

    /** Whether an object is marked so that Argo CD does not delete it. */
    public static boolean isKept(Resource object) {
        return spare(items(object.annotation("argocd.argoproj.io/sync-options")))
                || object.annotation("helm.sh/resource-policy").equals("keep")
                || !object.annotation(HOOK).isEmpty()
                || HelmHooks.isHook(object);
    }

    private static boolean spare(List<String> syncOptions) {
        return syncOptions.stream().anyMatch(option -> option.matches("(Prune|Delete)=(false|confirm)"));
    }

    /** Whether what an Application has applied stays when the Application is deleted. */
    public static boolean leavesItsOwn(Resource object) {
        return object.type().equals(APPLICATION)
                && object.body().texts("metadata", "finalizers").stream().noneMatch(name -> name.startsWith(FINALIZER));
    }

    /** Whether an annotation only says which Application applied its object. */
    public static boolean namesOwner(String key) {
        return key.equals(TRACKING_ID);
    }

    /** How to mend a kind that was meant to be one of these. Other projects share the group. */
    public static Optional<String> misspelt(GroupKind type) {
        List<String> kinds = List.of(APPLICATION.kind(), APPLICATION_SET.kind());
        Optional<String> meant = type.group().equals(GROUP)
                ? Spelling.nearest(type.kind(), kinds)
                : Optional.of(type.kind())
                        .filter(kind -> kinds.contains(kind)
                                && Spelling.nearest(type.group(), List.of(GROUP))
                                        .isPresent());
        return meant.filter(kind -> !applies(type)).map(kind -> "did you mean kind " + kind + " of " + GROUP + "?");
    }

    private static List<String> items(String annotation) {
        return Stream.of(annotation.split(",", -1)).map(String::strip).toList();
    }
}
