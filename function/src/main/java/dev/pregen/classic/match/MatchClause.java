package dev.pregen.classic.match;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.function.Predicate;

/**
 * One field of a filter.
 *
 * @param path the field's name in messages
 */
record MatchClause(String path, Node written, Aspect aspect, Predicate<Trigger> test) {
    /** What a clause looks at. */
    enum Aspect {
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

    static Mapping namespaceLabelsOf(Trigger trigger) {
        return trigger.namespaceObject().map(Resource::labels).orElse(Mapping.empty());
    }

    MatchResult resultFor(Trigger trigger) {
        boolean unknown = aspect == Aspect.NAMESPACE_LABELS
                ? !trigger.resource().namespace().isEmpty()
                        && trigger.namespaceObject().isEmpty()
                : isAboutRequester() && trigger.requester().isEmpty();
        return unknown ? MatchResult.UNKNOWN : MatchResult.of(test.test(trigger));
    }

    private boolean isAboutRequester() {
        return aspect == Aspect.SUBJECT || aspect == Aspect.ROLES || aspect == Aspect.CLUSTER_ROLES;
    }

    Problem undecided(Trigger trigger) {
        return isAboutRequester()
                ? new Problem(PolicyCode.NEEDS_REQUESTER, written.at(), path + " needs a requester", Requester.HINT)
                : new Problem(
                        PolicyCode.NOT_FOUND,
                        written.at(),
                        path + " needs the labels of Namespace " + trigger.namespace()
                                + ", which is not among the inputs",
                        "add that Namespace to the resources, or with --context");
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
                        : "the Namespace's labels are " + Sensitive.mark(namespaceLabelsOf(trigger));
            case OPERATION -> "the operation is CREATE";
            case SUBJECT -> "the requester is " + trigger.request().find("userInfo");
            case ROLES -> "the requester's roles are " + trigger.request().find("roles");
            case CLUSTER_ROLES ->
                "the requester's cluster roles are " + trigger.request().find("clusterRoles");
        };
    }
}
