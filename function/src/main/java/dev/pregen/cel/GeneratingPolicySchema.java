package dev.pregen.cel;

import dev.pregen.diagnostic.CompileLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import java.util.List;

/** What the API server and Kyverno's admission check in a document before they look at its expressions. */
public final class GeneratingPolicySchema {
    public static final String CLUSTER_KIND = "GeneratingPolicy";
    public static final String NAMESPACED_KIND = "NamespacedGeneratingPolicy";
    static final Shape NAMED_EXPRESSIONS = Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "expression"));

    private static final Shape RESOURCE_RULES = Shape.listOf(Shape.fields()
            .with(Shape.TEXTS, "apiGroups", "apiVersions", "resources", "resourceNames")
            .with(Shape.listOf(Shape.oneOf("CREATE", "UPDATE", "DELETE", "CONNECT", "*")), "operations")
            .with(Shape.oneOf("Cluster", "Namespaced", "*"), "scope"));
    private static final Shape CONSTRAINTS = Shape.fields()
            .with(RESOURCE_RULES, "resourceRules", "excludeResourceRules")
            .with(Selector.SHAPE, "namespaceSelector", "objectSelector")
            .with(Shape.oneOf("Exact", "Equivalent"), "matchPolicy");
    private static final Shape EVALUATION = Shape.fields()
            .with(
                    Shape.fields().with(Shape.BOOLEAN, "enabled"),
                    "admission",
                    "generateExisting",
                    "synchronize",
                    "orphanDownstreamOnPolicyDelete")
            .with(Shape.BOOLEAN, "skipBackgroundRequests");
    private static final Shape GENERATE = Shape.listOf(Shape.fields()
            .with(Shape.TEXT, "expression")
            .with(
                    Shape.fields().with(Shape.TEXT, "value").with(Shape.oneOf("none", "cel"), "interpolate"),
                    "template"));
    private static final Shape POLICY = document(Shape.fields()
            .with(CONSTRAINTS, "matchConstraints")
            .with(NAMED_EXPRESSIONS, "matchConditions", "variables")
            .with(EVALUATION, "evaluation")
            .with(GENERATE, "generate")
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "key", "valueExpression")), "auditAnnotations")
            .with(Shape.fields().with(Shape.NUMBER, "timeoutSeconds"), "webhookConfiguration")
            .with(Shape.BOOLEAN, "useServerSideApply"));
    private static final Shape EXCEPTION = document(Shape.fields()
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "kind")), "policyRefs")
            .with(NAMED_EXPRESSIONS, "matchConditions")
            .with(Shape.TEXTS, "images", "allowedValues")
            .with(Shape.oneOf("skip", "pass"), "reportResult")
            .with(Shape.TEXT, "expiresAt", "evaluationMode")
            .with(Shape.TEXT_MAP, "properties"));

    private GeneratingPolicySchema() {}

    private static Shape document(Shape spec) {
        return Shape.fields()
                .with(Shape.TEXT, "apiVersion", "kind")
                .with(Shape.ANY_MAP, "metadata", "status")
                .with(spec, "spec");
    }

    public static void checkException(Resource exception) {
        check(exception, EXCEPTION);
    }

    static void checkPolicy(Resource policy) {
        check(policy, POLICY);
        CompileLog log = CompileLog.collecting();
        Mapping spec = policy.body().mapping("spec");
        Position at = spec.at().known() ? spec.at() : policy.at();
        if (spec.list("matchConstraints", "resourceRules").isEmpty()) {
            log.add(
                    PolicyCode.INVALID_POLICY,
                    at,
                    "spec.matchConstraints has no resourceRules",
                    "name the resources that trigger the policy");
        }
        if (spec.list("generate").isEmpty()) {
            log.add(
                    PolicyCode.INVALID_POLICY,
                    at,
                    "spec.generate is empty",
                    "add an expression that calls generator.Apply, or a template");
        }
        for (Node entry : spec.list("generate")) {
            if (entry.text("expression").isEmpty() == entry.find("template") instanceof Null) {
                log.add(
                        PolicyCode.INVALID_POLICY,
                        entry.at(),
                        "a generate entry needs exactly one of expression and template",
                        "");
            }
        }
        log.throwIfAny();
    }

    private static void check(Resource document, Shape shape) {
        CompileLog log = CompileLog.collecting();
        List<String> served = document.kind().equals(NAMESPACED_KIND)
                ? List.of("v1", "v1beta1")
                : List.of("v1", "v1beta1", "v1alpha1");
        String version = GroupKind.version(document.apiVersion());
        if (!served.contains(version)) {
            log.add(
                    PolicyCode.INVALID_POLICY,
                    document.body().find("apiVersion").at(),
                    "Kyverno serves no " + document.kind() + " of version " + version,
                    "use one of: " + String.join(", ", served));
        }
        shape.check(document.body(), "", log::add);
        log.throwIfAny();
    }
}
