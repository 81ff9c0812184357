package dev.pregen.require;

import dev.pregen.check.Result;
import dev.pregen.config.Requirement;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Says why a run gives a Namespace no object that a requirement asks for. */
final class Causes {
    private final Result run;
    private final Map<String, List<RuleResult>> results = new HashMap<>();
    private final Map<String, List<Change>> changes = new HashMap<>();
    private final Map<Requirement.Need, Set<String>> givers = new HashMap<>();

    /** @param kept what the rules made of the Namespaces in question, and of the triggers in them */
    Causes(Result run, List<RuleResult> kept) {
        this.run = run;
        kept.forEach(result -> results.computeIfAbsent(namespaceOf(result), name -> new ArrayList<>())
                .add(result));
        run.plan()
                .changes()
                .forEach(change -> changes.computeIfAbsent(change.id().namespace(), name -> new ArrayList<>())
                        .add(change));
    }

    static String namespaceOf(RuleResult result) {
        return Standing.namespaceOf(result.trigger());
    }

    String of(String namespace, Requirement.Need need) {
        for (Change change : changes.getOrDefault(namespace, List.of())) {
            if (change.isMissing() && gives(change, need)) {
                return change.rule() + ": " + change.reason();
            }
        }
        Set<String> rules = givers.computeIfAbsent(need, this::givers);
        String reasons = results.getOrDefault(namespace, List.of()).stream()
                .filter(result -> rules.contains(result.rule().id()))
                .map(result -> result.rule().id() + ": " + reason(result))
                .distinct()
                .limit(3)
                .collect(Collectors.joining("; "));
        if (!reasons.isEmpty()) {
            return reasons;
        } else if (run.cluster().namespace(namespace).isEmpty() && !rules.isEmpty()) {
            return "the Namespace has no manifest among the resources, so rules do not see it";
        }
        List<String> left = run.policies().stream()
                .flatMap(policy -> policy.left().stream())
                .map(Policy.LeftRule::id)
                .toList();
        return (rules.isEmpty() ? "no rule gives that kind" : "nothing in it triggers " + String.join(" or ", rules))
                + (left.isEmpty() ? "" : "; what is left to a live Kyverno does not count: " + String.join(", ", left));
    }

    /** The rules that give or gave such an object elsewhere. Failing that, those that give its kind, or may. */
    private Set<String> givers(Requirement.Need need) {
        Set<String> running = run.rules().stream().map(Rule::id).collect(Collectors.toSet());
        Set<String> exact = new TreeSet<>();
        Set<String> ofKind = new TreeSet<>();
        Set<String> active = new HashSet<>();
        for (Change change : run.plan().changes()) {
            active.add(change.rule());
            if (gives(change, need)) {
                exact.add(change.rule());
            } else if (need.fits(change.id().type())) {
                ofKind.add(change.rule());
            }
        }
        for (Rule rule : run.rules()) {
            if (rule.declared().isEmpty()
                    ? !active.contains(rule.id())
                    : rule.declared().stream().anyMatch(declared -> need.fits(declared.type()))) {
                ofKind.add(rule.id());
            }
        }
        exact.retainAll(running);
        ofKind.retainAll(running);
        return exact.isEmpty() ? ofKind : exact;
    }

    private static boolean gives(Change change, Requirement.Need need) {
        RenderedTarget target = change.target();
        return need.fits(change.id())
                || (target != null && target.producedSecret().filter(need::fits).isPresent());
    }

    private static String reason(RuleResult result) {
        if (result.outcome() instanceof Outcome.Skipped skip) {
            return result.show(skip.reason().get());
        } else if (result.heldBack()) {
            return "the trigger is older than the rule, which has generateExisting off";
        } else if (!result.problems().isEmpty()) {
            return result.show(result.problems().get(0).message());
        }
        for (RuleResult.SourceRequest source : result.sources()) {
            if (!source.found()) {
                return result.show("its source " + Sensitive.mark(source.id().toString()) + " is gone");
            }
        }
        return result.manifests().isEmpty()
                ? "the rule applies, but gives no object"
                : result.manifests().stream()
                        .limit(3)
                        .map(target -> target.id().namespace().equals(namespaceOf(result))
                                ? target.id().type() + "/" + target.id().name()
                                : target.id().key())
                        .collect(Collectors.joining(", ", "it gives ", ""));
    }
}
