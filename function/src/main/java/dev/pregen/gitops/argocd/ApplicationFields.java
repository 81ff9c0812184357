package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.Shape;
import java.util.ArrayList;
import java.util.List;

/** The fields of an Application that decide what it applies. An API server drops or refuses any other. */
public final class ApplicationFields {
    private static final Shape HELM = Shape.fields()
            .with(Shape.TEXT, "releaseName", "values", "version", "namespace", "kubeVersion")
            .with(Shape.TEXTS, "valueFiles", "apiVersions")
            .with(Shape.ANY_MAP, "valuesObject")
            .with(
                    Shape.BOOLEAN,
                    "passCredentials",
                    "ignoreMissingValueFiles",
                    "skipCrds",
                    "skipTests",
                    "skipSchemaValidation")
            .with(
                    Shape.listOf(
                            Shape.fields().with(Shape.TEXT, "name", "value").with(Shape.BOOLEAN, "forceString")),
                    "parameters")
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "path")), "fileParameters");

    private static final Shape KUSTOMIZE = Shape.fields()
            .with(Shape.TEXT, "namePrefix", "nameSuffix", "namespace", "version", "kubeVersion")
            .with(Shape.TEXTS, "images", "components", "apiVersions")
            .with(Shape.TEXT_MAP, "commonLabels", "commonAnnotations")
            .with(
                    Shape.BOOLEAN,
                    "forceCommonLabels",
                    "forceCommonAnnotations",
                    "commonAnnotationsEnvsubst",
                    "ignoreMissingComponents",
                    "labelWithoutSelector",
                    "labelIncludeTemplates")
            .with(Shape.listOf(Shape.fields().with(Shape.ANY, "name", "count")), "replicas")
            .with(
                    Shape.listOf(
                            Shape.fields().with(Shape.TEXT, "path", "patch").with(Shape.ANY_MAP, "target", "options")),
                    "patches");

    private static final Shape SOURCE = Shape.fields()
            .with(Shape.TEXT, "repoURL", "path", "targetRevision", "chart", "ref", "name", "tagPrefix")
            .with(HELM, "helm")
            .with(KUSTOMIZE, "kustomize")
            .with(
                    Shape.fields()
                            .with(Shape.BOOLEAN, "recurse")
                            .with(Shape.TEXT, "include", "exclude")
                            .with(Shape.ANY_MAP, "jsonnet"),
                    "directory")
            .with(Shape.ANY_MAP, "plugin");

    static final Shape SPEC = Shape.fields()
            .with(SOURCE, "source")
            .with(Shape.listOf(SOURCE), "sources")
            .with(Shape.fields().with(Shape.ANY, "syncSource", "hydrateTo").with(SOURCE, "drySource"), "sourceHydrator")
            .with(Shape.fields().with(Shape.TEXT, "name", "server", "namespace"), "destination")
            .with(
                    Shape.fields()
                            .with(
                                    Shape.fields().with(Shape.BOOLEAN, "enabled", "prune", "selfHeal", "allowEmpty"),
                                    "automated")
                            .with(Shape.ANY_MAP, "retry")
                            .with(Shape.TEXTS, "syncOptions")
                            .with(
                                    Shape.fields().with(Shape.TEXT_MAP, "labels", "annotations"),
                                    "managedNamespaceMetadata"),
                    "syncPolicy")
            .with(Shape.TEXT, "project")
            .with(Shape.NUMBER, "revisionHistoryLimit")
            .with(Shape.listOf(Shape.TEXT_MAP), "info")
            .with(Shape.listOf(Shape.ANY_MAP), "ignoreDifferences");

    private ApplicationFields() {}

    /** Its unknown fields, which may be those of a later Argo CD, and its values of a wrong type. */
    public static List<Diagnostic> mistakes(Application application) {
        List<Diagnostic> mistakes = new ArrayList<>();
        SPEC.check(application.spec(), "spec", mistakes::add);
        return mistakes;
    }
}
