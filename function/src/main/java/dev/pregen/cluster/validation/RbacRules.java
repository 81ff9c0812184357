package dev.pregen.cluster.validation;

import java.util.List;

/** The rules of roles and their bindings. */
final class RbacRules {
    private static final String GROUP = "rbac.authorization.k8s.io";

    private RbacRules() {}

    static void role(Field role) {
        for (Field rule : role.get("rules").items()) {
            rule.get("nonResourceURLs").forbidIfGiven("only a ClusterRole can grant URLs");
        }
    }

    static void rule(Field rule) {
        if (rule.get("nonResourceURLs").isEmpty()) {
            rule.get("apiGroups").require("name at least one group. The core group is \"\"");
            rule.get("resources").require("name at least one resource");
            return;
        }
        for (Field other : rule.setAmong("apiGroups", "resources", "resourceNames")) {
            other.forbidIfGiven("a rule is for resources or for nonResourceURLs: split it in two");
        }
    }

    static void aggregation(Field aggregation) {
        aggregation.get("clusterRoleSelectors").require("an aggregationRule needs at least one selector");
    }

    static void roleRef(Field role) {
        group(role);
        role.get("kind").oneOf(List.of("Role", "ClusterRole"));
        role.get("name").match(Syntax.PATH_SEGMENT);
    }

    static void subject(Field subject) {
        Field kind = subject.get("kind");
        kind.oneOf(List.of("ServiceAccount", "User", "Group"));
        if (kind.is("ServiceAccount")) {
            subject.get("name").match(Syntax.DNS_NAME);
            if (!subject.get("apiGroup").text().isEmpty()) {
                subject.get("apiGroup").refuse("a ServiceAccount is in the core group: write \"\"");
            }
        } else if (kind.is("User") || kind.is("Group")) {
            group(subject);
        }
    }

    private static void group(Field reference) {
        if (!reference.get("apiGroup").isEmpty()) {
            reference.get("apiGroup").oneOf(List.of(GROUP));
        }
    }

    static void clusterRoleBinding(Field binding) {
        for (Field subject : binding.get("subjects").items()) {
            if (subject.get("kind").is("ServiceAccount")) {
                subject.get("namespace").require("a ClusterRoleBinding must say where the ServiceAccount is");
            }
        }
        Field kind = binding.get("roleRef").get("kind");
        if (!kind.is("ClusterRole")) {
            kind.refuse("a ClusterRoleBinding can only bind a ClusterRole");
        }
    }
}
