package dev.pregen.cel;

import dev.pregen.cel.engine.Language;
import dev.pregen.krm.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Environment;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Map;

/** A PolicyException. With images or allowed values it informs the policy; with neither it turns the policy off. */
record Exemption(Resource document, MatchConditions conditions, List<Node> images, List<Node> allowedValues) {
    static final String KIND = "PolicyException";

    /** Exceptions to other kinds of policy have other names in their CEL, and are none of pregen's business. */
    static boolean concernsGeneration(Resource document) {
        List<Node> references = document.body().list("spec", "policyRefs");
        return references.isEmpty()
                || references.stream()
                        .map(reference -> reference.text("kind"))
                        .anyMatch(kind -> kind.isEmpty() || kind.endsWith(Schema.CLUSTER_KIND));
    }

    static Exemption of(Resource document, Environment environment) {
        Schema.checkException(document);
        Mapping spec = document.body().mapping("spec");
        if (spec.list("policyRefs").isEmpty()) {
            throw new Problem(document.at(), "spec.policyRefs is empty", "give the name and kind of a policy");
        }
        boolean namespaced = true;
        for (Node reference : spec.list("policyRefs")) {
            Schema.required(reference, "name");
            namespaced &= !Schema.required(reference, "kind").value().equals(Schema.CLUSTER_KIND);
        }
        Language language = Languages.forPolicy(spec, namespaced, Map.of(), environment);
        return new Exemption(
                document,
                MatchConditions.of(spec.list("matchConditions"), language),
                spec.list("images"),
                spec.list("allowedValues"));
    }

    boolean names(Resource policy) {
        return document.body().list("spec", "policyRefs").stream()
                .anyMatch(reference -> reference.text("name").equals(policy.name())
                        && reference.text("kind").equals(policy.kind()));
    }

    boolean appliesTo(Admission admission) {
        return conditions.firstFalse(admission).isEmpty();
    }

    boolean isTotal() {
        return images.isEmpty() && allowedValues.isEmpty();
    }

    Outcome skip() {
        return new Outcome.Skipped(Outcome.Stage.EXCEPTION, document.at(), () -> document.id() + " applies");
    }
}
