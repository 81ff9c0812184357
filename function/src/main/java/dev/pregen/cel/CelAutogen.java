package dev.pregen.cel;

import dev.pregen.rule.AutogenRule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites a MutatingPolicy for Pods into one for their controllers, as Kyverno does. */
final class CelAutogen {
    private CelAutogen() {}

    /** The kinds that a policy is copied for. Those of one list share a copy. */
    static List<List<String>> controllers(Mapping spec, Mapping constraints) {
        Node named = spec.find("autogen", "podControllers", "controllers");
        return Stream.of(AutogenRule.CONTROLLERS, List.of(AutogenRule.CRON_JOB))
                .map(kinds -> kinds.stream()
                        .filter(kind -> !kind.equals("ReplicationController")
                                && (named instanceof Null || named.list().contains(plural(kind))))
                        .toList())
                .filter(kinds -> !kinds.isEmpty() && isForPodsOnly(constraints))
                .toList();
    }

    private static Node plural(String kind) {
        return Node.of(kind.toLowerCase(Locale.ROOT) + "s");
    }

    private static boolean isForPodsOnly(Mapping constraints) {
        List<Node> rules = constraints.list("resourceRules");
        return rules.size() == 1
                && rules.get(0).list("apiGroups").equals(List.of(Node.of("")))
                && rules.get(0).list("apiVersions").equals(List.of(Node.of("v1")))
                && rules.get(0).list("resources").equals(List.of(Node.of("pods")))
                && rules.get(0).list("resourceNames").isEmpty()
                && constraints.mapping("objectSelector", "matchLabels").isEmpty()
                && constraints.list("objectSelector", "matchExpressions").isEmpty()
                && constraints.list("excludeResourceRules").isEmpty();
    }

    static Mapping constraints(Mapping forPods, List<String> kinds) {
        Mapping rule = forPods.list("resourceRules").get(0).mapping();
        return forPods.with(
                "resourceRules",
                Sequence.of(
                        kinds,
                        kind -> rule.with("apiGroups", Sequence.ofTexts(List.of(AutogenRule.groupOf(kind))))
                                .with("resources", Sequence.of(List.of(plural(kind))))));
    }

    /** The policy with its expressions rewritten. Kyverno leaves variables and JSON patches as they are. */
    static Mapping policy(Mapping policy, List<String> kinds) {
        String template = AutogenRule.template(kinds.contains(AutogenRule.CRON_JOB));
        Mapping copy = policy;
        for (String path : List.of("spec.matchConditions[]", "spec.mutations[].applyConfiguration")) {
            copy = TreeEdits.edit(
                    copy,
                    path,
                    block -> block.find("expression") instanceof Text text
                            ? block.with("expression", new Text(expression(text.value(), template), text.at()))
                            : block);
        }
        return copy;
    }

    /** Only an {@code Object{...}} at the very start is moved into the template. */
    private static String expression(String written, String template) {
        String text = written.replaceAll(
                "\\b(object|oldObject|Object)\\.(spec|metadata\\.labels|metadata\\.annotations)",
                "$1." + template + ".$2");
        Matcher start = Pattern.compile("\\s*Object\\s*\\{").matcher(text);
        int end = start.lookingAt() ? closingBrace(text, start.end()) : -1;
        if (end < 0 || end == start.end()) {
            return text;
        }
        String[] steps = template.split("\\.", -1);
        StringBuilder type = new StringBuilder("Object");
        StringBuilder moved = new StringBuilder("Object{");
        for (String step : steps) {
            moved.append(step)
                    .append(": ")
                    .append(type.append('.').append(step))
                    .append('{');
        }
        return moved + text.substring(start.end(), end) + "}".repeat(steps.length) + text.substring(end);
    }

    /** Kyverno counts the braces in strings too. */
    private static int closingBrace(String text, int from) {
        int depth = 1;
        for (int i = from; i < text.length(); i++) {
            depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return -1;
    }
}
