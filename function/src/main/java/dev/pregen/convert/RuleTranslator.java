package dev.pregen.convert;

import dev.pregen.classic.ClassicPolicy.GenerateSyntax;
import dev.pregen.classic.generate.DataGeneration;
import dev.pregen.classic.match.MatchFilter;
import dev.pregen.classic.match.PolicyException;
import dev.pregen.convert.Cel.Need;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** One generate rule as a GeneratingPolicy, and the exceptions to it. */
final class RuleTranslator {
    private static final String API_VERSION = "policies.kyverno.io/v1";
    private static final Pattern RANDOM = Pattern.compile("random *\\(");

    /** These are about the classic policy, and would be wrong for the new one. */
    private static final Set<String> OUTDATED = Set.of(
            "kubectl.kubernetes.io/last-applied-configuration",
            "pod-policies.kyverno.io/autogen-controllers",
            "policies.kyverno.io/minversion",
            "kyverno.io/kyverno-version");

    private final Resource original;
    private final GenerateSyntax rule;
    private final String name;
    private final KyvernoRelease release;
    private final boolean namespaced;
    private final TriggerKinds trigger;
    private final MatchTranslator match;
    private final ValueTranslator values;

    /** @param name that of the new policy */
    RuleTranslator(Resource original, GenerateSyntax rule, String name, Kinds kinds, KyvernoRelease release) {
        this.original = original;
        this.rule = rule;
        this.name = name;
        this.release = release;
        this.namespaced = staysNamespaced(original, release);
        this.trigger = new TriggerKinds(rule.match(), kinds);

        CelLiterals literals = new CelLiterals(release);
        ResourceCalls resources = new ResourceCalls(kinds, original.namespace(), namespaced, release);
        this.match = new MatchTranslator(rule.match(), trigger, resources);
        this.values = new ValueTranslator(trigger, literals, resources);
    }

    /** A namespaced policy of 1.17 has other calls than later ones, so there a Policy becomes cluster-wide. */
    static boolean staysNamespaced(Resource policy, KyvernoRelease release) {
        return !policy.namespace().isEmpty() && release != KyvernoRelease.V1_17;
    }

    private String kind() {
        return namespaced ? "NamespacedGeneratingPolicy" : "GeneratingPolicy";
    }

    Resource policy(CarriedComments comments) {
        Mapping written = original.body().mapping("spec");
        if (written.text("applyRules").equals("One") && written.list("rules").size() > 1) {
            throw new Inexpressible(
                    "applyRules: One", written.find("applyRules").at());
        }
        Mapping.Builder spec = Mapping.builder();
        putUnlessEmpty(spec, "evaluation", evaluation());
        spec.putAll(serverSideApply(written.find("useServerSideApply")));
        Node timeout = written.isSet("webhookConfiguration", "timeoutSeconds")
                ? written.find("webhookConfiguration", "timeoutSeconds")
                : written.find("webhookTimeoutSeconds");
        if (!(timeout instanceof Null)) {
            spec.put("webhookConfiguration", Mapping.of("timeoutSeconds", timeout));
        }
        spec.put("matchConstraints", match.constraints());
        putUnlessEmpty(spec, "matchConditions", named(conditions(written)));
        PolicyVariables variables = PolicyVariables.named();
        Sequence generate = generate(values.with(rule.entries(), variables), variables, comments);
        putUnlessEmpty(
                spec, "variables", named(variables.readBy(generate.toString().replace("\\n", " "))));
        spec.put("generate", generate);
        if (draws(spec.build()) != draws(rule.written())) {
            throw new Inexpressible(
                    "a random value that CEL would not draw exactly once",
                    rule.written().at());
        }
        trigger.guessedPlurals()
                .forEach(plural -> comments.addNote(
                        "Check the plural " + plural + ": it is a guess, since no CRD was among the inputs."));
        return document(kind(), metadata(original, name, namespaced), spec.build(), comments);
    }

    /** Guards and loops repeat an expression, and each copy of this one would give another value. */
    private static long draws(Node code) {
        return RANDOM.matcher(code.toString()).results().count();
    }

    private Mapping evaluation() {
        LifecycleFlags flags = rule.flags();
        Mapping.Builder evaluation = Mapping.builder();
        if (flags.synchronize()) {
            evaluation.put("synchronize", Mapping.of("enabled", Bool.TRUE));
        }
        flags.generateExisting()
                .ifPresent(on -> evaluation.put("generateExisting", Mapping.of("enabled", Node.of(on))));
        if (rule.written().find("generate", "orphanDownstreamOnPolicyDelete") instanceof Bool orphan) {
            evaluation.put("orphanDownstreamOnPolicyDelete", Mapping.of("enabled", orphan));
        }
        if (rule.written().isFalse("skipBackgroundRequests")) {
            requireLatest("skipBackgroundRequests: false", rule.written().find("skipBackgroundRequests"));
            evaluation.put("skipBackgroundRequests", Bool.FALSE);
        }
        return evaluation.build();
    }

    /** Server-side apply makes a difference only when a target is updated. */
    private Mapping serverSideApply(Node flag) {
        if (flag.isTrue() && rule.flags().synchronize()) {
            requireLatest("useServerSideApply", flag);
        }
        return flag.isTrue() && release == KyvernoRelease.V1_19
                ? Mapping.of("useServerSideApply", flag)
                : Mapping.empty();
    }

    private void requireLatest(String construct, Node written) {
        if (release != KyvernoRelease.V1_19) {
            throw new Inexpressible(construct + ", which needs Kyverno 1.19", written.at());
        }
    }

