package dev.pregen.cel.match;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the slips in resource rules. Kyverno accepts them, and the rule then matches nothing. */
public final class ResourceRuleChecks {
    private ResourceRuleChecks() {}

    /** Slips are errors if they leave the policy nothing to match in any cluster, and otherwise warnings. */
    public static List<Diagnostic> slips(Mapping constraints, Kinds kinds) {
        boolean hopeless = rules(constraints, "resourceRules").noneMatch(rule -> mayMatch(rule, kinds));
        List<Diagnostic> slips = new ArrayList<>();
        Stream.concat(rules(constraints, "resourceRules"), rules(constraints, "excludeResourceRules"))
                .forEach(rule -> {
                    for (String name : rule.resources()) {
                        String message = "there is no resource " + Node.of(name) + " in the apiGroups of this rule";
                        mend(name, rule, kinds)
                                .ifPresent(hint -> slips.add(
                                        hopeless
                                                ? Diagnostic.of(InputCode.UNKNOWN_KIND, rule.at(), message, hint)
                                                : Diagnostic.of(PolicyCode.NEVER_MATCHES, rule.at(), message, hint)));
                    }
                });
        return slips;
    }

    private static Stream<ResourceRule> rules(Mapping constraints, String field) {
        return constraints.list(field).stream().map(ResourceRule::of);
    }

    private static boolean mayMatch(ResourceRule rule, Kinds kinds) {
        return mayBeCustom(rule) || !Collections.disjoint(rule.resources(), names(rule, kinds));
    }

    /** Whether the rule may name a custom resource. The group of a CRD always has a dot. */
    private static boolean mayBeCustom(ResourceRule rule) {
        return rule.groups().stream().anyMatch(group -> group.contains(".") || group.equals("*"));
    }

    /** What the rule's resources may be, as far as the inputs tell. */
    private static List<String> names(ResourceRule rule, Kinds kinds) {
        return Stream.concat(
                        Stream.of("*"),
                        kinds.all().stream()
                                .filter(kind -> rule.groups().contains(kind.group())
                                        || rule.groups().contains("*"))
                                .map(kinds::plural))
                .toList();
    }

    private static Optional<String> mend(String name, ResourceRule rule, Kinds kinds) {
        List<String> known = names(rule, kinds);
        if (known.contains(name)) {
            return Optional.empty();
        }
        return (mayBeCustom(rule) ? Optional.<String>empty() : inOtherGroup(name, kinds))
                .or(() -> Spelling.nearest(name, known)
                        .map(near -> "did you mean \"" + near + "\"?"
                                + (mayBeCustom(rule) ? " If it is a custom kind, pass its CRD with --context" : "")));
    }

    private static Optional<String> inOtherGroup(String plural, Kinds kinds) {
        return kinds.all().stream()
                .filter(kind -> Kinds.isBuiltIn(kind) && kinds.plural(kind).equals(plural))
                .map(GroupKind::group)
                .sorted()
                .findFirst()
                .map(group -> "its group is " + Node.of(group));
    }
}
