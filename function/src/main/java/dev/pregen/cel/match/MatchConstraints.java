package dev.pregen.cel.match;

import dev.pregen.cluster.GapSearch;
import dev.pregen.cluster.LabelMatch;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Selector;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The resources that trigger a policy: {@code spec.matchConstraints}. */
public final class MatchConstraints {
    public static final Shape SHAPE = Shape.fields()
            .with(ResourceRule.LIST_SHAPE, "resourceRules", "excludeResourceRules")
            .with(Selector.SHAPE, "namespaceSelector", "objectSelector")
            .with(Shape.oneOf("Exact", "Equivalent"), "matchPolicy");

    private final Mapping written;
    private final List<ResourceRule> rules;
    private final List<ResourceRule> exclusions;
    private final Selector namespaceSelector;
    private final Selector objectSelector;
    private final Kinds kinds;

    /** The parts, in the order in which they are tried. */
    private enum Clause {
        EXCLUSIONS("excludeResourceRules"),
        RULES("resourceRules"),
        NAMESPACE_SELECTOR("namespaceSelector"),
        OBJECT_SELECTOR("objectSelector");

        final String field;

        Clause(String field) {
            this.field = field;
        }
    }

    public MatchConstraints(Mapping written, Kinds kinds) {
        this.written = written;
        this.rules =
                written.list("resourceRules").stream().map(ResourceRule::of).toList();
        this.exclusions = written.list("excludeResourceRules").stream()
                .map(ResourceRule::of)
                .toList();
        this.namespaceSelector = Selector.of(written.find("namespaceSelector"));
        this.objectSelector = Selector.of(written.find("objectSelector"));
        this.kinds = kinds;
    }

    /** Why no creation of a resource can match. */
    public Optional<String> whyNotOffline() {
        List<ResourceRule> onCreate =
                rules.stream().filter(ResourceRule::onCreate).toList();
        if (onCreate.isEmpty()) {
            return Optional.of("no resource rule lists the operation CREATE");
        }
        return onCreate.stream().allMatch(rule -> rule.resources().isEmpty())
                ? Optional.of("its resource rules name only subresources")
                : Optional.empty();
    }

    public boolean watches(String apiVersion, GroupKind type) {
        for (ResourceRule rule : rules) {
            if (rule.covers(apiVersion, type, kinds)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Nothing if the trigger matches, and otherwise the outcome that says why not.
     *
     * @throws Problem if a clause falls on a gap, and no other turns the trigger away
     */
    public Optional<Outcome> check(Trigger trigger, Unfilled unfilled) {
        return GapSearch.first(List.of(Clause.values()), clause -> {
            try {
                return check(clause, trigger, unfilled);
            } catch (Problem gap) {
                throw gap.orAt(written.find(clause.field).at());
            }
        });
    }

    private Optional<Outcome> check(Clause clause, Trigger trigger, Unfilled unfilled) {
        Resource resource = trigger.resource();
        return switch (clause) {
            case EXCLUSIONS ->
                firstMatch(exclusions, resource, unfilled)
                        .map(excluding -> new Outcome.Skipped(
                                Outcome.Stage.EXCLUDE, excluding.at(), () -> "excludeResourceRules has " + excluding));
            case RULES ->
                firstMatch(rules, resource, unfilled).isPresent()
                        ? Optional.empty()
                        : skip(
                                clause,
                                () -> "has "
                                        + rules.stream()
                                                .map(ResourceRule::toString)
                                                .collect(Collectors.joining("; ")) + ", but this is "
                                        + kinds.plural(resource.type()) + " of " + resource.apiVersion() + " named "
                                        + resource.name());
            case NAMESPACE_SELECTOR ->
                namespaceSelector.requirements().isEmpty()
                                || trigger.namespace().isEmpty()
                                || LabelMatch.fits(namespaceSelector, trigger.namespaceLabels(), unfilled)
                        ? Optional.empty()
                        : skip(
                                clause,
                                () -> "wants " + namespaceSelector + ", but Namespace " + trigger.namespace()
                                        + " has the labels " + Sensitive.mark(trigger.namespaceLabels()));
            case OBJECT_SELECTOR ->
                LabelMatch.fits(objectSelector, resource.labels(), unfilled)
                        ? Optional.empty()
                        : skip(
                                clause,
                                () -> "wants " + objectSelector + ", but the labels are "
                                        + Sensitive.mark(resource.labels()));
        };
    }

    private Optional<Outcome> skip(Clause clause, Supplier<String> reason) {
        return Optional.of(new Outcome.Skipped(
                Outcome.Stage.MATCH, written.find(clause.field).at(), () -> clause.field + " " + reason.get()));
    }

    private Optional<ResourceRule> firstMatch(List<ResourceRule> candidates, Resource resource, Unfilled unfilled) {
        return candidates.stream()
                .filter(rule -> rule.matches(resource, kinds, unfilled))
                .findFirst();
    }

    public boolean watchesOnly(GroupKind type) {
        return rules.stream().flatMap(rule -> rule.resources().stream()).allMatch(kinds.plural(type)::equals);
    }
}
