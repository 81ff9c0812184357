package dev.pregen.classic.match;

import dev.pregen.classic.ClusterPolicySchema;
import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.RuleEvaluation;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.CompileLog;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Wildcard;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A PolicyException: the triggers that some rules must leave alone. */
public record PolicyException(Resource document, MatchBlock match, Conditions conditions, CompileLog findings) {
    public static Optional<PolicyException> compile(
            Resource document, CompileOptions environment, CompileLog findings) {
        ClusterPolicySchema.exception().check(document.body(), "", findings::add);
        if (findings.failed() || !findings.require(document.body(), "the exception", "spec")) {
            return Optional.empty();
        }
        Mapping spec = document.body().mapping("spec");
        findings.require(spec, "spec", "exceptions");
        for (Node exception : spec.list("exceptions")) {
            findings.require(exception, "the item", "policyName");
            findings.require(exception, "the item", "ruleNames");
        }
        // Kyverno does not check the variables of an exception, and every expression starts with "".
        CompileContext site = new CompileContext(environment, findings, "", false, List.of(""), false);
        MatchBlock match = MatchBlock.compile(spec, MatchFilter.Role.EXCEPTION, site);
        // Unlike in preconditions, an empty `any` holds here.
        Mapping written = spec.mapping("conditions");
        Conditions conditions =
                Conditions.compile(written.list("any").isEmpty() ? written.without("any") : written, site);
        return findings.failed()
                ? Optional.empty()
                : Optional.of(new PolicyException(document, match, conditions, findings));
    }

    public boolean names(Resource policy, String rule) {
        return rulePatterns(policy).stream().anyMatch(pattern -> Wildcard.matches(pattern.text(), rule));
    }

    /** Warns of a name that looks like a slip. Others may be those of the rules that Kyverno derives for Pod controllers. */
    public void checkRuleNames(Resource policy, Set<String> rules) {
        for (Node pattern : rulePatterns(policy)) {
            if (!pattern.text().startsWith("autogen-")
                    && rules.stream().noneMatch(rule -> Wildcard.matches(pattern.text(), rule))) {
                findings.add(
                        PolicyCode.UNKNOWN_EXCEPTED_RULE,
                        pattern.at(),
                        policy.id() + " has no rule " + pattern,
                        Spelling.hint(pattern.text(), rules));
            }
        }
    }

    private List<Node> rulePatterns(Resource policy) {
        String name = policy.namespace().isEmpty() ? policy.name() : policy.namespace() + "/" + policy.name();
        return document.body().list("spec", "exceptions").stream()
                .filter(exception -> exception.text("policyName").equals(name))
                .flatMap(exception -> exception.list("ruleNames").stream())
                .toList();
    }

    /** The skip, if one of a rule's exceptions covers the trigger. */
    static Optional<Outcome> check(List<PolicyException> exemptions, RuleEvaluation evaluation) {
        Trigger trigger = evaluation.trigger();
        PolicyException covering = null;
        PolicyException undecided = null;
        for (PolicyException exemption : exemptions) {
            MatchResult fit = exemption.match().fit(trigger);
            try {
                if (fit != MatchResult.NO
                        && exemption
                                .conditions()
                                .check(Variables.of(evaluation))
                                .isEmpty()) {
                    covering = covering == null && fit == MatchResult.YES ? exemption : covering;
                    undecided = undecided == null && fit == MatchResult.UNKNOWN ? exemption : undecided;
                }
            } catch (Unresolved failure) {
                if (fit == MatchResult.UNKNOWN) {
                    throw exemption.match().undecided(trigger);
                }
                // In Kyverno an error in one exception's conditions voids all the rule's exceptions.
                Diagnostic cause = failure.diagnostic();
                evaluation.note(Diagnostic.of(
                        PolicyCode.EXCEPTION_FAILED,
                        cause.at(),
                        "no exception applies, because a condition of "
                                + exemption.document().id() + " failed: " + cause.message(),
                        cause.hint()));
                return Optional.empty();
            }
        }
        if (covering == null && undecided != null) {
            throw undecided.match().undecided(trigger);
        }
        return Optional.ofNullable(covering).map(exemption -> exemption.skipped(trigger));
    }

    private Outcome skipped(Trigger trigger) {
        return new Outcome.Skipped(
                Outcome.Stage.EXCEPTION,
                document.at(),
                () -> document.id() + " applies: " + match.explain(MatchResult.YES, trigger));
    }
}
