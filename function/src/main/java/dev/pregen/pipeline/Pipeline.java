package dev.pregen.pipeline;

import dev.pregen.admission.Admission;
import dev.pregen.check.Check;
import dev.pregen.check.FluxPlaceholders;
import dev.pregen.check.IdleRules;
import dev.pregen.check.OutputChecks;
import dev.pregen.check.Result;
import dev.pregen.check.SecretUses;
import dev.pregen.check.StayingTriggers;
import dev.pregen.check.TriggerChecks;
import dev.pregen.check.UnseenNamespaces;
import dev.pregen.check.UnusedInputs;
import dev.pregen.cluster.TestMocks;
import dev.pregen.config.Strictness;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.input.Inputs;
import dev.pregen.input.Roles;
import dev.pregen.lifecycle.Memory;
import dev.pregen.lifecycle.Plan;
import dev.pregen.lifecycle.Planner;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.render.RuleResult;
import dev.pregen.require.Compliance;
import dev.pregen.require.RequirementCheck;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.function.Predicate;

/** The steps of a run. They are pure: the same inputs give the same plan, whatever their order. */
public final class Pipeline {
    private final Mapping values;
    private final TestMocks mocks;
    private final boolean detailed;
    private final long heap;

    private Pipeline(Mapping values, TestMocks mocks, boolean detailed, long heap) {
        this.values = values;
        this.mocks = mocks;
        this.detailed = detailed;
        this.heap = heap;
    }

    public static Pipeline plain() {
        return new Pipeline(Mapping.empty(), TestMocks.NONE, false, Long.MAX_VALUE);
    }

    /**
     * One that keeps what each rule made of each trigger, which costs memory.
     *
     * @param values the {@linkplain CompileOptions#values variables} of a test
     * @param mocks its answers to lookups
     */
    public static Pipeline inDetail(Mapping values, TestMocks mocks) {
        return new Pipeline(values, mocks, true, Long.MAX_VALUE);
    }

    /** This pipeline, refusing a run whose targets would fill a heap of so many bytes. */
    public Pipeline within(long bytes) {
        return new Pipeline(values, mocks, detailed, bytes);
    }

    /** Runs every step. The given checks are the host's, and come after the built-in ones. */
    public Run run(Inputs inputs, List<Check> checks) {
        RunLog log = new RunLog();
        Memory memory = Memory.of(inputs.set(), inputs.previous(), inputs.options());
        Result rendered = render(inputs, memory, log, kept -> detailed);
        // An error here keeps the planner from proposing deletions that nobody asked for.
        List.<Check>of(
                        (made, said) -> made.roles().duplicates().check(made.rendering(), made.setup()),
                        TriggerChecks::check,
                        UnseenNamespaces::check,
                        FluxPlaceholders::check,
                        IdleRules::check)
                .forEach(check -> check.check(rendered, log));

        Plan plan = Planner.plan(rendered.setup(), rendered.roles().triggers(), rendered.rendering(), memory, log);
        Result result = rendered.with(plan.with(StayingTriggers.routes(rendered)));
        SecretUses secrets = new SecretUses(
                inputs,
                other -> render(other, memory, new RunLog(), kept -> false).rendering());
        List.<Check>of(
                        new OutputChecks(secrets),
                        StayingTriggers::check,
                        UnusedInputs::check,
                        IdleRules::checkValidating)
                .forEach(check -> check.check(result, log));
        checks.forEach(check -> check.check(result, log));

        List<Compliance> compliance = inputs.requirements().isEmpty() || log.failed()
                ? List.of()
                : RequirementCheck.check(
                        result,
                        keeps -> render(inputs, memory, new RunLog(), keeps).rendering(),
                        log);
        Strictness strictness = inputs.options().strictness();
        return new Run(result, strictness.judge(log.list()), strictness.judge(log.byTrigger()), compliance);
    }

    private Result render(Inputs inputs, Memory memory, RunLog log, Predicate<RuleResult> keeps) {
        Roles roles = new Roles(inputs, mocks, log);
        Dialects dialects = new Dialects(roles, inputs.options(), values);
        List<Policy> policies = dialects.generating(log);
        Admission admitted = Admission.of(
                roles.triggers(),
                roles.cluster(),
                dialects.mutating(),
                policies,
                inputs.options(),
                inputs.requester(),
                detailed,
                log);
        Renderer.Setup setup = new Renderer.Setup(
                inputs.set(),
                inputs.options(),
                inputs.previous().isPresent(),
                heap,
                roles.implied().withWriter(policies),
                admitted.cluster(),
                roles.ownership(),
                inputs.requester(),
                Dialects.crdRules(),
                admitted.targetMutator(),
                result -> keeps.test(result) || roles.duplicates().concern(result));
        Rendering rendering = Renderer.render(setup, admitted.triggers(), memory, log);
        return new Result(inputs, roles, policies, admitted, setup, rendering, Plan.NOTHING);
    }
}
