package dev.pregen.convert.proof;

import dev.pregen.convert.KyvernoRelease;
import dev.pregen.convert.RuleConversion.Converted;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.report.Phrases;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The steps that move converted rules in a live Kyverno. They follow its source: no controller was run. */
public final class HandOver {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./=,-]+");
    private static final String LABEL = "generate.kyverno.io/";

    private final Originals originals;
    private final List<Converted> rules;
    private final List<String> lines = new ArrayList<>();
    private int steps;

    private HandOver(Originals originals, List<Converted> rules) {
        this.originals = originals;
        this.rules = rules;
    }

    /** The lines to print. */
    public static List<String> of(Originals originals, List<Converted> rules, KyvernoRelease release) {
        return rules.isEmpty() ? List.of() : new HandOver(originals, rules).write(release);
    }

    private List<String> write(KyvernoRelease release) {
        lines.add("If only pregen runs these rules, put the result in the place of the originals, and render.");
        originals
                .mixedFiles()
                .forEach(file -> lines.add("Keep the other documents of " + file + ": the result does not have them."));
        lines.add("If a live Kyverno runs them, keep to this order, or it deletes objects or stops managing them:");
        List<String> synced = ids(rule -> rule.isTrue("generate", "synchronize"));
        List<String> exposed = ids(rule ->
                rule.isTrue("generate", "synchronize") && !rule.isTrue("generate", "orphanDownstreamOnPolicyDelete"));
        if (!exposed.isEmpty()) {
            step("Set orphanDownstreamOnPolicyDelete: true on the old rules, and wait until the cluster has it: "
                    + String.join(", ", exposed));
        }
        step("Remove the old rules from the cluster. Until the last step, a new trigger gets nothing.");
        List<String> commands = rules.stream()
                .filter(rule -> !rule.policy()
                        .name()
                        .equals(originals.policyOf(rule.ruleId()).name()))
                .map(this::relabel)
                .toList();
        if (!commands.isEmpty()) {
            step("Give the objects the name of their new policy:");
            commands.forEach(command -> lines.add("     " + command));
        }
        step("Apply the converted exceptions, and then the converted policies.");
        if (release == KyvernoRelease.V1_19) {
            lines.add("Use Kyverno 1.19.1 or later: 1.19.0 recreates synchronized objects every hour.");
            List<String> once = new ArrayList<>(rules.stream()
                    .filter(HandOver::matchesUpdates)
                    .map(Converted::ruleId)
                    .toList());
            once.removeAll(synced);
            if (!once.isEmpty()) {
                lines.add("These match UPDATE, as before. In CEL that also rewrites an unsynchronized object when its "
                        + "trigger changes: " + Phrases.some(once));
            }
        } else {
            lines.add("Kyverno " + release
                    + " leaves an existing object as it is when it generates; 1.19 takes it over.");
        }
        return lines;
    }

    private static boolean matchesUpdates(Converted rule) {
        return rule.policy().body().list("spec", "matchConstraints", "resourceRules").stream()
                .anyMatch(entry -> entry.texts("operations").contains("UPDATE"));
    }

    private List<String> ids(Predicate<Node> wanted) {
        return rules.stream()
                .map(Converted::ruleId)
                .filter(id -> wanted.test(originals.rule(id)))
                .toList();
    }

    private void step(String text) {
        steps++;
        lines.add("  " + steps + ". " + text);
    }

    private String relabel(Converted rule) {
        Resource policy = originals.policyOf(rule.ruleId());
        Node written = originals.rule(rule.ruleId());
        String selector = LABEL + "policy-name=" + policy.name() + "," + LABEL + "policy-namespace="
                + policy.namespace() + "," + LABEL + "rule-name=" + written.text("name");
        return "kubectl label -A --overwrite " + quoted(String.join(",", kinds(written.find("generate")))) + " -l "
                + quoted(selector) + " "
                + quoted(LABEL + "policy-name=" + rule.policy().name());
    }

    /** The kinds of the targets as kubectl names them. KIND stands for one that a variable gives. */
    private static Set<String> kinds(Node generate) {
        Set<String> kinds = new TreeSet<>();
        generate.list("foreach").forEach(entry -> kinds.addAll(kinds(entry)));
        for (String kind : generate.texts("cloneList", "kinds")) {
            int slash = kind.lastIndexOf('/');
            kinds.add(kind(kind.substring(0, Math.max(slash, 0)), kind.substring(slash + 1)));
        }
        if (generate.isSet("kind")) {
            kinds.add(kind(generate.text("apiVersion"), generate.text("kind")));
        }
        return kinds;
    }

    private static String kind(String apiVersion, String kind) {
        String group = GroupKind.of(apiVersion, kind).group();
        return (apiVersion + kind).contains("{{") ? "KIND" : group.isEmpty() ? kind : kind + "." + group;
    }

    private static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
