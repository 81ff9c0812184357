package dev.pregen.support;

import java.nio.file.Path;

/** Argo CD's objects, as documents. All are in the namespace argocd. */
public final class ArgoObjects {
    public static final String URL = "https://git.example.com/fleet.git";
    public static final String LOCAL = "destination: {name: in-cluster, namespace: argocd}";
    public static final String CREATE = "syncPolicy: {automated: {prune: true}, syncOptions: [CreateNamespace=true]}";

    private ArgoObjects() {}

    /** A repository whose root Application applies the folder argocd, where another applies apps with the Namespace shop. */
    public static SampleRepository appOfApps(Path folder) {
        return SampleRepository.in(folder)
                .policySet("resources: [root.yaml]", "out: generated")
                .write("root.yaml", application("root", source("argocd")))
                .write("argocd/apps.yaml", application("apps", source("apps")))
                .write("apps/shop.yaml", SampleRepository.namespace("shop", "tier: bronze"));
    }

    /** It prunes, and is for Argo CD's own namespace, unless the fields say otherwise. */
    public static String application(String name, String... fields) {
        String spec = String.join(", ", fields);
        return """
                ---
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: '%s', namespace: argocd, finalizers: [resources-finalizer.argocd.argoproj.io]}
                spec: {project: default, %s}
                """.formatted(
                        name,
                        (spec.contains("destination:") ? "" : LOCAL + ", ")
                                + (spec.contains("syncPolicy:") ? "" : "syncPolicy: {automated: {prune: true}}, ")
                                + spec);
    }

    public static String source(String path, String... fields) {
        return "source: {repoURL: '" + URL + "', path: '" + path + "', " + String.join(", ", fields) + "}";
    }

    /** An ApplicationSet with Go templates, whose template has that name and those fields. */
    public static String set(String generator, String name, String... fields) {
        return """
                ---
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: tenants, namespace: argocd}
                spec:
                  goTemplate: true
                  generators: [%s]
                  template: {metadata: {name: '%s'}, spec: {project: default, %s}}
                """.formatted(generator, name, String.join(", ", fields));
    }

    public static String clusterSecret(String name, String server, String labels) {
        return """
                ---
                apiVersion: v1
                kind: Secret
                metadata: {name: %s, namespace: argocd, labels: {argocd.argoproj.io/secret-type: cluster, %s}}
                stringData: {name: %s, server: '%s'}
                """.formatted(name, labels, name, server);
    }
}
