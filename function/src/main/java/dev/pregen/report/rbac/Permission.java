package dev.pregen.report.rbac;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * One verb on one resource, as the RBAC authorizer sees a request.
 *
 * @param resource a plural, or a non-resource URL, which starts with a slash
 * @param name "" for a request that names no object
 */
record Permission(String verb, String group, String resource, String name) {
    static final List<Permission> ALL = List.of(new Permission("*", "*", "*", ""), new Permission("*", "", "/*", ""));

    static Permission of(String verb, GroupKind type, String name, Kinds kinds) {
        return new Permission(verb, type.group(), kinds.plural(type), name);
    }

    /** All that a role's rules grant, one by one. Wildcards stay as they are. */
    static List<Permission> in(List<Node> rules) {
        List<Permission> all = new ArrayList<>();
        for (Node rule : rules) {
            List<Node> names = rule.list("resourceNames").isEmpty() ? List.of(Node.of("")) : rule.list("resourceNames");
            for (Node verb : rule.list("verbs")) {
                rule.list("nonResourceURLs")
                        .forEach(url -> all.add(
                                new Permission(verb.text(), "", url.text().equals("*") ? "/*" : url.text(), "")));
                for (Node group : rule.list("apiGroups")) {
                    for (Node resource : rule.list("resources")) {
                        names.forEach(name ->
                                all.add(new Permission(verb.text(), group.text(), resource.text(), name.text())));
                    }
                }
            }
        }
        return all;
    }

    boolean isUrl() {
        return resource.startsWith("/");
    }

    boolean isAmong(Collection<Permission> held) {
        return held.stream().anyMatch(grant -> grant.covers(this));
    }

    private boolean covers(Permission other) {
        if (!fits(verb, other.verb) || isUrl() != other.isUrl()) {
            return false;
        } else if (isUrl()) {
            return resource.endsWith("*")
                    ? other.resource.startsWith(resource.substring(0, resource.length() - 1))
                    : resource.equals(other.resource);
        }
        int slash = other.resource.indexOf('/');
        return fits(group, other.group)
                && (fits(resource, other.resource)
                        || (slash > 0 && resource.equals("*" + other.resource.substring(slash))))
                && (name.isEmpty() || name.equals(other.name));
    }

    private static boolean fits(String granted, String wanted) {
        return granted.equals("*") || granted.equals(wanted);
    }

    Permission unnamed() {
        return new Permission(verb, group, resource, "");
    }

    @Override
    public String toString() {
        return verb + " " + resource + (group.isEmpty() ? "" : "." + group) + (name.isEmpty() ? "" : " " + name);
    }
}
