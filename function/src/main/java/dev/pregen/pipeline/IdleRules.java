package dev.pregen.pipeline;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.render.Firing;
import dev.pregen.render.Rendering;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports the rules that did nothing. One may be waiting for something that only a cluster has. */
final class IdleRules {
    private IdleRules() {}

    /** Gives the ids of the rules that wait for a trigger's status, and so must stay in a printed policy. */
    static Set<String> report(Inputs inputs, Roles roles, List<Policy> policies, Rendering rendering, RunLog log) {
        Set<String> matched = new HashSet<>();
        Set<String> productive = new HashSet<>();
        for (Firing firing : rendering.firings()) {
            if (firing.state() == Firing.State.GENERATED || firing.state() == Firing.State.FAILED) {
                matched.add(firing.rule().id());
            }
            if (firing.gaveTarget()) {
                productive.add(firing.rule().id());
            }
        }
        Set<String> waiting = new HashSet<>();
        for (Policy policy : policies) {
            for (Rule rule : policy.rules()) {
                if (productive.contains(rule.id())) {
                    continue;
                }
                boolean printed = isPrinted(policy, inputs, roles);
                if (rule.readsStatus() && (printed || hasTrigger(rule, rendering))) {
                    waiting.add(rule.id());
                    log.add(waitsForStatus(rule, printed));
                } else if (!matched.contains(rule.id())) {
                    log.add(idle(rule, printed));
                }
            }
        }
        checkLive(inputs.options(), roles, policies, log);
        return waiting;
    }

    private static boolean isPrinted(Policy policy, Inputs inputs, Roles roles) {
        return inputs.previous().isEmpty()
                && !inputs.options().isOn(Option.ONLY_GENERATED)
                && roles.triggers.stream()
                        .anyMatch(input -> input.id().equals(policy.document().id()) && !input.isLocalConfig());
    }

    private static boolean hasTrigger(Rule rule, Rendering rendering) {
        return rendering.watched().stream().anyMatch(trigger -> rule.watches(trigger.apiVersion(), trigger.type()));
    }

    private static Diagnostic waitsForStatus(Rule rule, boolean printed) {
        return Diagnostic.of(
                        PolicyCode.WAITS_FOR_STATUS,
                        rule.at(),
                        "the rule reads its trigger's status, which only a cluster fills in, and gave no target"
                                + (printed ? "; it stays in the printed policy" : ""),
                        Rule.liveHint(rule.id()))
                .about(rule.id());
    }

    private static Diagnostic idle(Rule rule, boolean printed) {
        String why = "pregen explain --rule " + rule.id() + " says why";
        return (printed
                        ? Diagnostic.of(
                                PolicyCode.RULE_REMOVED,
                                rule.at(),
                                "the rule matched no trigger, and is removed from the printed policy, so nothing will run it",
                                why + "; if its triggers appear only in the cluster, " + Rule.liveHint(rule.id()))
                        : Diagnostic.of(PolicyCode.IDLE_RULE, rule.at(), "the rule matched no trigger", why))
                .about(rule.id());
    }

    private static void checkLive(Options options, Roles roles, List<Policy> policies, RunLog log) {
        for (String entry : options.list(Option.LIVE)) {
            if (policies.stream().noneMatch(policy -> policy.leavesLive(entry))
                    && !MutatePolicy.isDefinedIn(roles.policies, entry)
                    && !log.failed()) {
                List<String> rules = policies.stream()
                        .flatMap(policy -> policy.rules().stream())
                        .map(Rule::id)
                        .toList();
                log.add(Diagnostic.of(
                                PolicyCode.UNKNOWN_LIVE_RULE,
                                Position.NONE,
                                "option live names " + Node.of(entry) + ", which is no generate rule or policy",
                                rules.isEmpty() ? "" : Spelling.hint(entry, rules))
                        .scopedTo(entry));
            }
        }
    }
}
