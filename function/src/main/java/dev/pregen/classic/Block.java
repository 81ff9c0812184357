package dev.pregen.classic;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Problem;
import dev.pregen.krm.Resource;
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
record Block(List<Filter> filters, boolean every, Position at) {
    /** The block of a rule or of an exception's spec. */
    static Block compile(Node parent, Filter.Role role, Site site) {
        String field = role == Filter.Role.EXCLUDE ? "exclude" : "match";
        Mapping block = parent.mapping(field);
        boolean any = !block.list("any").isEmpty();
        boolean all = !block.list("all").isEmpty();
        if (any && all) {
            site.findings().error(block.at(), field + " has both any and all", "keep one of them");
        } else if ((any || all) && !block.mapping("resources").isEmpty()) {
            site.findings()
                    .error(
                            block.find("resources").at(),
                            field + " has resources beside " + (any ? "any" : "all"),
                            "move resources into an item of that list");
        } else if ((any || all) && Filter.namesUsers(block)) {
            site.findings()
                    .warning(
                            block.at(),
                            field + " ignores subjects and roles beside " + (any ? "any" : "all"),
                            "move them into an item of that list");
        }
        List<Filter> filters = new ArrayList<>();
        if (any || all) {
            String form = any ? "any" : "all";
            for (Node filter : block.list(form)) {
                filters.add(Filter.compile(filter, field + "." + form + "[" + filters.size() + "]", role, site));
            }
        } else if (!block.isEmpty()) {
            filters.add(Filter.compile(block, field, role, site));
        } else if (role != Filter.Role.EXCLUDE) {
            site.findings().error(parent.at(), "match is missing or empty", "add match.any, with resources.kinds");
        }
        return new Block(List.copyOf(filters), all, block.at());
    }

    Fit fit(Trigger trigger) {
        Fit fit = Fit.of(every);
        for (Filter filter : filters) {
            fit = every ? fit.and(filter.fit(trigger)) : fit.or(filter.fit(trigger));
        }
        return fit;
    }

    boolean watches(String apiVersion, GroupKind type) {
        return holds(filter -> filter.watches(apiVersion, type));
    }

    boolean canFitCreation() {
        return holds(Filter::canFitCreation);
    }

    boolean fitsEveryCreation() {
        return holds(Filter::fitsEveryCreation);
    }

    /** Whether it names a request for which no manifest can stand. */
    boolean asksBeyondObjects() {
        return filters.stream().anyMatch(Filter::asksBeyondObjects);
    }

    private boolean holds(Predicate<Filter> test) {
        for (Filter filter : filters) {
            if (test.test(filter) != every) {
                return !every;
            }
        }
        return every;
    }

    /** The skip of a trigger whose fit is known to be the given one, with the clauses that made it so. */
    Outcome.Skipped skipped(Outcome.Stage stage, Fit fit, Trigger trigger) {
        List<Clause> clauses = deciding(fit, trigger);
        return new Outcome.Skipped(
                stage, clauses.isEmpty() ? at : clauses.get(0).written().at(), () -> explain(fit, trigger));
    }

    String explain(Fit fit, Trigger trigger) {
        return deciding(fit, trigger).stream()
                .map(clause -> clause.explain(trigger))
                .collect(Collectors.joining("; "));
    }

    /** Why the fit of a trigger is unknown. */
    Problem undecided(Trigger trigger) {
        return deciding(Fit.UNKNOWN, trigger).get(0).undecided(trigger);
    }

    private List<Clause> deciding(Fit fit, Trigger trigger) {
        List<Clause> clauses = new ArrayList<>(2);
        Resource resource = trigger.resource();
        for (Filter filter : filters) {
            // In a list of alternatives, those for other kinds explain nothing.
            if (filter.fit(trigger) == fit && (every || filter.watches(resource.apiVersion(), resource.type()))) {
                for (Clause clause : filter.clauses()) {
                    if (clause.fit(trigger) == fit) {
                        clauses.add(clause);
                    }
                }
            }
        }
        return clauses;
    }
}
