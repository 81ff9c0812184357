package dev.pregen.cel.match;

import dev.pregen.cel.GeneratingPolicySchema;
import dev.pregen.cel.engine.Language;
import dev.pregen.diagnostic.CompileLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Map;

/** A PolicyException. With images or allowed values it informs the policy; with neither it turns the policy off. */
public record CelPolicyException(
        Resource document, MatchConditions conditions, List<Node> images, List<Node> allowedValues) {
    public static final String KIND = "PolicyException";

    /** Exceptions to other kinds of policy have other names in their CEL, and are none of pregen's business. */
    public static boolean concernsGeneration(Resource document) {
        List<Node> references = document.body().list("spec", "policyRefs");
        return references.isEmpty()
                || references.stream()
                        .map(reference -> reference.text("kind"))
                        .anyMatch(kind -> kind.isEmpty() || kind.endsWith(GeneratingPolicySchema.CLUSTER_KIND));
    }

    public static CelPolicyException of(Resource document, CompileOptions environment) {
        GeneratingPolicySchema.checkException(document);
        Mapping spec = document.body().mapping("spec");
        if (spec.list("policyRefs").isEmpty()) {
            throw new Problem(
                    PolicyCode.INVALID_POLICY,
                    document.at(),
                    "spec.policyRefs is empty",
                    "give the name and kind of a policy");
        }
        boolean namespaced = true;
        for (Node reference : spec.list("policyRefs")) {
            CompileLog.requiredText(reference, "name");
            namespaced &=
                    !CompileLog.requiredText(reference, "kind").value().equals(GeneratingPolicySchema.CLUSTER_KIND);
        }
        Language language = Languages.forPolicy(spec, namespaced, Map.of(), environment);
        return new CelPolicyException(
                document,
                MatchConditions.of(spec.list("matchConditions"), language),
                spec.list("images"),
                spec.list("allowedValues"));
    }

    public boolean names(Resource policy) {
        return document.body().list("spec", "policyRefs").stream()
                .anyMatch(reference -> reference.text("name").equals(policy.name())
                        && reference.text("kind").equals(policy.kind()));
    }

    public boolean appliesTo(AdmissionScope admission) {
        return conditions.firstFalse(admission).isEmpty();
    }

    public boolean isTotal() {
        return images.isEmpty() && allowedValues.isEmpty();
    }

    public Outcome skip() {
        return new Outcome.Skipped(Outcome.Stage.EXCEPTION, document.at(), () -> document.id() + " applies");
    }
}
