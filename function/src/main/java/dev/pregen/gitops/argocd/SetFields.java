package dev.pregen.gitops.argocd;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;

/** The fields of an ApplicationSet. An unknown one is refused, since it may be a later Argo CD's and change the result. */
final class SetFields {
    /** The generators that ask a network or a cluster. */
    static final List<String> REMOTE = List.of("scmProvider", "pullRequest", "plugin", "clusterDecisionResource");

    private static final Shape PATHS =
            Shape.listOf(Shape.fields().with(Shape.TEXT, "path").with(Shape.BOOLEAN, "exclude"));

    private static final Shape TYPES = Shape.fields()
            .with(
                    Shape.fields()
                            .with(Shape.TEXT_MAP, "labels", "annotations")
                            .with(Shape.TEXT, "name", "namespace")
                            .with(Shape.TEXTS, "finalizers"),
                    "metadata")
            .with(ApplicationFields.SPEC, "spec");

    /** The types in a template or its patch. Other fields go on into the Application, and are judged there. */
    static final Shape TEMPLATE = (node, path, problems) -> TYPES.check(node, path, found -> {
        if (found.code() != InputCode.UNKNOWN_FIELD) {
            problems.accept(found);
        }
    });

    private static final Shape SPEC = Shape.fields()
            .with(Shape.listOf(generator(2)), "generators")
            .with(TEMPLATE, "template")
            .with(Shape.TEXT, "templatePatch")
            .with(Shape.BOOLEAN, "goTemplate", "applyNestedSelectors")
            .with(
                    Shape.listOf(Shape.oneOf(
                            "missingkey=default", "missingkey=invalid", "missingkey=zero", "missingkey=error")),
                    "goTemplateOptions")
            .with(Shape.ANY_MAP, "syncPolicy", "strategy", "preservedFields")
            .with(Shape.listOf(Shape.ANY_MAP), "ignoreApplicationDifferences");

    private SetFields() {}

    /** Matrix and merge generators may nest that many deep. */
    private static Shape generator(int depth) {
        Shape.Fields any = Shape.fields().with(TEMPLATE, "template");
        Shape git = any.with(Shape.TEXT, "repoURL", "revision", "pathParamPrefix")
                .with(PATHS, "directories", "files")
                .with(Shape.NUMBER, "requeueAfterSeconds")
                .with(Shape.TEXT_MAP, "values");
        Shape.Fields leaves = Shape.fields()
                .with(Selector.SHAPE, "selector")
                .with(Shape.ANY_MAP, REMOTE.toArray(String[]::new))
                .with(any.with(Shape.listOf(Shape.ANY_MAP), "elements").with(Shape.TEXT, "elementsYaml"), "list")
                .with(
                        any.with(Selector.SHAPE, "selector")
                                .with(Shape.TEXT_MAP, "values")
                                .with(Shape.BOOLEAN, "flatList"),
                        "clusters")
                // The CRD does not describe the innermost generators.
                .with(depth == 0 ? git : requiring(git, "revision"), "git");
        if (depth == 0) {
            return leaves;
        }
        Shape.Fields parent = any.with(Shape.listOf(generator(depth - 1)), "generators");
        return leaves.with(parent, "matrix").with(parent.with(Shape.TEXTS, "mergeKeys"), "merge");
    }

    /** The API server refuses a set without these fields. */
    private static Shape requiring(Shape shape, String... fields) {
        return (node, path, problems) -> {
            shape.check(node, path, problems);
            for (String field : fields) {
                if (node instanceof Mapping && !node.isSet(field.split("\\.", -1))) {
                    problems.accept(Diagnostic.of(
                            InputCode.EXPANSION_FAILED,
                            node.at(),
                            path + " has no " + field,
                            "Argo CD's CRD requires it"));
                }
            }
        };
    }

    static void check(Resource set) {
        Mapping spec = set.body().get("spec") instanceof Mapping map
                ? map
                : Mapping.builder().build(set.at());
        Shape.require(
                requiring(SPEC, "generators", "template.spec.project", "template.spec.destination"), spec, "spec");
    }

    /** The generators that an entry of {@code generators} names. */
    static List<String> kinds(Node entry) {
        List<String> kinds = entry.mapping().keys().stream()
                .filter(key -> !key.equals("selector") && entry.isSet(key))
                .toList();
        if (kinds.isEmpty()) {
            throw Generators.failure(
                    entry, "this entry names no generator", "a generator without settings is written as clusters: {}");
        }
        return kinds;
    }
}
