package dev.pregen.classic;

import dev.pregen.classic.ClassicPolicy.GenerateSyntax;
import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.generate.GenerateRule;
import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.match.PolicyException;
import dev.pregen.classic.match.RuleMatcher;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Parts the generate rules of a policy into those that run here, and those that stay for a live Kyverno. */
final class PolicyCompiler {
    private PolicyCompiler() {}

    static Policy compile(
            ClassicPolicy written, List<PolicyException> exceptions, CompileOptions options, DocumentLog log) {
        Resource document = written.document();
        Mapping spec = document.body().mapping("spec");
        List<Rule> rules = new ArrayList<>();
        List<Policy.LeftRule> left = new ArrayList<>();
        written.liveRuleIds().forEach(id -> left.add(new Policy.LeftRule(id, true)));
        for (GenerateSyntax rule : written.rules()) {
            if (firesOffline(
                    rule.id(),
                    rule.match(),
                    rule.exclude(),
                    rule.preconditions(),
                    rule.written(),
                    log.about(rule.id()))) {
                RuleMatcher matcher = new RuleMatcher(
                        document,
                        rule.match(),
                        rule.exclude(),
                        written.matchConditions(),
                        PolicyException.naming(exceptions, document, rule.name()));
                rules.add(new GenerateRule(
                        rule.id(),
                        rule.written().at(),
                        rule.flags(),
                        matcher,
                        rule.entries(),
                        rule.preconditions(),
                        rule.generation(),
                        options));
            } else {
                left.add(new Policy.LeftRule(rule.id(), false));
            }
        }
        exceptions.forEach(exception -> exception.checkRuleNames(document, written.ruleNames()));
        Policy policy =
                new Policy(document, List.copyOf(rules), spec.text("applyRules").equals("One"), List.copyOf(left));
        if (policy.firstOnly() && !rules.isEmpty() && !policy.liveRuleIds().isEmpty()) {
            log.add(
                    PolicyCode.SPLIT_POLICY,
                    spec.find("applyRules").at(),
                    "applyRules is One, but pregen and a live Kyverno each see only their own rules",
                    "leave the whole policy to a live Kyverno with --live " + Rule.idOf(document, "")
                            + " (option live)");
        }
        return policy;
    }

    private static boolean firesOffline(
            String id, MatchBlock match, MatchBlock exclude, Conditions preconditions, Mapping rule, DocumentLog log) {
        BiConsumer<String, String> never = (field, why) -> log.add(
                PolicyCode.CANNOT_FIRE,
                rule.find(field).at(),
                "the rule cannot fire offline: " + why,
                "pregen sees each resource as if it were being created; " + Rule.liveHint(id));
        if (!match.canFitCreation()) {
            never.accept("match", "it matches only subresources, or operations other than CREATE");
        } else if (exclude.fitsEveryCreation()) {
            never.accept("exclude", "it excludes CREATE");
        } else if (preconditions.refusesCreation()) {
            never.accept("preconditions", "its preconditions are false for CREATE");
        } else {
            boolean asksMore = match.asksFor("CONNECT") || match.asksForSubresource();
            if (asksMore || match.asksFor("DELETE")) {
                Diagnostic partly = Diagnostic.of(
                        PolicyCode.PARTLY_OFFLINE,
                        rule.find("match").at(),
                        "the rule is rendered only for CREATE, though it also matches DELETE, CONNECT or a subresource",
                        "give those a rule of their own, and list that one in the option live");
                // A synchronized target goes with its trigger, so a deletion leaves nothing to generate.
                boolean harmless = !asksMore && rule.isTrue("generate", "synchronize");
                log.add(harmless ? partly.as(Severity.NOTICE) : partly);
            }
            return true;
        }
        return false;
    }
}
