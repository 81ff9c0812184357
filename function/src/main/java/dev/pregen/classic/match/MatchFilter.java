package dev.pregen.classic.match;

import dev.pregen.classic.match.MatchClause.Aspect;
import dev.pregen.classic.variables.CompileContext;
import dev.pregen.classic.variables.Variables;
import dev.pregen.cluster.GapSearch;
import dev.pregen.cluster.LabelMatch;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.KindPattern;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.krm.Wildcard;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;

/** One item of a match or exclude block. A trigger must fit all its clauses; a filter without any fits nothing. */
public record MatchFilter(List<MatchClause> clauses, List<KindPattern> kinds, boolean onCreation) {
    static final Shape.Fields SHAPE = Shape.fields()
            .with(Shape.TEXTS, "roles", "clusterRoles")
            .with(
                    Shape.listOf(Shape.fields()
                            .with(Shape.oneOf("User", "Group", "ServiceAccount"), "kind")
                            .with(Shape.TEXT, "apiGroup", "name", "namespace")),
                    "subjects")
            .with(
                    Shape.fields()
                            .with(Shape.TEXTS, "kinds", "names", "namespaces")
                            .with(Shape.TEXT, "name")
                            .with(Shape.TEXT_MAP, "annotations")
                            .with(Selector.SHAPE, "selector", "namespaceSelector")
                            .with(Shape.listOf(Shape.oneOf("CREATE", "UPDATE", "DELETE", "CONNECT")), "operations"),
                    "resources");

    /** Where a filter stands. An exception reads two fields differently. */
    public enum Role {
        MATCH,
        EXCLUDE,
        EXCEPTION
    }

    static MatchFilter compile(Node filter, String path, Role role, CompileContext context) {
        MatchChecks.checkFilter(filter, path, role, context);
        Node resources = filter.find("resources");
        List<KindPattern> kinds =
                resources.texts("kinds").stream().map(KindPattern::parse).toList();
        List<String> operations = resources.texts("operations");
        boolean onCreation = operations.isEmpty() || operations.contains("CREATE") || role == Role.EXCEPTION;

        Clauses clauses = new Clauses(new ArrayList<>(), resources, path + ".resources.");
        clauses.add(
                "kinds",
                Aspect.KIND,
                (trigger, unfilled) -> fitsKind(
                        kinds,
                        trigger.resource().apiVersion(),
                        trigger.resource().type()));
        if (clauses.has("operations")) {
            clauses.add("operations", Aspect.OPERATION, (trigger, unfilled) -> onCreation);
        }
        addNames(clauses, resources);
        addSelectors(clauses, resources, role, context.log());
        if (namesUsers(filter)) {
            addUsers(new Clauses(clauses.all(), filter, path + "."), filter);
        }
        return new MatchFilter(List.copyOf(clauses.all()), kinds, onCreation);
    }

    /** Collects a clause for each field of a map that is set. */
    private record Clauses(List<MatchClause> all, Node fields, String path) {
        boolean has(String field) {
            Node value = fields.find(field);
            return value instanceof Mapping
                    || !value.list().isEmpty()
                    || !value.text().isEmpty();
        }

        void add(String field, Aspect aspect, BiPredicate<Trigger, Unfilled> test) {
            if (has(field)) {
                all.add(new MatchClause(path + field, fields.find(field), aspect, test));
            }
        }
    }

    private static void addNames(Clauses clauses, Node resources) {
        if (clauses.has("name") || clauses.has("names")) {
            List<String> names = clauses.has("name") ? List.of(resources.text("name")) : resources.texts("names");
            clauses.add(
                    clauses.has("name") ? "name" : "names",
                    Aspect.NAME,
                    (trigger, unfilled) -> fitsAny(names, MatchClause.nameOf(trigger), unfilled));
        }
        if (clauses.has("namespaces")) {
            List<String> namespaces = resources.texts("namespaces");
            // Kyverno tests a Namespace's own name against `namespaces`.
            clauses.add(
                    "namespaces",
                    Aspect.NAMESPACE,
                    (trigger, unfilled) -> fitsAny(namespaces, trigger.namespace(), unfilled));
        }
    }

    private static void addSelectors(Clauses clauses, Node resources, Role role, DocumentLog log) {
        Mapping annotations = resources.mapping("annotations");
        if (!annotations.isEmpty()) {
            clauses.add(
                    "annotations",
                    Aspect.ANNOTATIONS,
                    (trigger, unfilled) -> fitsPairs(annotations, MatchClause.annotationsOf(trigger), unfilled));
        }
        if (clauses.has("selector")) {
            BiPredicate<Mapping, Unfilled> selector = selector(resources.mapping("selector"), log);
            clauses.add(
                    "selector",
                    Aspect.LABELS,
                    (trigger, unfilled) -> selector.test(trigger.resource().labels(), unfilled));
        }
        if (clauses.has("namespaceSelector")) {
            BiPredicate<Mapping, Unfilled> selector = selector(resources.mapping("namespaceSelector"), log);
            clauses.add(
                    "namespaceSelector",
                    Aspect.NAMESPACE_LABELS,
                    (trigger, unfilled) -> trigger.resource().isNamespace()
                            ? role == Role.EXCEPTION
                            : selector.test(trigger.namespaceLabels(), unfilled));
        }
    }

