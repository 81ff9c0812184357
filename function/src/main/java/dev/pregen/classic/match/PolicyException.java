package dev.pregen.classic.match;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.RuleEvaluation;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.krm.Wildcard;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A PolicyException: the triggers that some rules must leave alone. */
public record PolicyException(Resource document, MatchBlock match, Conditions conditions, DocumentLog log) {
    private static final Shape SHAPE = Policy.documentShape(Shape.fields()
            .with(Shape.BOOLEAN, "background")
            .with(MatchBlock.SHAPE, "match")
            .with(Conditions.anyAllShape(Conditions.listShape()), "conditions")
            .with(Shape.listOf(Shape.ANY_MAP), "podSecurity")
            .with(
                    Shape.listOf(Shape.fields().with(Shape.TEXT, "policyName").with(Shape.TEXTS, "ruleNames")),
                    "exceptions"));

    public static Optional<PolicyException> compile(Resource document, CompileOptions options, DocumentLog log) {
        SHAPE.check(document.body(), "", log::add);
        if (log.failed() || !log.require(document.body(), "the exception", "spec")) {
            return Optional.empty();
        }
        Mapping spec = document.body().mapping("spec");
        log.require(spec, "spec", "exceptions");
        for (Node exception : spec.list("exceptions")) {
            log.require(exception, "the item", "policyName");
            log.require(exception, "the item", "ruleNames");
        }
        CompileContext context = CompileContext.forException(options, log);
        MatchBlock match = MatchBlock.compile(spec, MatchFilter.Role.EXCEPTION, context);
        // Unlike in preconditions, an empty `any` holds here.
        Mapping written = spec.mapping("conditions");
        Conditions conditions =
                Conditions.compile(written.list("any").isEmpty() ? written.without("any") : written, context);
        return log.failed() ? Optional.empty() : Optional.of(new PolicyException(document, match, conditions, log));
    }

    /** Those of some exceptions that are to a rule. */
    public static List<PolicyException> naming(List<PolicyException> exceptions, Resource policy, String rule) {
        return exceptions.stream()
                .filter(exception -> exception.rulePatterns(policy).stream()
                        .anyMatch(pattern -> Wildcard.matches(pattern.text(), rule)))
                .toList();
    }

    /** Warns of rule names that the policy lacks, but for the autogen- rules that Kyverno adds for Pod controllers. */
    public void checkRuleNames(Resource policy, Set<String> rules) {
        for (Node pattern : rulePatterns(policy)) {
            if (!pattern.text().startsWith("autogen-")
                    && rules.stream().noneMatch(rule -> Wildcard.matches(pattern.text(), rule))) {
                log.add(
                        PolicyCode.UNKNOWN_EXCEPTED_RULE,
                        pattern.at(),
                        policy.id() + " has no rule " + pattern,
                        Spelling.hint(pattern.text(), rules));
            }
        }
    }

    /** The names, with wildcards, of the policy's rules that this exception is to. */
    public List<Node> rulePatterns(Resource policy) {
        String name = policy.namespace().isEmpty() ? policy.name() : policy.namespace() + "/" + policy.name();
        return document.body().list("spec", "exceptions").stream()
                .filter(exception -> exception.text("policyName").equals(name))
                .flatMap(exception -> exception.list("ruleNames").stream())
                .toList();
    }

    /** The skip, if one of a rule's exceptions covers the trigger. */
    static Optional<Outcome> check(List<PolicyException> exceptions, RuleEvaluation evaluation) {
        Trigger trigger = evaluation.trigger();
        Unfilled unfilled = evaluation.unfilled();
        PolicyException covering = null;
        PolicyException undecided = null;
        for (PolicyException exception : exceptions) {
            MatchResult result = exception.match().resultFor(trigger, unfilled);
            try {
                if (result != MatchResult.NO
                        && exception
                                .conditions()
                                .check(Variables.of(evaluation))
                                .isEmpty()) {
                    covering = covering == null && result == MatchResult.YES ? exception : covering;
                    undecided = undecided == null && result == MatchResult.UNKNOWN ? exception : undecided;
                }
            } catch (Unresolved failure) {
                if (result == MatchResult.UNKNOWN) {
                    throw exception.match().undecided(trigger, unfilled);
                }
                // In Kyverno an error in one exception's conditions voids all the rule's exceptions.
                Diagnostic cause = failure.diagnostic();
                evaluation.note(Diagnostic.of(
                        PolicyCode.EXCEPTION_FAILED,
                        cause.at(),
                        "no exception applies, because a condition of "
                                + exception.document().id() + " failed: " + cause.message(),
                        cause.hint()));
                return Optional.empty();
            }
        }
        if (covering == null && undecided != null) {
            throw undecided.match().undecided(trigger, unfilled);
        }
        return Optional.ofNullable(covering).map(exception -> exception.skipped(trigger, unfilled));
    }

    private Outcome skipped(Trigger trigger, Unfilled unfilled) {
        return new Outcome.Skipped(
                Outcome.Stage.EXCEPTION,
                document.at(),
                () -> document.id() + " applies: " + match.explain(MatchResult.YES, trigger, unfilled));
    }
}
