package dev.pregen.cel.match;

import dev.pregen.cel.engine.Language;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoTime;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A PolicyException. With images or allowed values it informs the policy; with neither it turns the policy off. */
public record CelPolicyException(
        Resource document, MatchConditions conditions, List<String> images, List<String> allowedValues) {
    public static final String KIND = "PolicyException";

    private static final Shape SHAPE = Policy.documentShape(Shape.fields()
            .with(Shape.listOf(Shape.fields().with(Shape.TEXT, "name", "kind")), "policyRefs")
            .with(MatchConditions.SHAPE, "matchConditions")
            .with(Shape.TEXTS, "images", "allowedValues")
            .with(Shape.oneOf("skip", "pass"), "reportResult")
            .with(Shape.TEXT, "expiresAt", "evaluationMode")
            .with(Shape.TEXT_MAP, "properties"));

    /** Whether an exception may be to a policy of this kind. One to another kind has other names in its CEL. */
    public static boolean concerns(Resource document, CelPolicyKind policyKind) {
        List<Node> references = document.body().list("spec", "policyRefs");
        return references.isEmpty()
                || references.stream()
                        .map(reference -> reference.text("kind"))
                        .anyMatch(kind -> kind.isEmpty() || kind.endsWith(policyKind.name()));
    }

    public static CelPolicyException of(Resource document, CelPolicyKind policyKind, CompileOptions options) {
        policyKind.checkDocument(document, SHAPE);
        Mapping spec = document.body().mapping("spec");
        if (spec.list("policyRefs").isEmpty()) {
            throw Policy.invalid(document.at(), "spec.policyRefs is empty", "give the name and kind of a policy");
        }
        boolean namespaced = true;
        for (Node reference : spec.list("policyRefs")) {
            DocumentLog.requiredText(reference, "name");
            namespaced &= !DocumentLog.requiredText(reference, "kind").value().equals(policyKind.name());
        }
        Language language = Languages.forPolicy(policyKind, spec, namespaced, Map.of(), options);
        return new CelPolicyException(
                document,
                MatchConditions.of(spec.list("matchConditions"), language),
                spec.texts("images"),
                spec.texts("allowedValues"));
    }

    public boolean names(Resource policy) {
        return names(document, policy);
    }

    /** Whether an exception, which need not be valid, is to a policy. */
    public static boolean names(Resource document, Resource policy) {
        return document.body().list("spec", "policyRefs").stream()
                .anyMatch(reference -> reference.text("name").equals(policy.name())
                        && reference.text("kind").equals(policy.kind()));
    }

    /**
     * Whether it has not expired.
     *
     * @throws Problem if it can expire, and the time is not given
     */
    boolean isInForce(Optional<Instant> now) {
        if (!(document.body().find("spec", "expiresAt") instanceof Text expiry)) {
            return true;
        }
        Instant end;
        try {
            end = GoTime.parse(expiry.value()).instant();
        } catch (FormatException malformed) {
            throw Policy.invalid(
                    expiry.at(), "expiresAt is not a time: " + expiry, "write it as in 2030-01-31T00:00:00Z");
        }
        return !now.orElseThrow(() -> new Problem(
                        PolicyCode.NEEDS_CLUSTER,
                        expiry.at(),
                        document.id() + " expires at " + expiry.value() + ", and pregen does not read the clock",
                        "give the time with --now (option now), or remove expiresAt"))
                .isAfter(end);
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