    private Map<String, String> conditions(Mapping spec) {
        Map<String, String> conditions = new LinkedHashMap<>();
        for (Node condition : spec.list("webhookConfiguration", "matchConditions")) {
            if (condition.text("expression").matches("(?s).*\\b(oldObject|authorizer)\\b.*")) {
                throw new Inexpressible("a match condition that reads oldObject or authorizer", condition.at());
            }
            conditions.put(condition.text("name"), condition.text("expression").strip());
        }
        add(conditions, "namespace", List.of(namespaced ? Cel.TRUE : inOwnNamespace()));
        add(conditions, "match", List.of(match.rest()));
        add(conditions, "not-excluded", List.of(CelLogic.not(match.test(rule.exclude(), MatchFilter.Role.EXCLUDE))));
        add(
                conditions,
                "precondition",
                new ConditionTranslator(values.with(rule.entries(), PolicyVariables.inline()))
                        .translate(rule.preconditions()));
        return conditions;
    }

    private Cel inOwnNamespace() {
        return original.namespace().isEmpty()
                ? Cel.TRUE
                : CelPaths.field(trigger.object(), "metadata", "namespace")
                        .orElse(Cel.string(""))
                        .compare("==", Cel.string(original.namespace()));
    }

    private static void add(Map<String, String> conditions, String name, List<Cel> tests) {
        for (Cel test : tests) {
            String free = name;
            for (int n = 2; conditions.containsKey(free); n++) {
                free = name + "-" + n;
            }
            if (!test.is(Bool.TRUE)) {
                conditions.put(free, test.code());
            }
        }
    }

    private Sequence generate(ValueTranslator scope, PolicyVariables variables, CarriedComments comments) {
        if (release == KyvernoRelease.V1_19 && rule.generation() instanceof DataGeneration data) {
            Mapping document = Inexpressible.at(data.at(), () -> new DataTranslator(data, scope).template());
            Mapping template = Mapping.of("interpolate", "cel").with("value", comments.placeIn(Yaml.write(document)));
            return Sequence.of(List.of(Mapping.of("template", template)));
        }
        return Sequence.of(
                new GenerationTranslator(scope, variables).translate(rule.generation()),
                entry -> Mapping.of("expression", PolicyLayout.wrapped(entry.code())));
    }

    /**
     * An exception to the new policy. If a classic exception's condition fails, none of the rule's exceptions applies.
     *
     * @param alone whether the rule has no other exception
     */
    Resource exception(PolicyException exception, String exceptionName, boolean alone, CarriedComments comments) {
        Cel holds = CelLogic.all(new ConditionTranslator(values).translate(exception.conditions()));
        if (holds.mayFail() && !(alone && holds.needs().stream().allMatch(Need::testable))) {
            throw new Inexpressible(
                    "an exception whose condition may fail, which voids all the rule's exceptions",
                    exception.conditions().at());
        }
        Cel evaluable = holds.withPresence(
                        holds.needs().stream().map(Need::test).toList(), "")
                .present();
        Map<String, String> conditions = new LinkedHashMap<>();
        // A reference to a namespaced policy has no namespace.
        add(conditions, "namespace", List.of(namespaced ? inOwnNamespace() : Cel.TRUE));
        add(conditions, "match", List.of(match.test(exception.match(), MatchFilter.Role.EXCEPTION)));
        add(conditions, "condition", List.of(CelLogic.both(evaluable, holds)));
        Mapping.Builder spec = Mapping.builder()
                .put("policyRefs", Sequence.of(List.of(Mapping.of("name", name).with("kind", kind()))));
        spec.put("matchConditions", named(conditions.isEmpty() ? Map.of("always", "true") : conditions));
        return document("PolicyException", metadata(exception.document(), exceptionName, true), spec.build(), comments);
    }

    private static Mapping metadata(Resource from, String name, boolean withNamespace) {
        Mapping written = HostKeys.strip(Metadata.asSpelt(from.body().mapping("metadata")));
        Mapping.Builder metadata = Mapping.builder().put("name", name);
        if (withNamespace && !from.namespace().isEmpty()) {
            metadata.put("namespace", from.namespace());
        }
        putUnlessEmpty(metadata, "labels", written.mapping("labels"));
        putUnlessEmpty(metadata, "annotations", written.mapping("annotations").without(OUTDATED::contains));
        return metadata.build();
    }

    private static Sequence named(Map<String, String> expressions) {
        return Sequence.of(
                expressions.entrySet(),
                entry -> Mapping.of("name", entry.getKey()).with("expression", PolicyLayout.wrapped(entry.getValue())));
    }

    private static void putUnlessEmpty(Mapping.Builder map, String key, Node value) {
        if (!value.children().isEmpty()) {
            map.put(key, value);
        }
    }

    /** The resource is read back from its text, so that what is proven is what is kept. */
    private static Resource document(String kind, Mapping metadata, Mapping spec, CarriedComments comments) {
        if (spec.toString().contains("(?s)^\\\\\\\\Q")) {
            comments.addNote(
                    "The classic rule reads * and ? in a variable as wildcards, and so does the regular expression below.");
        }
        String text = comments.placeAllIn(PolicyLayout.write(Mapping.of("apiVersion", API_VERSION)
                .with("kind", kind)
                .with("metadata", metadata)
                .with("spec", spec)));
        return Resource.of(Yaml.parse(new Source("<converted " + metadata.text("name") + ">", text)));
    }
}
