package dev.pregen.convert;

import dev.pregen.classic.match.MatchBlock;
import dev.pregen.classic.match.MatchClause;
import dev.pregen.classic.match.MatchFilter;
import dev.pregen.classic.variables.Variables;
import dev.pregen.krm.GroupKind;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.List;

/** Match and exclude blocks as constraints and conditions. */
final class MatchTranslator {
    private static final List<String> USUAL_OPERATIONS = List.of("CREATE", "UPDATE");

    private final MatchBlock match;
    private final TriggerKinds trigger;
    private final ResourceCalls resources;
    private final List<String> operations;

    MatchTranslator(MatchBlock match, TriggerKinds trigger, ResourceCalls resources) {
        if (match.asksFor("DELETE") || match.asksFor("CONNECT")) {
            throw new Inexpressible("the operations DELETE and CONNECT", match.at());
        }
        this.match = match;
        this.trigger = trigger;
        this.resources = resources;
        this.operations = USUAL_OPERATIONS.stream()
                .filter(operation -> match.filters().stream().anyMatch(filter -> allows(filter, operation)))
                .toList();
    }

    private static boolean allows(MatchFilter filter, String operation) {
        return filter.clauses().stream()
                .allMatch(clause -> clause.aspect() != MatchClause.Aspect.OPERATION
                        || clause.written().texts().contains(operation));
    }

    Mapping constraints() {
        Mapping constraints = Mapping.of("resourceRules", trigger.resourceRules(operations));
        for (MatchClause clause : match.filters().get(0).clauses()) {
            if (isConstraint(clause)) {
                constraints = constraints.with(
                        clause.aspect() == MatchClause.Aspect.LABELS ? "objectSelector" : "namespaceSelector",
                        clause.written());
            }
        }
        return constraints;
    }

    /** The two dialects read a namespaceSelector alike only for namespaced triggers. */
    private boolean isConstraint(MatchClause clause) {
        boolean selector = clause.aspect() == MatchClause.Aspect.LABELS
                || (clause.aspect() == MatchClause.Aspect.NAMESPACE_LABELS && trigger.areNamespaced());
        return selector && match.filters().size() == 1 && !LabelTests.hasWildcards(clause.written());
    }

    /** What the constraints leave to be tested of the match block. */
    Cel rest() {
        return test(match, MatchFilter.Role.MATCH);
    }

    Cel test(MatchBlock block, MatchFilter.Role role) {
        List<Cel> filters = block.filters().stream()
                .map(filter -> filter.clauses().isEmpty()
                        ? Cel.FALSE
                        : CelLogic.all(filter.clauses().stream()
                                .filter(clause -> role != MatchFilter.Role.MATCH || !isConstraint(clause))
                                .map(clause ->
                                        Inexpressible.at(clause.written().at(), () -> test(clause, filter, role)))
                                .toList()))
                .toList();
        return block.every() ? CelLogic.all(filters) : CelLogic.any(filters);
    }

    private Cel test(MatchClause clause, MatchFilter filter, MatchFilter.Role role) {
        Node written = clause.written();
        return switch (clause.aspect()) {
            case KIND -> trigger.fits(filter.kinds());
            case NAME ->
                WildcardTests.matchesAny(
                        written instanceof Text ? List.of(written.text()) : written.texts(), trigger.name());
            case NAMESPACE -> WildcardTests.matchesAny(written.texts(), trigger.namespace());
            case ANNOTATIONS ->
                LabelTests.hasPairs(written.mapping(), CelPaths.field(trigger.object(), "metadata", "annotations"));
            case LABELS ->
                LabelTests.selects(written.mapping(), CelPaths.field(trigger.object(), "metadata", "labels"));
            case NAMESPACE_LABELS -> namespaceLabels(written.mapping(), role);
            case OPERATION ->
                role == MatchFilter.Role.EXCEPTION || written.texts().containsAll(operations)
                        ? Cel.TRUE
                        : WildcardTests.isOneOf(
                                operations.stream()
                                        .filter(written.texts()::contains)
                                        .toList(),
                                trigger.requestField("operation"));
            case SUBJECT ->
                CelLogic.any(written.list().stream().map(this::subject).toList());
            case ROLES, CLUSTER_ROLES ->
                throw new Inexpressible(clause.path() + ", since CEL is not told the requester's roles");
        };
    }

    private Cel namespaceLabels(Mapping selector, MatchFilter.Role role) {
        if (trigger.areNamespaces()) {
            return role == MatchFilter.Role.EXCEPTION ? Cel.TRUE : Cel.FALSE;
        } else if (!resources.home().isEmpty()) {
            throw new Inexpressible("a namespaceSelector in a Policy that is not its only filter's");
        } else if (!trigger.areNamespaced()) {
            throw new Inexpressible("a namespaceSelector for triggers that need not be in a namespace");
        }
        // Kyverno hands plain match conditions to the API server, which gives a webhook no namespaceObject.
        Cel namespace = resources
                .lookUp("v1", GroupKind.NAMESPACE, Cel.string(""), trigger.namespace())
                .withNeeds(List.of());
        return LabelTests.selects(selector, CelPaths.field(namespace, "metadata", "labels"));
    }

    private Cel subject(Node subject) {
        String name = subject.text("name");
        Cel user = trigger.requestField("userInfo");
        return switch (subject.text("kind")) {
            case "Group" ->
                CelPaths.field(user, "groups")
                        .each(
                                CelType.BOOL,
                                "exists",
                                "group",
                                WildcardTests.matches(name, Cel.atom("group", CelType.TEXT)));
            case "ServiceAccount" ->
                WildcardTests.matches(
                        Variables.SERVICE_ACCOUNT + subject.text("namespace") + ":" + name,
                        CelPaths.field(user, "username"));
            default -> WildcardTests.matches(name, CelPaths.field(user, "username"));
        };
    }
}
