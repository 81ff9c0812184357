package dev.pregen.classic.match;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * One field of a filter.
 *
 * @param path the field's name in messages
 * @param test throws a {@link Problem} if its answer depends on a gap
 */
public record MatchClause(String path, Node written, Aspect aspect, BiPredicate<Trigger, Unfilled> test) {
    /** What a clause looks at. */
    public enum Aspect {
        KIND,
        NAME,
        NAMESPACE,
        ANNOTATIONS,
        LABELS,
        NAMESPACE_LABELS,
        OPERATION,
        SUBJECT,
        ROLES,
        CLUSTER_ROLES
    }

    /** A trigger's name, or what stands for it before the API server has made one up. */
    static String nameOf(Trigger trigger) {
        Resource resource = trigger.resource();
        return resource.name().isEmpty() ? resource.body().text("metadata", "generateName") : resource.name();
    }

    static Mapping annotationsOf(Trigger trigger) {
        return trigger.resource().seen().mapping("metadata", "annotations");
    }

    MatchResult resultFor(Trigger trigger, Unfilled unfilled) {
        try {
            return MatchResult.of(fits(trigger, unfilled));
        } catch (Problem gap) {
            return MatchResult.UNKNOWN;
        }
    }

    /** Why the result is unknown, if it is. */
    Optional<Problem> undecided(Trigger trigger, Unfilled unfilled) {
        try {
            fits(trigger, unfilled);
            return Optional.empty();
        } catch (Problem gap) {
            return Optional.of(gap.orAt(written.at()));
        }
    }

    private boolean fits(Trigger trigger, Unfilled unfilled) {
        boolean aboutRequester = aspect == Aspect.SUBJECT || aspect == Aspect.ROLES || aspect == Aspect.CLUSTER_ROLES;
        if (aboutRequester && trigger.requester().isEmpty()) {
            throw Requester.gap(path).refusal();
        }
        return test.test(trigger, unfilled);
    }

    String explain(Trigger trigger) {
        return path + " is " + written + ", and " + actual(trigger);
    }

    private String actual(Trigger trigger) {
        Resource resource = trigger.resource();
        return switch (aspect) {
            case KIND -> "the kind is " + resource.apiVersion() + "/" + resource.kind();
            case NAME -> "the name is " + Node.of(nameOf(trigger));
            case NAMESPACE -> "the namespace is " + Node.of(trigger.namespace());
            case ANNOTATIONS -> "the annotations are " + Sensitive.mark(annotationsOf(trigger));
            case LABELS -> "the labels are " + Sensitive.mark(resource.labels());
            case NAMESPACE_LABELS ->
                resource.isNamespace()
                        ? "Kyverno does not apply a namespaceSelector to a Namespace"
                        : "the Namespace's labels are " + Sensitive.mark(trigger.namespaceLabels());
            case OPERATION -> "the operation is CREATE";
            case SUBJECT -> "the requester is " + trigger.request().find("userInfo");
            case ROLES -> "the requester's roles are " + trigger.request().find("roles");
            case CLUSTER_ROLES ->
                "the requester's cluster roles are " + trigger.request().find("clusterRoles");
        };
    }
}
