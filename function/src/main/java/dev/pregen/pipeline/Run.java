package dev.pregen.pipeline;

import dev.pregen.cluster.Cluster;
import dev.pregen.config.Option;
import dev.pregen.config.Strictness;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.Mutation;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * What came of a run. If it {@link #failed}, the plan shows how far it got, and must not be carried out.
 *
 * @param policies those that compiled
 * @param triggers the resources, placed and in the order of their ids
 * @param results what each rule made of each trigger, if the run was {@linkplain Pipeline#runInDetail in detail}
 * @param mutations what mutate rules changed, likewise only in detail
 * @param byTrigger the diagnostics again, one for each trigger; what is still marked in them may be revealed
 */
public record Run(
        Inputs inputs,
        Cluster cluster,
        List<Policy> policies,
        List<Resource> triggers,
        List<RuleResult> results,
        List<Mutation> mutations,
        Plan plan,
        List<Diagnostic> diagnostics,
        List<Diagnostic> byTrigger) {
    /** Applies the options strict and allow. */
    public Run {
        Strictness strictness = inputs.options().strictness();
        diagnostics = strictness.judge(diagnostics);
        byTrigger = strictness.judge(byTrigger);
    }

    public boolean failed() {
        return Diagnostic.anyError(diagnostics);
    }

    /** This run, unless it failed: then it throws a {@link Problem} with all its diagnostics. */
    public Run requireSuccess() {
        if (failed()) {
            throw new Problem(diagnostics);
        }
        return this;
    }

    /** The rules that ran, in the order of their policies. */
    public List<Rule> rules() {
        return policies.stream().flatMap(policy -> policy.rules().stream()).toList();
    }

    /** This run with a notice for each entry of option allow that it did not need. Call it when all has been said. */
    public Run withUnusedAllowances() {
        return failed() ? this : with(inputs.options().strictness().unused(diagnostics));
    }

    /** This run with a message for each option that only a run with previous output can honour. */
    public Run withIdleOptions(String host) {
        List<Diagnostic> messages = new ArrayList<>();
        for (Option option : Option.values()) {
            if (option.usesPreviousOutput() && inputs.options().has(option)) {
                messages.add(Diagnostic.of(
                                HostCode.IGNORED_OPTION,
                                Position.NONE,
                                "option " + option.key() + " has no effect " + host
                                        + ", since there is no previous output",
                                "to use it, commit the output of pregen render --out")
                        .scopedTo(option.key())
                        .as(option == Option.MAX_DELETIONS ? Severity.WARNING : Severity.NOTICE));
            }
        }
        return with(messages);
    }

    /** This run with more to say. */
    public Run with(List<Diagnostic> more) {
        List<Diagnostic> all = new ArrayList<>(diagnostics);
        all.addAll(more);
        return new Run(inputs, cluster, policies, triggers, results, mutations, plan, List.copyOf(all), byTrigger);
    }

    /** The id of an input, in the namespace where the API server would put it. */
    public ResourceId idOf(Resource input) {
        return cluster.kinds()
                .place(input, inputs.options().text(Option.DEFAULT_NAMESPACE))
                .id();
    }
}
