package dev.pregen.classic.mutate;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.match.RuleMatcher;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.classic.variables.RuleEvaluation;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.Variables;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.MutateRequest;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;

/** A mutate rule of a ClusterPolicy or Policy. */
public record PatchRule(
        String id,
        Position at,
        RuleMatcher matcher,
        List<ContextEntry> entries,
        Conditions preconditions,
        Patch patch,
        CompileOptions options)
        implements MutateRule {

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return matcher.match().watches(apiVersion, type);
    }

    @Override
    public Mapping apply(MutateRequest request) {
        try {
            RuleEvaluation matching = new RuleEvaluation(request.current(), request.lookups(), options);
            Outcome turnedAway = matcher.check(matching).orElse(null);
            matching.notices().forEach(request.notices());
            if (turnedAway instanceof Outcome.Failed failed) {
                throw new Problem(failed.problem());
            }
            return turnedAway == null ? patched(request) : request.object();
        } catch (Unresolved failure) {
            throw new Problem(failure.diagnostic());
        }
    }

    private Mapping patched(MutateRequest request) {
        // Kyverno works out the variable images once, from the incoming object.
        RuleEvaluation evaluation = new RuleEvaluation(request.incoming(), request.lookups(), options);
        Variables builtIn = Variables.of(evaluation);
        Variables variables = (request.current().equals(request.incoming())
                        ? builtIn
                        : PatchCompiler.withObject(builtIn, request.object()))
                .with(entries);
        Mapping patched =
                preconditions.check(variables).isEmpty() ? patch.apply(request.object(), variables) : request.object();
        evaluation.notices().forEach(request.notices());
        return patched;
    }
}
