package dev.pregen.check;

import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.input.Inputs;
import dev.pregen.input.Roles;
import dev.pregen.krm.Resource;
import dev.pregen.render.Firing;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports the rules that did nothing. */
public final class IdleRules {
    private IdleRules() {}

    public static void check(Result result, RunLog log) {
        Set<String> matched = new HashSet<>();
        for (Firing firing : result.rendering().firings()) {
            if (firing.state() == Firing.State.GENERATED || firing.state() == Firing.State.FAILED) {
                matched.add(firing.rule().id());
            }
        }
        for (Policy policy : result.policies()) {
            for (Rule rule : policy.rules()) {
                if (!matched.contains(rule.id())) {
                    log.add(idle(rule, isPrinted(policy, result.inputs(), result.roles())));
                }
            }
        }
        checkLive(result, log);
    }

    /** Says that the validate rules among the policies have not run. */
    public static void checkValidating(Result result, RunLog log) {
        for (Resource policy : result.inputs().policies()) {
            if (PolicyKinds.validates(policy)) {
                log.add(Diagnostic.of(
                        ReportCode.VALIDATE_NOT_RUN,
                        Position.NONE,
                        "a render does not run validate policies; pregen audit does",
                        ""));
                return;
            }
        }
    }

    private static boolean isPrinted(Policy policy, Inputs inputs, Roles roles) {
        return inputs.previous().isEmpty()
                && !inputs.options().isOn(Option.ONLY_GENERATED)
                && roles.triggers().stream()
                        .anyMatch(input -> input.id().equals(policy.document().id()) && !input.isLocalConfig());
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

    private static void checkLive(Result result, RunLog log) {
        for (String entry : result.options().list(Option.LIVE)) {
            if (result.policies().stream().noneMatch(policy -> policy.leavesLive(entry))
                    && !MutatePolicy.isDefinedIn(result.roles().policies(), entry)
                    && !log.failed()) {
                List<String> rules = result.rules().stream().map(Rule::id).toList();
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