    private static void addUsers(Clauses clauses, Node filter) {
        List<Node> subjects = filter.list("subjects");
        List<String> roles = filter.texts("roles");
        List<String> clusterRoles = filter.texts("clusterRoles");
        clauses.add(
                "subjects",
                Aspect.SUBJECT,
                (trigger, unfilled) -> subjects.stream()
                        .anyMatch(subject ->
                                isSubject(subject, trigger.requester().orElseThrow())));
        clauses.add(
                "roles",
                Aspect.ROLES,
                (trigger, unfilled) -> !Collections.disjoint(
                        roles, trigger.requester().orElseThrow().roles()));
        clauses.add(
                "clusterRoles",
                Aspect.CLUSTER_ROLES,
                (trigger, unfilled) -> !Collections.disjoint(
                        clusterRoles, trigger.requester().orElseThrow().clusterRoles()));
    }

    private static boolean isSubject(Node subject, Requester requester) {
        String name = subject.text("name");
        return switch (subject.text("kind")) {
            case "Group" -> requester.groups().stream().anyMatch(group -> Wildcard.matches(name, group));
            case "ServiceAccount" ->
                Wildcard.matches(
                        Variables.SERVICE_ACCOUNT + subject.text("namespace") + ":" + name, requester.username());
            default -> Wildcard.matches(name, requester.username());
        };
    }

    /** A label selector whose matchLabels may hold wildcards. */
    private static BiPredicate<Mapping, Unfilled> selector(Mapping written, DocumentLog log) {
        Mapping labels = written.mapping("matchLabels");
        Mapping exact = labels.without(key -> Wildcard.isPattern(key) || Wildcard.isPattern(labels.text(key)));
        Mapping patterns = labels.without(exact::has);
        Selector selector = log.attempt(() -> Selector.of(written.with("matchLabels", exact)))
                .orElse(Selector.EVERYTHING);
        List<BiPredicate<Mapping, Unfilled>> parts = List.of(
                (actual, unfilled) -> fitsPairs(patterns, actual, unfilled),
                (actual, unfilled) -> LabelMatch.fits(selector, actual, unfilled));
        return (actual, unfilled) -> GapSearch.all(parts, part -> part.test(actual, unfilled));
    }

    private static boolean fitsPairs(Mapping patterns, Mapping actual, Unfilled unfilled) {
        return GapSearch.all(patterns.keys(), key -> fitsPair(key, patterns.text(key), actual, unfilled));
    }

    private static boolean fitsPair(String key, String value, Mapping actual, Unfilled unfilled) {
        for (int i = 0; i < actual.size(); i++) {
            if (Wildcard.matches(key, actual.key(i))) {
                unfilled.requireMatch(value, actual.value(i).text());
                if (Wildcard.matches(value, actual.value(i).text())) {
                    return true;
                }
            }
        }
        if (Wildcard.isPattern(key) || !actual.has(key)) {
            actual.requireAllKeys();
        }
        return false;
    }

    private static boolean fitsAny(List<String> patterns, String text, Unfilled unfilled) {
        return GapSearch.any(patterns, pattern -> {
            unfilled.requireMatch(pattern, text);
            return Wildcard.matches(pattern, text);
        });
    }

    private static boolean fitsKind(List<KindPattern> kinds, String apiVersion, GroupKind type) {
        for (KindPattern kind : kinds) {
            if (kind.matches(apiVersion, type)) {
                return true;
            }
        }
        return false;
    }

    static boolean namesUsers(Node filter) {
        return !filter.list("subjects").isEmpty()
                || !filter.list("roles").isEmpty()
                || !filter.list("clusterRoles").isEmpty();
    }

    MatchResult resultFor(Trigger trigger, Unfilled unfilled) {
        MatchResult result = MatchResult.of(!clauses.isEmpty());
        for (int i = 0; i < clauses.size() && result != MatchResult.NO; i++) {
            result = result.and(clauses.get(i).resultFor(trigger, unfilled));
        }
        return result;
    }

    boolean watchesOther(GroupKind type) {
        return kinds.isEmpty() || kinds.stream().anyMatch(kind -> !kind.kind().equals(type.kind()));
    }

    boolean watches(String apiVersion, GroupKind type) {
        return kinds.isEmpty() || fitsKind(kinds, apiVersion, type);
    }

    boolean canFitCreation() {
        return onCreation && kinds.stream().anyMatch(KindPattern::matchesObjects);
    }

    boolean asksForSubresource() {
        return !kinds.stream().allMatch(KindPattern::matchesObjects);
    }

    boolean asksFor(String operation) {
        return clauses.stream()
                .anyMatch(clause -> clause.aspect() == Aspect.OPERATION
                        && clause.written().texts().contains(operation));
    }

    boolean fitsEveryCreation() {
        return onCreation && clauses.size() == 1 && clauses.get(0).aspect() == Aspect.OPERATION;
    }
}
