package dev.pregen.pipeline;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Plan;
import dev.pregen.lifecycle.Planner;
import dev.pregen.lifecycle.Previous;
import dev.pregen.lifecycle.RenderRecord;
import dev.pregen.render.Renderer;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Compile, generate, reconcile. It is pure: the same inputs give the same plan, whatever their order. */
public final class Pipeline {
    private Pipeline() {}

    /** The observer hears what came of each rule and trigger. A verdict that it keeps costs memory. */
    public static Run run(Inputs inputs, Consumer<RuleResult> observer) {
        return run(inputs, Mapping.empty(), observer);
    }

    /** A run in which a test supplies {@linkplain CompileOptions#values values}. */
    public static Run run(Inputs inputs, Mapping values, Consumer<RuleResult> observer) {
        RunLog findings = new RunLog();
        Roles roles = new Roles(inputs, findings);
        List<Policy> policies =
                Dialects.compile(roles.policies, roles.cluster.kinds(), inputs.options(), values, findings);
        checkAnyRule(inputs, roles.policies, policies, findings);
        Optional<Previous> previous = inputs.previous();
        Renderer.Setup setup = new Renderer.Setup(
                inputs.set(), inputs.options(), policies, roles.cluster, roles.owners, inputs.requester());
        RenderRecord journal = new RenderRecord(
                setup, previous, findings, observer.andThen(verdict -> roles.duplicates.check(verdict, setup)));
        Plan plan = Plan.NOTHING;
        try {
            Renderer.Rendering rendering = Renderer.render(setup, roles.triggers, journal, findings);
            roles.warnOfGuessedScopes(rendering.watched());
            if (previous.isEmpty()) {
                plan = Planner.afresh(rendering);
            } else if (!findings.failed()) {
                // After an error the plan would be full of deletions that nobody asked for.
                plan = Planner.reconcile(setup, rendering, previous.get(), journal, findings);
            }
        } catch (Problem limit) {
            limit.diagnostics().forEach(findings::add);
        }
        OutputChecks.check(inputs, roles, plan, findings);
        return new Run(inputs, roles.cluster, policies, roles.triggers, plan, findings.list(), findings.byTrigger());
    }

    private static void checkAnyRule(Inputs inputs, List<Resource> documents, List<Policy> policies, RunLog findings) {
        for (Policy policy : policies) {
            if (!policy.rules().isEmpty()) {
                return;
            }
        }
        if (findings.failed()) {
            return;
        }
        String hint = "pass one with --policy or as the functionConfig, or put it among the resources";
        if (documents.stream().anyMatch(PolicyKinds::isPolicy)) {
            findings.add(Diagnostic.of(
                    PolicyCode.NO_GENERATE_RULE,
                    Position.NONE,
                    "no policy has a generate rule that can run offline",
                    ""));
        } else if (inputs.previous().filter(previous -> !previous.isEmpty()).isPresent()) {
            findings.add(Diagnostic.of(
                    PolicyCode.NO_POLICY,
                    Position.NONE,
                    "there is no policy, so every earlier rule counts as deleted",
                    hint));
        } else {
            findings.add(Diagnostic.of(PolicyCode.NOTHING_TO_RUN, Position.NONE, "there is no policy to run", hint));
        }
    }
}
