package dev.pregen.cel.mutate;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Struct;
import dev.pregen.cel.engine.Type;
import dev.pregen.cel.match.CelPolicyKind;
import dev.pregen.cel.match.MatchConditions;
import dev.pregen.cel.match.MatchConstraints;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Policy;
import java.util.Map;

/** The fields of a MutatingPolicy, and the functions that only its expressions have. */
public final class MutatingPolicySchema {
    public static final CelPolicyKind KIND =
            new CelPolicyKind("MutatingPolicy", Map.of(), (functions, namespaced) -> addTo(functions), true);

    private static final String SERVICE_ACCOUNT = "system:serviceaccount:";
    private static final Shape EXPRESSION = Shape.fields().with(Shape.TEXT, "expression");

    static final Shape POLICY = Policy.documentShape(Shape.fields()
            .with(MatchConstraints.SHAPE, "matchConstraints")
            .with(MatchConditions.SHAPE, "matchConditions", "variables", "targetMatchConditions")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.oneOf("ApplyConfiguration", "JSONPatch"), "patchType")
                            .with(EXPRESSION, "applyConfiguration", "jsonPatch")),
                    "mutations")
            .with(
                    Shape.fields()
                            .with(
                                    Shape.fields().with(Shape.BOOLEAN, "enabled"),
                                    "admission",
                                    "background",
                                    "mutateExisting")
                            .with(Shape.BOOLEAN, "skipBackgroundRequests", "useServerSideApply")
                            .with(Shape.TEXT, "mode"),
                    "evaluation")
            .with(Shape.oneOf("Ignore", "Fail"), "failurePolicy")
            .with(Shape.oneOf("Never", "IfNeeded"), "reinvocationPolicy")
            .with(Shape.listOf(Shape.ANY_MAP), "auditAnnotations")
            .with(Shape.ANY_MAP, "autogen", "targetMatchConstraints", "webhookConfiguration"));

    private MutatingPolicySchema() {}

    private static void addTo(Functions functions) {
        Struct.addTo(functions);
        functions
                .global("jsonpatch.escapeKey", Type.STRING)
                .of(Type.STRING, key -> key.replace("~", "~0").replace("/", "~1"));
        functions.global("parseServiceAccount", Type.DYN).of(Type.STRING, MutatingPolicySchema::parseServiceAccount);
    }

    private static Map<String, String> parseServiceAccount(String user) {
        String[] parts = user.split(":", 4);
        boolean valid = user.startsWith(SERVICE_ACCOUNT) && parts.length == 4;
        return Map.of("Namespace", valid ? parts[2] : "", "Name", valid ? parts[3] : "");
    }
}
