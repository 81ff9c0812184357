package dev.pregen.classic;

import dev.pregen.classic.conditions.Operator;
import dev.pregen.cluster.ApiCall;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** The fields of Kyverno's CRDs. The bodies of rules that pregen does not run are not looked into. */
public final class ClusterPolicySchema {
    private static final Shape.Fields DOCUMENT =
            Shape.fields().with(Shape.TEXT, "apiVersion", "kind").with(Shape.ANY_MAP, "metadata", "status");

    private static final Shape.Fields FILTER = Shape.fields()
            .with(Shape.TEXTS, "roles", "clusterRoles")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.oneOf("User", "Group", "ServiceAccount"), "kind")
                            .with(Shape.TEXT, "apiGroup", "name", "namespace")),
                    "subjects")
            .with(
                    Shape.fields()
                            .with(Shape.TEXTS, "kinds", "names", "namespaces")
                            .with(Shape.TEXT, "name")
                            .with(Shape.TEXT_MAP, "annotations")
                            .with(Selector.SHAPE, "selector", "namespaceSelector")
                            .with(Shape.listOf(Shape.oneOf("CREATE", "UPDATE", "DELETE", "CONNECT")), "operations"),
                    "resources");

    private static final Shape BLOCK = Shape.fields().with(Shape.listOf(FILTER), "any", "all");
    private static final Shape BARE_OR_BLOCK = FILTER.with(Shape.listOf(FILTER), "any", "all");

    private static final Shape CONTEXT = Shape.listOf(Shape.fields()
            .with(Shape.TEXT, "name")
            .with(Shape.fields().with(Shape.ANY, "value", "default").with(Shape.TEXT, "jmesPath"), "variable")
            .with(Shape.fields().with(Shape.TEXT, "name", "namespace"), "configMap")
            .with(ApiCall.SHAPE.with(Shape.TEXT, "jmesPath").with(Shape.ANY, "default"), "apiCall")
            .with(Shape.fields().with(Shape.TEXT, "name", "jmesPath"), "globalReference")
            .with(
                    Shape.fields()
                            .with(Shape.TEXT, "reference", "jmesPath")
                            .with(Shape.ANY_MAP, "imageRegistryCredentials"),
                    "imageRegistry"));

    private static final Shape.Fields PATTERN = Shape.fields()
            .with(Shape.TEXT, "apiVersion", "kind", "name", "namespace", "uid")
            .with(Shape.ANY, "data")
            .with(Shape.fields().with(Shape.TEXT, "name", "namespace"), "clone")
            .with(
                    Shape.fields()
                            .with(Shape.TEXT, "namespace")
                            .with(Shape.TEXTS, "kinds")
                            .with(Selector.SHAPE, "selector"),
                    "cloneList");

    private static final Shape FOREACH = PATTERN.with(Shape.TEXT, "list")
            .with(CONTEXT, "context")
            .with(anyAll(conditions("In", "NotIn")), "preconditions");

    private static final Shape.Fields ANY_RULE = Shape.fields()
            .with(Shape.TEXT, "name")
            .with(CONTEXT, "context")
            .with(Shape.BOOLEAN, "skipBackgroundRequests")
            .with(Shape.ANY_MAP, "validate", "mutate", "imageExtractors")
            .with(Shape.listOf(Shape.ANY_MAP), "verifyImages", "celPreconditions")
            .with(Shape.TEXT_MAP, "reportProperties")
            .with(
                    PATTERN.with(Shape.BOOLEAN, "synchronize", "generateExisting", "orphanDownstreamOnPolicyDelete")
                            .with(Shape.listOf(FOREACH), "foreach"),
                    "generate");

    private static final Shape V1_CONDITIONS = conditions("In", "NotIn", "Equal", "NotEqual");

    /** A policy, but for the fields of its rules. */
    static final Shape POLICY = DOCUMENT.with(
            Shape.fields()
                    .with(Shape.listOf(Shape.ANY_MAP), "rules", "validationFailureActionOverrides")
                    .with(Shape.oneOf("All", "One"), "applyRules")
                    .with(Shape.oneOf("Ignore", "Fail"), "failurePolicy")
                    .with(Shape.oneOf("Audit", "Enforce", "audit", "enforce"), "validationFailureAction")
                    .with(Shape.NUMBER, "webhookTimeoutSeconds")
                    .with(
                            Shape.BOOLEAN,
                            "admission",
                            "background",
                            "emitWarning",
                            "generateExisting",
                            "generateExistingOnPolicyUpdate",
                            "mutateExistingOnPolicyUpdate",
                            "schemaValidation",
                            "useServerSideApply")
                    .with(
                            Shape.fields()
                                    .with(Shape.oneOf("Ignore", "Fail"), "failurePolicy")
                                    .with(Shape.NUMBER, "timeoutSeconds")
                                    .with(
                                            Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "expression")),
                                            "matchConditions"),
                            "webhookConfiguration"),
            "spec");

    private ClusterPolicySchema() {}

    /** The shape for a rule. Only v1 has the bare match form, a plain list of preconditions, and In and NotIn. */
    static Shape ruleLike(Node rule, boolean v1) {
        Shape preconditions = anyAll(v1 ? V1_CONDITIONS : conditions());
        if (v1 && rule.find("preconditions") instanceof Sequence) {
            preconditions = V1_CONDITIONS;
        }
        return ANY_RULE.with(v1 ? BARE_OR_BLOCK : BLOCK, "match", "exclude").with(preconditions, "preconditions");
    }

    public static Shape exception() {
        return DOCUMENT.with(
                Shape.fields()
                        .with(Shape.BOOLEAN, "background")
                        .with(BLOCK, "match")
                        .with(anyAll(conditions()), "conditions")
                        .with(Shape.listOf(Shape.ANY_MAP), "podSecurity")
                        .with(
                                Shape.listOf(Shape.fields()
                                        .with(Shape.TEXT, "policyName")
                                        .with(Shape.TEXTS, "ruleNames")),
                                "exceptions"),
                "spec");
    }

    private static Shape anyAll(Shape conditions) {
        return Shape.fields().with(conditions, "any", "all");
    }

    private static Shape conditions(String... deprecatedOperators) {
        List<String> operators = new ArrayList<>(Operator.CURRENT);
        operators.addAll(List.of(deprecatedOperators));
        return Shape.listOf(Shape.fields()
                .with(Shape.ANY, "key", "value")
                .with(Shape.TEXT, "message")
                .with(new Shape.OneOf(List.copyOf(operators)), "operator"));
    }
}
