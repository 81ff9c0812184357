package dev.pregen.gitops.helm;

import dev.pregen.krm.Resource;

/** The objects of a chart that Helm makes only at some event. */
public final class HelmHooks {
    private static final String HOOK = "helm.sh/hook";

    private HelmHooks() {}

    public static boolean isHook(Resource object) {
        return !object.annotation(HOOK).isEmpty();
    }

    /** Whether Helm makes an object of the chart when it installs or upgrades the release. */
    public static boolean isInstalled(Resource object) {
        return !isHook(object) || object.annotation(HOOK).matches("(?s).*(install|upgrade).*");
    }
}
