package dev.pregen.cel;

import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.generate.GeneratingPolicySchema;
import dev.pregen.cel.generate.GeneratingRule;
import dev.pregen.cel.match.AdmissionScope;
import dev.pregen.cel.match.CelPolicyException;
import dev.pregen.cel.match.Languages;
import dev.pregen.cel.match.MatchConditions;
import dev.pregen.cel.match.ResourceRuleChecks;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Condition;
import dev.pregen.rule.Dialect;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** GeneratingPolicy, NamespacedGeneratingPolicy and their PolicyExceptions. */
public final class CelDialect implements Dialect {
    @Override
    public List<Policy> compile(List<Resource> documents, CompileOptions options, Consumer<Diagnostic> diagnostics) {
        List<CelPolicyException> exceptions = new ArrayList<>();
        for (Resource document : documents) {
            if (document.kind().equals(CelPolicyException.KIND)
                    && CelPolicyException.concerns(document, GeneratingPolicySchema.KIND)) {
                compile(
                                document,
                                diagnostics,
                                () -> CelPolicyException.of(document, GeneratingPolicySchema.KIND, options))
                        .ifPresent(exceptions::add);
            }
        }
        List<Policy> policies = new ArrayList<>();
        for (Resource document : documents) {
            if (!document.kind().equals(CelPolicyException.KIND)) {
                compile(document, diagnostics, () -> policy(document, exceptions, options, diagnostics))
                        .ifPresent(policies::add);
            }
        }
        return policies;
    }

    private static <T> Optional<T> compile(Resource document, Consumer<Diagnostic> diagnostics, Supplier<T> compiler) {
        try {
            return Optional.of(compiler.get());
        } catch (Problem invalid) {
            invalid.diagnostics().forEach(problem -> diagnostics.accept(problem.about(Rule.idOf(document, ""))));
            return Optional.empty();
        }
    }

    private static Policy policy(
            Resource document,
            List<CelPolicyException> exceptions,
            CompileOptions options,
            Consumer<Diagnostic> diagnostics) {
        GeneratingPolicySchema.check(document);
        if (options.isLive(document, "")) {
            return new Policy(document, List.of(), false, List.of(new Policy.LeftRule(Rule.idOf(document, ""), true)));
        }
        GeneratingRule rule = new GeneratingRule(
                document,
                exceptions.stream()
                        .filter(exception -> exception.names(document))
                        .toList(),
                options);
        ResourceRuleChecks.slips(document.body().mapping("spec", "matchConstraints"), options.kinds())
                .forEach(slip -> diagnostics.accept(slip.about(rule.id())));
        Optional<String> obstacle = rule.whyNotOffline();
        if (obstacle.isEmpty()) {
            return new Policy(document, List.of(rule), false, List.of());
        }
        diagnostics.accept(Diagnostic.of(
                        PolicyCode.CANNOT_FIRE,
                        rule.at(),
                        "this policy cannot fire offline: " + obstacle.get(),
                        "pregen treats every trigger as a CREATE request; " + Rule.liveHint(rule.id()))
                .about(rule.id()));
        return new Policy(document, List.of(), false, List.of(new Policy.LeftRule(rule.id(), false)));
    }

    /**
     * Compiles the match conditions of an admission webhook, which the API server evaluates.
     *
     * @throws Problem if one is invalid
     */
    public static Condition matchConditions(List<Node> conditions) {
        Sequence list = Sequence.of(conditions);
        Shape.require(MatchConditions.SHAPE, list, "matchConditions");
        MatchConditions compiled = MatchConditions.of(conditions, Languages.forWebhook(list));
        return (trigger, lookups) -> {
            try {
                return compiled.firstFalse(AdmissionScope.ofWebhook(trigger, lookups.unfilled()))
                        .map(unmet -> unmet.skip(Outcome.Stage.MATCH));
            } catch (Fault fault) {
                return Optional.of(fault.outcome());
            } catch (Halt halt) {
                return Optional.of(new Outcome.Failed(halt.diagnostic()));
            }
        };
    }

    @Override
    public List<MutatePolicy> compileMutating(
            List<Resource> documents, List<Resource> exceptions, CompileOptions options) {
        return documents.stream()
                .map(document -> MutatingCompiler.policy(document, exceptions, options))
                .toList();
    }
}
