package dev.pregen.classic.generate;

import dev.pregen.classic.conditions.Conditions;
import dev.pregen.classic.match.RuleMatcher;
import dev.pregen.classic.variables.ContextEntry;
import dev.pregen.classic.variables.RuleEvaluation;
import dev.pregen.classic.variables.Unresolved;
import dev.pregen.classic.variables.Variables;
import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.GroupKind;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A generate rule of a ClusterPolicy or Policy. */
public record GenerateRule(
        String id,
        Position at,
        LifecycleFlags flags,
        RuleMatcher audience,
        List<ContextEntry> context,
        Conditions preconditions,
        Generation generation,
        CompileOptions environment)
        implements Rule {

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return audience.match().watches(apiVersion, type);
    }

    @Override
    public Outcome evaluate(Trigger trigger, Lookups lookups) {
        try {
            RuleEvaluation evaluation = new RuleEvaluation(trigger, lookups, environment);
            Optional<Outcome> turnedAway = audience.check(evaluation);
            if (turnedAway.isPresent()) {
                return turnedAway.get();
            }
            Variables variables = Variables.of(evaluation).with(context);
            Optional<Outcome.Skipped> unmet = preconditions.check(variables);
            if (unmet.isPresent()) {
                return unmet.get();
            }
            List<Target> targets = new ArrayList<>(1);
            generation.addTargets(variables, targets);
            return new Outcome.Generated(targets, evaluation.notices());
        } catch (Unresolved failure) {
            return new Outcome.Failed(failure.diagnostic());
        } catch (Problem problem) {
            return new Outcome.Failed(problem.first());
        }
    }

    @Override
    public List<Declared> declared() {
        return generation.declared(environment.kinds());
    }
}
