package dev.pregen.check;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.input.Inputs;
import dev.pregen.input.Roles;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Plan;
import dev.pregen.lifecycle.Previous;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Warns when a run had less than the user probably meant it to: no rule, no resource, or not a marked one. */
public final class UnusedInputs {
    private UnusedInputs() {}

    public static void check(Result result, RunLog log) {
        Inputs inputs = result.inputs();
        Roles roles = result.roles();
        Plan plan = result.plan();
        if (log.failed()) {
            return;
        }
        checkAnyRule(inputs, roles.policies(), result.policies(), plan, log);
        if (log.failed()) {
            return;
        }
        checkAnyResource(inputs, roles, plan, log);
        for (Resource policy : inputs.policies()) {
            if (PolicyKinds.isPolicy(policy) && Marks.of(policy.body()).isPresent()) {
                log.add(marked("does not run").forTrigger(policy.ref()));
            }
        }
        if (roles.marked().isEmpty()) {
            return;
        }
        // An input that a target or a hand-written resource replaces is accounted for, and so is a part of the output.
        Set<ResourceId> known = new HashSet<>();
        plan.changes().forEach(change -> known.add(change.id()));
        roles.triggers().forEach(handWritten -> known.add(handWritten.id()));
        inputs.previous().ifPresent(previous -> known.addAll(previous.foreign().keySet()));
        Set<String> losing = new HashSet<>();
        plan.deletions()
                .forEach(
                        lost -> losing.add(requireNonNull(lost.before()).marks().trigger()));
        roles.marked().stream()
                .filter(input -> !known.contains(input.id()))
                .sorted((a, b) -> a.id().compareTo(b.id()))
                .forEach(
                        input -> doubt(input, result, losing.contains(input.id().key()))
                                .ifPresent(doubt -> log.add(doubt.forTrigger(input.ref()))));
    }

    private static void checkAnyRule(
            Inputs inputs, List<Resource> documents, List<Policy> policies, Plan plan, RunLog log) {
        for (Policy policy : policies) {
            if (!policy.rules().isEmpty() || !policy.liveRuleIds().isEmpty()) {
                return;
            }
        }
        String hint = "pass one with --policy or as the functionConfig, or put it among the resources";
        Optional<Previous> previous = inputs.previous().filter(output -> !output.isEmpty());
        boolean anyPolicy = documents.stream().anyMatch(PolicyKinds::isPolicy);
        if (!anyPolicy && previous.isEmpty()) {
            log.add(Diagnostic.of(PolicyCode.NOTHING_TO_RUN, Position.NONE, "there is no policy to run", hint));
            return;
        }
        Diagnostic none = anyPolicy
                ? Diagnostic.of(
                        PolicyCode.NO_GENERATE_RULE,
                        Position.NONE,
                        "no policy has a generate rule that can run offline",
                        "")
                : Diagnostic.of(PolicyCode.NO_GENERATE_RULE, Position.NONE, "there is no policy", hint);
        // The targets of lost rules have warnings of their own, and a ledger without rules shows that those were
        // accepted.
        boolean settled = !plan.changes().isEmpty()
                || previous.flatMap(Previous::ledger)
                        .filter(ledger ->
                                ledger.rules().isEmpty() && !ledger.retired().isEmpty())
                        .isPresent();
        log.add(settled ? none.as(Severity.NOTICE) : none);
    }

    private static void checkAnyResource(Inputs inputs, Roles roles, Plan plan, RunLog log) {
        for (Resource resource : roles.triggers()) {
            if (!PolicyKinds.isForKyverno(resource)) {
                return;
            }
        }
        // A run that deletes is stopped for that.
        if (inputs.previous().isEmpty()
                ? roles.marked().isEmpty()
                : !plan.changes().isEmpty() && plan.deletions().isEmpty()) {
            log.add(Diagnostic.of(
                    OutputCode.NO_RESOURCES,
                    Position.NONE,
                    "there is no resource"
                            + (inputs.previous().isEmpty()
                                    ? ", so nothing is generated"
                                    : ", so every earlier trigger counts as deleted"),
                    "check the paths, and whether the command that wrote the input failed"));
        }
    }

    private static Optional<Diagnostic> doubt(Resource input, Result result, boolean losesTargets) {
        Inputs inputs = result.inputs();
        Marks marks = Marks.of(input.body()).orElseThrow();
        boolean ours = marks.set().equals(inputs.set());
        if (ours && marks.isComplete() && inputs.previous().isEmpty()) {
            // Without a ledger the reason is unknown, so the object is neither deleted nor updated.
            return marks.orphaned()
                    ? Optional.empty()
                    : Optional.of(Diagnostic.of(
                            InputCode.STALE_INPUT,
                            Position.NONE,
                            "an input was generated earlier and no rule gives it now; it is passed on as it is",
                            "with --out, pregen keeps track of such files"));
        }
        if (PolicyKinds.isPolicy(input) && !marks.isComplete()) {
            return Optional.of(marked("does not run"));
        }
        boolean suspect = !marks.isComplete() || input.isNamespace() || losesTargets;
        return suspect && result.watches(input.apiVersion(), input.type())
                ? Optional.of(marked("triggers no rule"))
                : Optional.empty();
    }

    private static Diagnostic marked(String effect) {
        return Diagnostic.of(
                OutputCode.MARKED_INPUT,
                Position.NONE,
                "an input has the annotation " + Marks.RULE + ", so it counts as generated and " + effect,
                "if it is written by hand, remove its annotations that start with " + Marks.PREFIX);
    }
}
