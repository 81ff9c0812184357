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
        RuleMatcher matcher,
        List<ContextEntry> entries,
        Conditions preconditions,
        Generation generation,

        CompileOptions options)
        implements Rule {

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return matcher.match().watches(apiVersion, type);
    }

    @Override
    public boolean watchesOnly(GroupKind type) {
        return !matcher.match().watchesOther(type);
    }

    @Override
    public Outcome evaluate(Trigger trigger, Lookups lookups) {
        try {
            RuleEvaluation evaluation = new RuleEvaluation(trigger, lookups, options);
            Optional<Outcome> turnedAway = matcher.check(evaluation);
            if (turnedAway.isPresent()) {
                return turnedAway.get();
            }
            Variables variables = Variables.of(evaluation).with(entries);
            Optional<Outcome.Skipped> unmet = preconditions.check(variables);
            if (unmet.isPresent()) {
                return unmet.get();
            }
            List<Target> targets = new ArrayList<>(1);
            generation.addTargets(variables, targets);
            return new Outcome.Generated(targets, evaluation.notices());
        } catch (Unresolved failure) {
            return failure.outcome();
        } catch (Problem problem) {
            return new Outcome.Failed(problem.orAt(at).first()).in(this);
        }
    }

    @Override
    public List<Declared> declared() {
        return generation.declared(options.kinds());
    }
}
