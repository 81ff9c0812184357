package dev.pregen.cel;

import dev.pregen.krm.Diagnostic;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Spelling;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the slips in resource rules. Kyverno accepts them, and the rule then matches nothing. */
final class Plurals {
    private Plurals() {}

    /** A rule that no cluster can match is an error. One that may, through a CRD or its other names, gets a warning. */
    static List<Diagnostic> slips(Mapping constraints, Kinds kinds) {
        List<Diagnostic> slips = new ArrayList<>();
        for (String field : List.of("resourceRules", "excludeResourceRules")) {
            constraints.list(field).forEach(entry -> slips.addAll(slips(ResourceRule.of(entry), kinds)));
        }
        return slips;
    }

    private static List<Diagnostic> slips(ResourceRule rule, Kinds kinds) {
        // A CRD's group has a dot.
        boolean builtIn = rule.groups().stream().noneMatch(group -> group.contains(".") || group.equals("*"));
        List<String> served = kinds.all().stream()
                .filter(kind ->
                        rule.groups().contains(kind.group()) || rule.groups().contains("*"))
                .map(kinds::plural)
                .toList();
        boolean hopeless =
                builtIn && rule.resources().stream().noneMatch(name -> name.equals("*") || served.contains(name));
        List<Diagnostic> slips = new ArrayList<>();
        for (String name : rule.resources()) {
            if (!name.equals("*") && !served.contains(name)) {
                String message = "there is no resource " + Node.of(name) + " in the apiGroups of this rule";
                (builtIn ? inOtherGroup(name, kinds) : Optional.<String>empty())
                        .or(() -> Spelling.nearest(name, served).map(near -> "did you mean \"" + near + "\"?"))
                        .ifPresent(hint -> slips.add(
                                hopeless
                                        ? Diagnostic.error(rule.at(), message, hint)
                                        : Diagnostic.warning(rule.at(), message, hint)));
            }
        }
        return slips;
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
