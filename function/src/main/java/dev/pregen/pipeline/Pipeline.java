package dev.pregen.pipeline;

import dev.pregen.cluster.TestMocks;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.lifecycle.Memory;
import dev.pregen.lifecycle.Plan;
import dev.pregen.lifecycle.Planner;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import java.util.List;

/** Compile, generate, reconcile. It is pure: the same inputs give the same plan, whatever their order. */
public final class Pipeline {
    private record Generation(
            Roles roles,
            List<Policy> policies,
            AdmittedInputs admitted,
            Renderer.Setup setup,
            Memory memory,
            Rendering rendering,
            SecretUses secrets,
            RunLog log) {}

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
        Generation generation = generate(inputs, values, mocks, detailed);
        return reconcile(inputs, generation, generation.setup(), generation.memory());
    }

    private static Generation generate(Inputs inputs, Mapping values, TestMocks mocks, boolean detailed) {
        RunLog log = new RunLog();
        Roles roles = new Roles(inputs, mocks, log);
        List<Policy> policies = Dialects.compile(roles.policies, roles.cluster.kinds(), inputs.options(), values, log);

        AdmittedInputs admitted = AdmittedInputs.of(inputs, roles, policies, values, detailed, log);
        Renderer.Setup setup = new Renderer.Setup(
                inputs.set(),
                inputs.options(),
                inputs.previous().isPresent(),
                roles.implied.withWriter(policies),
                admitted.cluster(),
                roles.ownership(inputs.previous()),
                inputs.requester(),
                Dialects.crdRules(),
                admitted.targetMutator(),
                result -> detailed || roles.duplicates.concern(result));
        Memory memory = Memory.of(inputs.set(), inputs.previous(), inputs.options());
        Rendering rendering = Renderer.render(setup, admitted.triggers(), memory, log);
        SecretUses secrets = new SecretUses(
                inputs, other -> generate(other, values, mocks, false).rendering());
        return new Generation(roles, policies, admitted, setup, memory, rendering, secrets, log);
    }

    private static Run reconcile(Inputs inputs, Generation generation, Renderer.Setup setup, Memory memory) {
        Roles roles = generation.roles();
        List<Policy> policies = generation.policies();
        AdmittedInputs admitted = generation.admitted();
        Rendering rendering = generation.rendering();
        RunLog log = generation.log();
        ReadInputChecks.check(roles, rendering, setup, log);
        IdleRules.report(inputs, roles, policies, rendering, log);
        Plan plan = Planner.plan(setup, roles.triggers, rendering, memory, log);
        OutputChecks.check(inputs, plan, generation.secrets(), log);
        UnusedInputs.check(inputs, roles, policies, plan, log);
        return new Run(
                inputs,
                admitted.cluster(),
                policies,
                admitted.triggers(),
                rendering.results(),
                admitted.mutations(),
                plan,
                log.list(),
                log.byTrigger());
    }
}
