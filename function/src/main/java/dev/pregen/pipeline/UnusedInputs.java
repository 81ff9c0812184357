package dev.pregen.pipeline;

import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.Marks;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Warns when the rules saw less than the user probably meant them to: no resource at all, or not a marked one. */
final class UnusedInputs {
    private UnusedInputs() {}

    static void check(Inputs inputs, Roles roles, List<Policy> policies, Plan plan, RunLog log) {
        if (log.failed()) {
            return;
        }
        checkAnyResource(inputs, roles, plan, log);
        for (Resource policy : inputs.policies()) {
            if (PolicyKinds.isPolicy(policy) && Marks.of(policy.body()).isPresent()) {
                log.add(marked("does not run").forTrigger(policy.ref()));
            }
        }
        if (roles.marked.isEmpty()) {
            return;
        }
        // An input that a target or a hand-written resource replaces is accounted for, and so is a part of the output.
        Set<ResourceId> known = new HashSet<>();
        plan.changes().forEach(change -> known.add(change.id()));
        roles.triggers.forEach(handWritten -> known.add(handWritten.id()));
        inputs.previous().ifPresent(previous -> known.addAll(previous.foreign().keySet()));
        roles.marked.stream()
                .filter(input -> !known.contains(input.id()))
                .sorted((a, b) -> a.id().compareTo(b.id()))
                .forEach(input ->
                        doubt(input, inputs, policies).ifPresent(doubt -> log.add(doubt.forTrigger(input.ref()))));
    }

    private static void checkAnyResource(Inputs inputs, Roles roles, Plan plan, RunLog log) {
        for (Resource resource : roles.triggers) {
            if (!PolicyKinds.isPolicy(resource) && !PolicyKinds.isException(resource)) {
                return;
            }
        }
        if (inputs.previous().isEmpty()
                ? roles.marked.isEmpty()
                : !plan.changes().isEmpty()) {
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

    private static Optional<Diagnostic> doubt(Resource input, Inputs inputs, List<Policy> policies) {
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
        boolean suspect = !marks.isComplete() || input.isNamespace();
        return suspect
                        && policies.stream()
                                .flatMap(policy -> policy.rules().stream())
                                .anyMatch(rule -> rule.watches(input.apiVersion(), input.type()))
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
