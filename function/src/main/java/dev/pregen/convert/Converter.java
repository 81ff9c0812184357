package dev.pregen.convert;

import dev.pregen.classic.ClassicDialect;
import dev.pregen.classic.ClassicPolicy;
import dev.pregen.classic.ClassicPolicy.GenerateSyntax;
import dev.pregen.classic.match.PolicyException;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Rewrites generate rules as GeneratingPolicies. What CEL cannot express exactly, it refuses. */
public final class Converter {
    private final Kinds kinds;
    private final KyvernoRelease release;
    private final CompileOptions options;
    private final List<Resource> policies;
    private final List<PolicyException> exceptions;
    private final Map<Resource, OriginalText> texts = new LinkedHashMap<>();
    private final NewNames policyNames = new NewNames();
    private final NewNames exceptionNames = new NewNames();
    private final Map<Resource, Resource> origins = new HashMap<>();

    private Converter(List<Resource> documents, Kinds kinds, KyvernoRelease release) {
        this.kinds = kinds;
        this.release = release;
        // A webhook's match conditions are CEL already, and are copied as text.
        this.options = new CompileOptions(
                kinds,
                Optional.empty(),
                false,
                conditions -> (trigger, lookups) -> Optional.empty(),
                Mapping.empty(),
                List.of());
        this.policies = documents.stream()
                .filter(document -> !ClassicDialect.isException(document))
                .toList();
        this.exceptions = ClassicDialect.exceptions(documents, options, diagnostic -> {});
        for (Resource document : documents) {
            boolean exception = ClassicDialect.isException(document);
            texts.put(document, new OriginalText(document, exception ? "exceptions" : "rules"));
            (exception ? exceptionNames : policyNames).reserve(document);
        }
    }

    /** Takes the classic policies and exceptions of a run. */
    public static Conversion convert(List<Resource> documents, Kinds kinds, KyvernoRelease release) {
        Converter converter = new Converter(documents, kinds, release);
        List<RuleConversion> rules =
                converter.policies.stream().flatMap(converter::rules).toList();
        return new Conversion(
                rules, new KeptFiles(List.copyOf(converter.texts.values()), Map.copyOf(converter.origins)));
    }

    private static List<Node> generateRules(Resource policy) {
        return policy.body().list("spec", "rules").stream()
                .filter(rule -> !rule.mapping("generate").isEmpty())
                .toList();
    }

    private Stream<RuleConversion> rules(Resource policy) {
        Optional<ClassicPolicy> read = ClassicPolicy.read(policy, options, DocumentLog.collecting());
        return read.isEmpty()
                ? generateRules(policy).stream()
                        .map(rule -> new RuleConversion.Refused(
                                Rule.idOf(policy, rule.text("name")),
                                policy.at(),
                                "a policy that Kyverno would refuse"))
                : read.get().rules().stream().map(rule -> convert(policy, rule));
    }

    private RuleConversion convert(Resource policy, GenerateSyntax rule) {
        try {
            return Inexpressible.at(rule.written().at(), () -> converted(policy, rule));
        } catch (Inexpressible refusal) {
            return refusal.of(rule.id());
        }
    }

    private RuleConversion converted(Resource policy, GenerateSyntax rule) {
        String name = nameOf(policy, rule);
        RuleTranslator translator = new RuleTranslator(policy, rule, name, kinds, release);
        OriginalText text = Objects.requireNonNull(texts.get(policy));
        Resource converted = translator.policy(
                text.comments(item -> text.items().get(item).text("name").equals(rule.name())));
        List<PolicyException> classic = PolicyException.naming(exceptions, policy, rule.name());
        List<Resource> toConverted = new ArrayList<>();
        for (PolicyException exception : classic) {
            Resource document = exception.document();
            List<String> parts =
                    exceptedRules(exception) == 1 ? List.of(document.name()) : List.of(document.name(), name);
            CarriedComments comments =
                    Objects.requireNonNull(texts.get(document)).comments(item -> true);
            Resource each = translator.exception(
                    exception,
                    exceptionNames.take(document, document.namespace(), parts),
                    classic.size() == 1,
                    comments);
            origins.put(each, document);
            toConverted.add(each);
        }
        return new RuleConversion.Converted(rule.id(), converted, List.copyOf(toConverted));
    }

    /** A policy's only generate rule keeps the policy's name, by which Kyverno knows the targets. */
    private String nameOf(Resource policy, GenerateSyntax rule) {
        boolean namespaced = RuleTranslator.staysNamespaced(policy, release);
        List<String> parts = new ArrayList<>(List.of(policy.name()));
        if (!namespaced && !policy.namespace().isEmpty()) {
            parts.add(0, policy.namespace());
        }
        if (generateRules(policy).size() > 1) {
            parts.add(rule.name());
        }
        return policyNames.take(policy, namespaced ? policy.namespace() : "", parts);
    }

    private long exceptedRules(PolicyException exception) {
        return policies.stream()
                .mapToLong(policy -> generateRules(policy).stream()
                        .filter(rule -> !PolicyException.naming(List.of(exception), policy, rule.text("name"))
                                .isEmpty())
                        .count())
                .sum();
    }
}
