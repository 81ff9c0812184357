package dev.pregen.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Marks;
import dev.pregen.render.Renderer;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the deletions that a slip probably caused. Each stops the run, unless its code is allowed. */
final class Refusals {
    private final Map<String, Resource> idleRules = new HashMap<>();
    private final Map<String, Resource> markedInputs = new HashMap<>();
    private final Map<Diagnostic, List<String>> refused = new LinkedHashMap<>();
    private final Map<String, Rule> rules;
    private final Renderer.Setup setup;
    private final RenderRecord record;
    private final Previous previous;

    Refusals(Renderer.Setup setup, Map<String, Rule> rules, RenderRecord record, Previous previous, SetAside setAside) {
        this.setup = setup;
        this.rules = rules;
        this.record = record;
        this.previous = previous;
        for (Resource policy : setAside.policies()) {
            idleRules.put(Rule.idOf(policy, ""), policy);
            policy.body()
                    .list("spec", "rules")
                    .forEach(rule -> idleRules.put(Rule.idOf(policy, rule.text("name")), policy));
        }
        setAside.marked().forEach(input -> markedInputs.put(input.id().key(), input));
    }

    void report(List<Change> deletions, RunLog log) {
        for (Change change : deletions) {
            // An object that is now written by hand is not lost.
            if (setup.ownership().handWritten(change.id()).isEmpty()) {
                slip(requireNonNull(change.before()).marks())
                        .ifPresent(slip -> refused.computeIfAbsent(slip, same -> new ArrayList<>())
                                .add(change.id().toString()));
            }
        }
        refused.forEach((slip, objects) -> log.add(slip.listing(objects, PlanReview.EXAMPLES)));
    }

    private Optional<Diagnostic> slip(Marks marks) {
        Rule rule = rules.get(marks.rule());
        Optional<Resource> trigger = ResourceId.fromKey(marks.trigger()).flatMap(setup.cluster()::get);
        if (rule == null) {
            // Some misspelt kinds read as a subresource, so that the rule cannot fire at all.
            Policy.LeftRule left = setup.leftRule(marks.rule()).orElse(null);
            return left != null && trigger.isPresent()
                    ? unknownKind(left.id(), left.unknownKinds(), trigger.get())
                    : Optional.ofNullable(idleRules.get(marks.rule())).map(Refusals::policyNotRun);
        }
        Resource marked = markedInputs.get(marks.trigger());
        // The trigger of a chained rule is an earlier target, which has marks by right.
        if (marked != null && !(rule.flags().chained() && previous.targets().containsKey(marked.id()))) {
            return Optional.of(hasMarks(OutputCode.TRIGGER_HAS_MARKS, marked, "triggers no rule"));
        }
        if (trigger.isPresent()
                && !rule.watches(trigger.get().apiVersion(), trigger.get().type())) {
            return unknownKind(rule.id(), rule.unknownKinds(), trigger.get());
        }
        return record.readIncompleteList(Pair.of(marks))
                ? Optional.of(Diagnostic.of(
                                OutputCode.INCOMPLETE_LIST,
                                rule.at(),
                                "the rule read a list that lacks an ExternalSecret's or a SealedSecret's Secret, and these targets would be deleted:",
                                "copy Secrets with clone, cloneList or CEL's resource.List, which do find it")
                        .about(rule.id()))
                : Optional.empty();
    }

    private static Diagnostic policyNotRun(Resource policy) {
        if (Marks.of(policy.body()).isPresent()) {
            return hasMarks(OutputCode.POLICY_NOT_RUN, policy, "does not run");
        }
        return Diagnostic.of(
                OutputCode.POLICY_NOT_RUN,
                policy.at(),
                policy.id() + " was not given as a policy, so it does not run, and its targets would be deleted:",
                "list it under policies; --policy takes one path, so give it the folder, or repeat it for each file");
    }

    private static Diagnostic hasMarks(Code code, Resource input, String effect) {
        return Diagnostic.of(
                code,
                input.at(),
                input.id() + " has the annotation " + Marks.RULE + ", so it " + effect
                        + ", and its targets would be deleted:",
                "remove its annotations that start with " + Marks.PREFIX);
    }

    private static Optional<Diagnostic> unknownKind(String rule, List<Rule.UnknownKind> kinds, Resource trigger) {
        return kinds.stream()
                .findFirst()
                .map(kind -> Diagnostic.of(
                                OutputCode.MATCHES_UNKNOWN_KIND,
                                kind.at(),
                                "the rule now matches " + Node.of(kind.written())
                                        + ", which no known kind fits, and no longer " + trigger.kind()
                                        + ". These targets would be deleted:",
                                "correct the kind; if it is a custom one, pass its CRD with --context")
                        .about(rule));
    }
}
