package dev.pregen.cel;

import com.google.common.base.Suppliers;
import dev.pregen.cel.mutate.MutatingRule;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Resource;
import dev.pregen.rule.AutogenRule;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.MisspeltRule;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;

/** Compiles MutatingPolicies and NamespacedMutatingPolicies. A policy keeps its faults until it matches something. */
final class MutatingCompiler {
    private MutatingCompiler() {}

    static MutatePolicy policy(Resource document, List<Resource> exceptions, CompileOptions options) {
        Mapping spec = document.body().mapping("spec");
        boolean ownWebhook = !spec.list("matchConditions").isEmpty()
                || spec.text("matchConstraints", "matchPolicy").equals("Exact")
                || spec.isSet("webhookConfiguration", "timeoutSeconds");
        return new MutatePolicy(
                document,
                spec.text("evaluation", "mode").equals("JSON") ? List.of() : rules(document, exceptions, options),
                new MutatePolicy.Webhook(
                        document.kind().startsWith("Namespaced")
                                ? MutatePolicy.Family.NAMESPACED_CEL
                                : MutatePolicy.Family.CEL,
                        spec.text("failurePolicy").equals("Ignore"),
                        ownWebhook ? Rule.idOf(document, "") : ""),
                false,
                !spec.isFalse("evaluation", "skipBackgroundRequests"));
    }

    private static List<MutateRule> rules(Resource document, List<Resource> exceptions, CompileOptions options) {
        Mapping spec = document.body().mapping("spec");
        Mapping matched = constraints(meant(document.body(), "spec").mapping());
        Mapping existing = spec.mapping("targetMatchConstraints");
        if (!existing.list("resourceRules").isEmpty() || existing.has("expression")) {
            // The rules of the targets name no operation.
            Mapping stored = existing.with(
                    "resourceRules",
                    Sequence.of(
                            existing.list("resourceRules"),
                            rule -> rule.mapping().with("operations", Sequence.ofTexts(List.of("*")))));
            return List.of(leftLive(document, matched, options), leftLive(document, stored, options));
        } else if (spec.isFalse("evaluation", "admission", "enabled")) {
            return spec.isTrue("evaluation", "mutateExisting", "enabled")
                    ? List.of(leftLive(document, matched, options))
                    : List.of();
        }
        MutateRule rule = MutatingRule.of(document, matched, exceptions, options);
        List<MutateRule> rules = new ArrayList<>(MisspeltRule.forUnknown(
                rule.id(),
                matched.list("resourceRules").stream().flatMap(each -> each.list("resources").stream()),
                true,
                options.kinds()));
        rules.add(rule);
        for (List<String> kinds : CelAutogen.controllers(spec, matched)) {
            rules.add(new AutogenRule(
                    rule,
                    kinds,
                    Suppliers.memoize(() -> MutatingRule.of(
                            document.with(CelAutogen.policy(document.body(), kinds)),
                            CelAutogen.constraints(matched, kinds),
                            exceptions,
                            options)),
                    "set spec.autogen.podControllers.controllers: []"));
        }
        return rules;
    }

    /**
     * The constraints, also if a key on the way to their rules is misspelt or has lost its indentation. The policy then
     * matches what it was meant to, and its fault is reported there.
     */
    private static Mapping constraints(Mapping spec) {
        Mapping written = meant(spec, "matchConstraints").mapping();
        Node rules = meant(written, "resourceRules");
        rules = rules instanceof Null ? meant(spec, "resourceRules") : rules;
        List<Mapping> named = (rules instanceof Mapping ? List.of(rules) : rules.list())
                .stream()
                        .map(Node::mapping)
                        .map(rule -> rule.with("resources", meant(rule, "resources")))
                        .toList();
        return named.isEmpty() ? written : written.with("resourceRules", Sequence.of(named));
    }

    private static Node meant(Mapping map, String key) {
        return map.find(Spelling.nearest(key, map.keys()).orElse(key));
    }

    private static MutateRule leftLive(Resource document, Mapping constraints, CompileOptions options) {
        return MutatingRule.refusing(
                document,
                constraints,
                Diagnostic.of(
                        MutationCode.MUTATE_EXISTING,
                        document.at(),
                        "it changes only existing objects, which takes a live Kyverno",
                        "to change an object as it is created, match it directly, with admission enabled"),
                options);
    }
}
