package dev.pregen.classic.match;

import dev.pregen.classic.variables.CompileContext;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A match or exclude block. The bare form is a block of one filter.
 *
 * @param every whether all filters must fit, or one is enough
 */
public record MatchBlock(List<MatchFilter> filters, boolean every, Position at) {
    public static final Shape SHAPE = Shape.fields().with(Shape.listOf(MatchFilter.SHAPE), "any", "all");

    /** kyverno.io/v1 also takes the fields of one filter, without any or all. */
    public static final Shape V1_SHAPE = MatchFilter.SHAPE.with(Shape.listOf(MatchFilter.SHAPE), "any", "all");

    /** The block of a rule or of an exception's spec. */
    public static MatchBlock compile(Node parent, MatchFilter.Role role, CompileContext context) {
        String field = role == MatchFilter.Role.EXCLUDE ? "exclude" : "match";
        Mapping block = parent.mapping(field);
        boolean any = !block.list("any").isEmpty();
        boolean all = !block.list("all").isEmpty();
        String form = any ? "any" : "all";
        if (any && all) {
            context.refuse(block.at(), field + " has both any and all", "merge them into one list");
        } else if ((any || all) && !block.mapping("resources").isEmpty()) {
            context.refuse(
                    block.find("resources").at(),
                    field + " has resources beside " + form,
                    "move resources into an item of that list");
        } else if ((any || all) && MatchFilter.namesUsers(block)) {
            context.log()
                    .add(
                            PolicyCode.IGNORED_FILTER,
                            block.at(),
                            field + " ignores subjects and roles beside " + form,
                            "remove them, which changes nothing; they count only inside an item of that list");
        }
        List<MatchFilter> filters = new ArrayList<>();
        if (any || all) {

            for (Node filter : block.list(form)) {
                filters.add(
                        MatchFilter.compile(filter, field + "." + form + "[" + filters.size() + "]", role, context));
            }
        } else if (!block.isEmpty()) {
            filters.add(MatchFilter.compile(block, field, role, context));
        } else if (role != MatchFilter.Role.EXCLUDE) {
            context.refuse(parent.at(), "match is missing or empty", "add match.any, with resources.kinds");
        }
        return new MatchBlock(List.copyOf(filters), all, block.at());
    }

    MatchResult resultFor(Trigger trigger, Unfilled unfilled) {
        MatchResult result = MatchResult.of(every);
        for (MatchFilter filter : filters) {
            result = every
                    ? result.and(filter.resultFor(trigger, unfilled))
                    : result.or(filter.resultFor(trigger, unfilled));
        }
        return result;
    }

    /** The {@code resources} of each filter in a block as it is written. */
    public static List<Mapping> descriptions(Node block) {
        List<Mapping> descriptions = new ArrayList<>(List.of(block.mapping("resources")));
        for (String form : List.of("any", "all")) {
            for (Node filter : block.list(form)) {
                descriptions.add(filter.mapping("resources"));
            }
        }
        return descriptions;
    }

    public boolean watches(String apiVersion, GroupKind type) {
        return holds(filter -> filter.watches(apiVersion, type));
    }

    public boolean watchesOther(GroupKind type) {
        return holds(filter -> filter.watchesOther(type));
    }

    public boolean canFitCreation() {
        return holds(MatchFilter::canFitCreation);
    }

    public boolean fitsEveryCreation() {
        return holds(MatchFilter::fitsEveryCreation);
    }

    /** Whether some filter lists an operation. */
    public boolean asksFor(String operation) {
        return filters.stream().anyMatch(filter -> filter.asksFor(operation));
    }

    /** Whether it also matches a subresource, which no manifest can stand for. */
    public boolean asksForSubresource() {
        return filters.stream().anyMatch(MatchFilter::asksForSubresource);
    }

    private boolean holds(Predicate<MatchFilter> test) {
        for (MatchFilter filter : filters) {
            if (test.test(filter) != every) {
                return !every;
            }
        }
        return every;
    }

    /** The outcome for a trigger that this block turned away. Its reason names the clauses that gave the result. */
    Outcome.Skipped skipped(Outcome.Stage stage, MatchResult result, Trigger trigger, Unfilled unfilled) {
        List<MatchClause> clauses = deciding(result, trigger, unfilled);
        return new Outcome.Skipped(
                stage,
                clauses.isEmpty() ? at : clauses.get(0).written().at(),
                () -> explain(result, trigger, unfilled));
    }

    String explain(MatchResult result, Trigger trigger, Unfilled unfilled) {
        return deciding(result, trigger, unfilled).stream()
                .map(clause -> clause.explain(trigger))
                .collect(Collectors.joining("; "));
    }

    /** The error for a trigger whose result is unknown offline. */
    Problem undecided(Trigger trigger, Unfilled unfilled) {
        return deciding(MatchResult.UNKNOWN, trigger, unfilled)
                .get(0)
                .undecided(trigger, unfilled)
                .orElseThrow();
    }

    private List<MatchClause> deciding(MatchResult result, Trigger trigger, Unfilled unfilled) {
        List<MatchClause> clauses = new ArrayList<>(2);
        Resource resource = trigger.resource();
        for (MatchFilter filter : filters) {
            // In a list of alternatives, those for other kinds explain nothing.
            if (filter.resultFor(trigger, unfilled) == result
                    && (every || filter.watches(resource.apiVersion(), resource.type()))) {
                for (MatchClause clause : filter.clauses()) {
                    if (clause.resultFor(trigger, unfilled) == result) {
                        clauses.add(clause);
                    }
                }
            }
        }
        return clauses;
    }
}
