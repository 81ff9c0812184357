package dev.pregen.cel.match;

import dev.pregen.diagnostic.Sensitive;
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
import org.jspecify.annotations.Nullable;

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

    /** Nothing if the trigger matches, and otherwise the outcome that says why not. */
    public Optional<Outcome> check(Trigger trigger) {
        Resource resource = trigger.resource();
        ResourceRule excluding = firstMatch(exclusions, resource);
        if (excluding != null) {
            return Optional.of(new Outcome.Skipped(
                    Outcome.Stage.EXCLUDE, excluding.at(), () -> "excludeResourceRules has " + excluding));
        }
        if (firstMatch(rules, resource) == null) {
            return skip(
                    "resourceRules",
                    () -> "has " + rules.stream().map(ResourceRule::toString).collect(Collectors.joining("; "))
                            + ", but this is " + kinds.plural(resource.type()) + " of " + resource.apiVersion()
                            + " named " + resource.name());
        }
        if (!namespaceSelector.requirements().isEmpty() && !trigger.namespace().isEmpty()) {
            Mapping labels = namespaceLabels(trigger);
            if (!namespaceSelector.matches(labels)) {
                return skip(
                        "namespaceSelector",
                        () -> "wants " + namespaceSelector + ", but Namespace " + trigger.namespace()
                                + (resource.isNamespace()
                                                || trigger.namespaceObject().isPresent()
                                        ? ""
                                        : " is not among the inputs, and so")
                                + " has the labels " + Sensitive.mark(labels));
            }
        }
        return objectSelector.matches(resource.labels())
                ? Optional.empty()
                : skip(
                        "objectSelector",
                        () -> "wants " + objectSelector + ", but the labels are " + Sensitive.mark(resource.labels()));
    }

    private Optional<Outcome> skip(String clause, Supplier<String> reason) {
        return Optional.of(
                new Outcome.Skipped(Outcome.Stage.MATCH, written.find(clause).at(), () -> clause + " " + reason.get()));
    }

    private @Nullable ResourceRule firstMatch(List<ResourceRule> candidates, Resource resource) {
        for (ResourceRule rule : candidates) {
            if (rule.matches(resource, kinds)) {
                return rule;
            }
        }
        return null;
    }

    private static Mapping namespaceLabels(Trigger trigger) {
        return trigger.resource().isNamespace()
                ? trigger.resource().labels()
                : trigger.namespaceObject()
                        .map(Resource::labels)
                        .orElseGet(() -> Mapping.empty().with("kubernetes.io/metadata.name", trigger.namespace()));
    }
}
