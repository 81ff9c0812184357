package dev.pregen.cel.match;

import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.List;

/**
 * One entry of resourceRules or excludeResourceRules.
 *
 * @param resources plural names or "*", without the entries that name only subresources
 */
record ResourceRule(
        List<String> groups,
        List<String> versions,
        List<String> resources,
        List<String> names,
        String scope,
        boolean onCreate,
        Position at) {

    static final Shape LIST_SHAPE = Shape.listOf(Shape.fields()
            .with(Shape.TEXTS, "apiGroups", "apiVersions", "resources", "resourceNames")
            .with(Shape.listOf(Shape.oneOf("CREATE", "UPDATE", "DELETE", "CONNECT", "*")), "operations")
            .with(Shape.oneOf("Cluster", "Namespaced", "*"), "scope"));

    /** Reads an entry. One that lacks a field would silently match nothing, and the API server refuses such a webhook. */
    static ResourceRule of(Node entry) {
        for (String field : List.of("apiGroups", "apiVersions", "operations", "resources")) {
            if (entry.list(field).isEmpty()) {
                throw Policy.invalid(
                        entry.at(),
                        "this resource rule has no " + field,
                        field.equals("apiGroups")
                                ? "the core group is \"\", and \"*\" is any"
                                : "list some, or \"*\" for any");
            }
        }
        List<String> resources = entry.texts("resources").stream()
                // To Kubernetes, pods/* also stands for the Pod itself.
                .map(name -> name.endsWith("/*") ? name.substring(0, name.length() - 2) : name)
                .filter(name -> !name.contains("/"))
                .toList();
        return new ResourceRule(
                entry.texts("apiGroups"),
                entry.texts("apiVersions"),
                resources,
                entry.texts("resourceNames"),
                entry.text("scope"),
                has(entry.texts("operations"), "CREATE"),
                entry.at());
    }

    static boolean has(List<String> listed, String value) {
        return listed.contains(value) || listed.contains("*");
    }

    boolean covers(String apiVersion, GroupKind type, Kinds kinds) {
        return onCreate
                && has(groups, type.group())
                && has(versions, GroupKind.version(apiVersion))
                && has(resources, kinds.plural(type));
    }

    boolean matches(Resource resource, Kinds kinds, Unfilled unfilled) {
        return covers(resource.apiVersion(), resource.type(), kinds)
                && !scope.equals(resource.namespace().isEmpty() ? "Namespaced" : "Cluster")
                && (names.isEmpty() || isNamed(resource, unfilled));
    }

    private boolean isNamed(Resource resource, Unfilled unfilled) {
        if (!names.contains(resource.name())) {
            names.forEach(name -> unfilled.requireEquality(name, resource.name()));
        }
        return resource.name().isEmpty()
                ? names.stream().anyMatch(resource.body().text("metadata", "generateName")::startsWith)
                : names.contains(resource.name());
    }

    @Override
    public String toString() {
        return "resources " + resources + " of groups " + Sequence.ofTexts(groups) + " in versions " + versions
                + (names.isEmpty() ? "" : " named " + names)
                + (scope.isEmpty() ? "" : " with scope " + scope)
                + (onCreate ? "" : " but not on CREATE");
    }
}
