package dev.pregen.pipeline;

import dev.pregen.cluster.TestMocks;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Memory;
import dev.pregen.lifecycle.Plan;
import dev.pregen.lifecycle.Planner;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.List;
import java.util.Set;

/** Compile, generate, reconcile. It is pure: the same inputs give the same plan, whatever their order. */
public final class Pipeline {
    private Pipeline() {}

    public static Run run(Inputs inputs) {
        return run(inputs, Mapping.empty(), TestMocks.NONE, false);
    }

    /** A run that keeps {@linkplain Run#results what each rule made of each trigger}, which costs memory. */
    public static Run runInDetail(Inputs inputs, Mapping values) {
        return runInDetail(inputs, values, TestMocks.NONE);
    }

    /** The same for a test, which supplies {@linkplain CompileOptions#values variables} and answers to lookups. */
    public static Run runInDetail(Inputs inputs, Mapping values, TestMocks mocks) {
        return run(inputs, values, mocks, true);
    }

    private static Run run(Inputs inputs, Mapping values, TestMocks mocks, boolean detailed) {
        RunLog log = new RunLog();
        Roles roles = new Roles(inputs, mocks, log);
        List<Policy> policies = Dialects.compile(roles.policies, roles.cluster.kinds(), inputs.options(), values, log);
        checkAnyRule(inputs, roles.policies, policies, log);
        AdmittedInputs admitted = AdmittedInputs.of(inputs, roles, policies, values, detailed, log);
        Renderer.Setup setup = new Renderer.Setup(
                inputs.set(),
                inputs.options(),
                roles.implied.withWriter(policies),
                admitted.cluster(),
                roles.ownership,
                inputs.requester(),
                Dialects.crdRules(),
                admitted.targetMutator(),
                result -> detailed || roles.duplicates.concern(result));
        Memory memory = Memory.of(inputs.set(), inputs.previous(), inputs.options());
        Rendering rendering = Renderer.render(setup, admitted.triggers(), memory, log);
        roles.check(rendering, setup);
        Set<String> waiting = IdleRules.report(inputs, roles, policies, rendering, log);
        Plan plan = Planner.plan(setup, rendering, memory, roles.setAside(), log);
        OutputChecks.check(inputs, plan, log);
        UnusedInputs.check(inputs, roles, policies, plan, log);
        return new Run(
                inputs,
                admitted.cluster(),
                policies,
                admitted.triggers(),
                rendering.results(),
                waiting,
                admitted.mutations(),
                plan,
                log.list(),
                log.byTrigger());
    }

    private static void checkAnyRule(Inputs inputs, List<Resource> documents, List<Policy> policies, RunLog log) {
        for (Policy policy : policies) {
            if (!policy.rules().isEmpty() || !policy.liveRuleIds().isEmpty()) {
                return;
            }
        }
        if (log.failed()) {
            return;
        }
        String hint = "pass one with --policy or as the functionConfig, or put it among the resources";
        if (documents.stream().anyMatch(PolicyKinds::isPolicy)) {
            log.add(Diagnostic.of(
                    PolicyCode.NO_GENERATE_RULE,
                    Position.NONE,
                    "no policy has a generate rule that can run offline",
                    ""));
        } else if (inputs.previous().filter(previous -> !previous.isEmpty()).isPresent()) {
            log.add(Diagnostic.of(
                    PolicyCode.NO_POLICY,
                    Position.NONE,
                    "there is no policy, so every earlier rule counts as deleted",
                    hint));
        } else {
            log.add(Diagnostic.of(PolicyCode.NOTHING_TO_RUN, Position.NONE, "there is no policy to run", hint));
        }
    }
}
