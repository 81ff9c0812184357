package dev.pregen.cel.generate;

import dev.pregen.cel.match.CelPolicyKind;
import dev.pregen.cel.match.MatchConditions;
import dev.pregen.cel.match.MatchConstraints;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import java.util.Map;

/** What the API server and Kyverno's admission check in a document before they look at its expressions. */
public final class GeneratingPolicySchema {

    public static final CelPolicyKind KIND =
            new CelPolicyKind("GeneratingPolicy", Map.of("generator", Generator.TYPE), Generator::addTo, false);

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
    private static final Shape POLICY = Policy.documentShape(Shape.fields()
            .with(MatchConstraints.SHAPE, "matchConstraints")
            .with(MatchConditions.SHAPE, "matchConditions", "variables")
            .with(EVALUATION, "evaluation")
            .with(GENERATE, "generate")
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "key", "valueExpression")), "auditAnnotations")
            .with(Shape.fields().with(Shape.NUMBER, "timeoutSeconds"), "webhookConfiguration")
            .with(Shape.BOOLEAN, "useServerSideApply"));

    private GeneratingPolicySchema() {}

    public static void check(Resource policy) {
        KIND.checkDocument(policy, POLICY);
        DocumentLog log = DocumentLog.collecting();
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
}
