package dev.pregen.classic.match;

import dev.pregen.classic.variables.Braces;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Wildcard;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What Kyverno refuses in match and exclude, and what it accepts though it cannot be meant. */
public final class MatchChecks {
    private MatchChecks() {}

    /** Checks what concerns the two blocks of a generate rule as a whole. */
    public static void check(Mapping rule, CompileContext context) {
        Mapping match = rule.mapping("match");
        Mapping exclude = rule.mapping("exclude");
        for (Mapping resources : MatchBlock.descriptions(match)) {
            for (Node kind : resources.list("kinds")) {
                if (kind.text().equals("*")) {
                    context.refuse(kind.at(), "a generate rule cannot match the kind *", "list the kinds");
                }
            }
        }
        refuseVariables(match, "match", context);
        refuseVariables(exclude, "exclude", context);
        if (cancels(exclude, match)) {
            context.refuse(exclude.at(), "exclude cancels match, so the rule fits nothing", "narrow the exclude");
        }
        for (Node kind : match.list("resources", "kinds")) {
            if (kind.equals(rule.find("generate", "kind"))) {
                context.refuse(
                        kind.at(),
                        "a rule with a bare match.resources cannot generate the kind that it matches",
                        "move resources under match.any");
            }
        }
    }

    private static void refuseVariables(Node node, String block, CompileContext context) {
        if (Braces.holdsVariable(node.text())) {
            context.refuse(node.at(), block + " cannot have variables", "use a wildcard, or a precondition");
        }
        node.mapping().forEach((key, value) -> {
            refuseVariables(new Text(key, value.at()), block, context);
            refuseVariables(value, block, context);
        });
        node.list().forEach(item -> refuseVariables(item, block, context));
    }

    /**
     * Kyverno's test for an exclude that leaves nothing to match. Either both blocks have the same item under any, or
     * neither has any or all and each field of exclude covers that of match.
     */
    private static boolean cancels(Mapping exclude, Mapping match) {
        if (!match.list("any").isEmpty() || !exclude.list("any").isEmpty()) {
            return !Collections.disjoint(match.list("any"), exclude.list("any"));
        }
        Mapping excluded = exclude.mapping("resources");
        Mapping matched = match.mapping("resources");
        if (!match.list("all").isEmpty() || !exclude.list("all").isEmpty()) {
            return false;
        }
        return (MatchFilter.namesUsers(exclude) || !excluded.isEmpty())
                && exclude.without("resources").keys().stream().allMatch(field -> covers(exclude, match, field))
                && excluded.keys().stream().allMatch(field -> covers(excluded, matched, field))
                && Stream.of("selector", "namespaceSelector", "annotations")
                        .allMatch(field -> matched.find(field).equals(excluded.find(field)));
    }

    private static boolean covers(Mapping exclude, Mapping match, String field) {
        List<Node> excluded = exclude.list(field);
        List<Node> matched = match.list(field);
        if (field.equals("name")) {
            return exclude.text(field).isEmpty() || Wildcard.matches(exclude.text(field), match.text(field));
        } else if (field.equals("names") && !excluded.isEmpty()) {
            return matched.stream()
                    .anyMatch(name ->
                            excluded.stream().anyMatch(pattern -> Wildcard.matches(pattern.text(), name.text())));
        }
        return excluded.isEmpty() || (!matched.isEmpty() && excluded.containsAll(matched));
    }

    static void checkFilter(Node filter, String path, MatchFilter.Role role, CompileContext context) {
        Node resources = filter.find("resources");
        if (role == MatchFilter.Role.MATCH && resources.list("kinds").isEmpty()) {
            context.refuse(filter.at(), path + " has no resources.kinds", "name the kinds of the triggers");
        }
        if (!resources.text("name").isEmpty() && !resources.list("names").isEmpty()) {
            context.refuse(
                    resources.find("name").at(),
                    path + " has both name and names",
                    "move the name into the list of names");
        }
        if (resources.find("selector") instanceof Mapping selector
                && selector.mapping("matchLabels").isEmpty()
                && selector.list("matchExpressions").isEmpty()) {
            context.refuse(selector.at(), path + " has an empty selector", "remove it, or add matchLabels");
        }
        if (context.isNamespaced() && !resources.list("namespaces").isEmpty()) {
            context.refuse(
                    resources.find("namespaces").at(),
                    "a namespaced Policy cannot filter by namespaces",
                    "it sees only its own namespace: remove the field, or use a ClusterPolicy");
        }
        if (role != MatchFilter.Role.EXCEPTION) {
            for (Node kind : resources.list("kinds")) {
                checkKind(kind, context);
            }
            if (resources.find("namespaceSelector") instanceof Mapping selector
                    && resources.list("kinds").stream()
                            .anyMatch(kind ->
                                    KindPattern.parse(kind.text()).kind().equals("Namespace"))) {
                context.log()
                        .add(
                                PolicyCode.NEVER_MATCHES,
                                selector.at(),
                                path + " never fits a Namespace, because it has a namespaceSelector",
                                "use selector to test a Namespace's own labels");
            }
        }
        if (MatchFilter.namesUsers(filter)) {
            checkUsers(filter, path, context);
        }
    }

    private static void checkKind(Node written, CompileContext context) {
        KindPattern pattern = KindPattern.parse(written.text());
        List<GroupKind> known = KindChecks.named(pattern, context.kinds());
        if (known.isEmpty()) {
            KindChecks.warnOfSlip(written, context);
        } else if (context.isNamespaced()
                && known.stream().allMatch(type -> context.kinds().scope(type) == Kinds.Scope.CLUSTER)) {
            context.refuse(
                    written.at(),
                    "a namespaced Policy cannot match the cluster-scoped kind " + written.text(),
                    "use a ClusterPolicy");
        }
    }

    private static void checkUsers(Node filter, String path, CompileContext context) {
        DocumentLog log = context.log();
        if (context.background()) {
            context.refuse(
                    filter.at(),
                    path + " cannot have subjects or roles in a background policy",
                    CompileContext.BACKGROUND_HINT);
        }
        for (Node subject : filter.list("subjects")) {
            log.require(subject, "the subject", "kind");
            log.require(subject, "the subject", "name");
            if (subject.text("kind").equals("ServiceAccount")) {
                log.require(subject, "the ServiceAccount subject", "namespace");
            }
        }
        for (Node role : filter.list("roles")) {
            if (role.text().split(":", -1).length != 2) {
                context.refuse(role.at(), "the role " + role + " is malformed", "write it as namespace:name");
            }
        }
    }
}
