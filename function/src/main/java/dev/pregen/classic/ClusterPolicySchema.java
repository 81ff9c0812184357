package dev.pregen.classic;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.conditions.ForeachLoop;
import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;

/** The fields of Kyverno's CRDs. The bodies of rules that pregen does not run are not looked into. */
final class ClusterPolicySchema {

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

    private static final Shape FOREACH = ForeachLoop.shape(PATTERN);

    private static final Shape.Fields ANY_RULE = Shape.fields()
            .with(Shape.TEXT, "name")
            .with(ContextEntry.LIST_SHAPE, "context")
            .with(Shape.BOOLEAN, "skipBackgroundRequests")
            .with(Shape.ANY_MAP, "validate", "mutate", "imageExtractors")
            .with(Shape.listOf(Shape.ANY_MAP), "verifyImages", "celPreconditions")
            .with(Shape.TEXT_MAP, "reportProperties")
            .with(
                    PATTERN.with(Shape.BOOLEAN, "synchronize", "generateExisting", "orphanDownstreamOnPolicyDelete")
                            .with(Shape.listOf(FOREACH), "foreach"),
                    "generate");

    private static final Shape V1_CONDITIONS = Conditions.listShape("In", "NotIn", "Equal", "NotEqual");

    /** A policy, but for the fields of its rules. */
    static final Shape POLICY = Policy.documentShape(Shape.fields()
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
                    "webhookConfiguration"));

    private ClusterPolicySchema() {}

    /** The shape for a rule. Only v1 has the bare match form, a plain list of preconditions, and In and NotIn. */
    static Shape ruleLike(Node rule, boolean v1) {
        Shape preconditions = Conditions.anyAllShape(v1 ? V1_CONDITIONS : Conditions.listShape());
        if (v1 && rule.find("preconditions") instanceof Sequence) {
            preconditions = V1_CONDITIONS;
        }
        return ANY_RULE.with(v1 ? MatchBlock.V1_SHAPE : MatchBlock.SHAPE, "match", "exclude")
                .with(preconditions, "preconditions");
    }
}
