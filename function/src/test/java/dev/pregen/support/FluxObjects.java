package dev.pregen.support;

import java.nio.file.Path;

/** Flux's objects, as documents. All are in flux-system. */
public final class FluxObjects {
    private FluxObjects() {}

    /** A repository whose cluster applies itself, and the folder apps with the Namespace shop. */
    public static SampleRepository bootstrapped(Path folder) {
        return SampleRepository.in(folder)
                .policySet("resources: [cluster]", "out: generated")
                .write("cluster/root.yaml", sync("flux-system", "./cluster"))
                .write("cluster/apps.yaml", sync("apps", "./apps"))
                .write("apps/shop.yaml", SampleRepository.namespace("shop", "tier: bronze"));
    }

    /** A Kustomization of the source flux-system, unless one of the fields is a sourceRef. */
    public static String sync(String name, String path, String... fields) {
        String more = String.join(", ", fields);
        return object(
                "kustomize.toolkit.fluxcd.io/v1",
                "Kustomization",
                name,
                "interval: 1m, prune: true, path: '" + path + "', "
                        + (more.contains("sourceRef:") ? "" : sourceRef("GitRepository", "flux-system") + ", ") + more);
    }

    public static String sourceRef(String kind, String name) {
        return "sourceRef: {kind: " + kind + ", name: " + name + "}";
    }

    public static String git(String name, String url, String... fields) {
        return object(
                "source.toolkit.fluxcd.io/v1",
                "GitRepository",
                name,
                "url: '" + url + "', " + String.join(", ", fields));
    }

    /** A HelmRelease of a chart in the source flux-system. */
    public static String release(String name, String chart, String... fields) {
        return object(
                "helm.toolkit.fluxcd.io/v2",
                "HelmRelease",
                name,
                "chart: {spec: {" + sourceRef("GitRepository", "flux-system") + ", chart: " + chart + "}}, "
                        + String.join(", ", fields));
    }

    public static String object(String apiVersion, String kind, String name, String spec) {
        return "---\napiVersion: %s\nkind: %s\nmetadata: {name: '%s', namespace: flux-system}\nspec: {%s}\n"
                .formatted(apiVersion, kind, name, spec);
    }

    public static String configMap(String name, String data) {
        return "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s, namespace: flux-system}\ndata: {%s}\n"
                .formatted(name, data);
    }
}
