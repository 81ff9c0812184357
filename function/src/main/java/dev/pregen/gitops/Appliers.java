package dev.pregen.gitops;

import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import java.util.Optional;

/** The objects that make Flux or Argo CD apply others. */
public final class Appliers {
    private Appliers() {}

    public static boolean applies(GroupKind type) {
        return FluxKinds.applies(type) || ArgoKinds.applies(type);
    }

    public static boolean isArgo(Resource applier) {
        return ArgoKinds.applies(applier.type());
    }

    /** The name of the tool that acts on it. */
    public static String toolOf(Resource applier) {
        return isArgo(applier) ? "Argo CD" : "Flux";
    }

    /** Whether it deletes what has left Git. */
    public static boolean prunes(Resource applier) {
        Mapping spec = applier.body().mapping("spec");
        return isArgo(applier) ? ArgoKinds.prunes(applier) : !spec.isFalse("prune") && !spec.isTrue("suspend");
    }

    /** Whether an object, or what it applies, stays in the cluster when it leaves Git. */
    public static boolean outlasts(Resource object, Resource applier) {
        return !prunes(applier)
                || ArgoKinds.leavesItsOwn(object)
                || (isArgo(applier) ? ArgoKinds.isKept(object) : FluxKinds.isKept(object, applier));
    }

    /** Whether an object is marked so that it is never applied, or is a hook that is deleted once it has run. */
    public static boolean isPassing(Resource object) {
        return FluxKinds.isSkipped(object)
                || ArgoKinds.isSkipped(object)
                || object.annotation("argocd.argoproj.io/hook-delete-policy").contains("HookSucceeded")
                || object.annotation("helm.sh/hook-delete-policy").contains("hook-succeeded");
    }

    /** Whether a label or annotation only says what applied its object. */
    public static boolean namesOwner(String key) {
        return FluxKinds.namesOwner(key) || ArgoKinds.namesOwner(key);
    }

    /** How to mend a kind that was meant to be one of these. Its tool would fail on it, and keep what it has. */
    public static Optional<String> misspelt(GroupKind type) {
        return FluxKinds.misspelt(type).or(() -> ArgoKinds.misspelt(type));
    }
}
