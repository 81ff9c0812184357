package dev.pregen.report.rbac;

import dev.pregen.check.Result;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The kinds of the RBAC API, and how its objects are read and written. */
final class Rbac {
    static final String GROUP = "rbac.authorization.k8s.io";
    static final GroupKind ROLE = new GroupKind(GROUP, "Role");
    static final GroupKind CLUSTER_ROLE = new GroupKind(GROUP, "ClusterRole");

    static final String DUMP_HINT =
            "kubectl get -A -o yaml clusterroles,clusterrolebindings,roles,rolebindings > rbac.yaml, then add --context rbac.yaml";
    private static final List<String> VERB_ORDER =
            List.of("get", "list", "watch", "create", "update", "patch", "delete", "escalate", "bind");

    private Rbac() {}

    /** The roles and bindings among the inputs. A resource is about to be applied, so it beats its twin in the context. */
    static Map<ResourceId, Resource> objectsOf(Result run) {
        Map<ResourceId, Resource> objects = new HashMap<>();
        Stream.concat(
                        run.inputs().resources().stream().filter(resource -> !resource.isLocalConfig()),
                        run.inputs().context().stream())
                .filter(resource -> resource.type().group().equals(GROUP))
                .forEach(resource -> objects.putIfAbsent(run.idOf(resource), resource));
        return objects;
    }

    /** A warning that the cluster's own roles and bindings would settle. */
    static Diagnostic needsDump(String message) {
        return Diagnostic.of(ReportCode.RBAC_INCOMPLETE, Position.NONE, message, DUMP_HINT);
    }

    static boolean isRole(GroupKind type) {
        return type.equals(ROLE) || type.equals(CLUSTER_ROLE);
    }

    static boolean isBinding(GroupKind type) {
        return type.group().equals(GROUP)
                && (type.kind().equals("RoleBinding") || type.kind().equals("ClusterRoleBinding"));
    }

    /** The role that a binding in a namespace grants. */
    static ResourceId roleOf(Node binding, String namespace) {
        String name = binding.text("roleRef", "name");
        return binding.text("roleRef", "kind").equals(ROLE.kind())
                ? new ResourceId(ROLE, namespace, name)
                : new ResourceId(CLUSTER_ROLE, "", name);
    }

    /** What a role grants. One that aggregates could come to hold anything, and the server judges it so. */
    static List<Permission> grantedBy(Mapping role) {
        return role.list("aggregationRule", "clusterRoleSelectors").isEmpty()
                ? Permission.in(role.list("rules"))
                : Permission.ALL;
    }

    /** One rule for each resource, and one more for each verb that is limited to some names. */
    static List<Mapping> rules(Collection<Permission> permissions) {
        Map<String, List<Permission>> groups = new TreeMap<>();
        for (Permission each : permissions) {
            groups.computeIfAbsent(
                            each.group() + " " + each.resource() + " "
                                    + (each.name().isEmpty() ? "" : each.verb()),
                            key -> new ArrayList<>())
                    .add(each);
        }
        return groups.values().stream().map(Rbac::rule).toList();
    }

    private static Mapping rule(List<Permission> alike) {
        Permission first = alike.get(0);
        Mapping.Builder rule = Mapping.builder()
                .put("apiGroups", Sequence.ofTexts(List.of(first.group())))
                .put("resources", Sequence.ofTexts(List.of(first.resource())));
        if (!first.name().isEmpty()) {
            rule.put(
                    "resourceNames",
                    Sequence.ofTexts(alike.stream()
                            .map(Permission::name)
                            .distinct()
                            .sorted()
                            .toList()));
        }
        return rule.put(
                        "verbs",
                        Sequence.ofTexts(VERB_ORDER.stream()
                                .filter(verb -> alike.stream()
                                        .anyMatch(each -> each.verb().equals(verb)))
                                .toList()))
                .build();
    }

    static Mapping clusterRole(String name, Mapping labels, Collection<Permission> permissions) {
        return object(CLUSTER_ROLE.kind(), name, labels).with("rules", Sequence.of(rules(permissions)));
    }

    /** A ClusterRole made of all those that have one of the sets of labels. */
    static Mapping aggregatingRole(String name, Mapping labels, List<Mapping> selected) {
        Sequence selectors = Sequence.of(selected, each -> Mapping.of("matchLabels", each));
        return object(CLUSTER_ROLE.kind(), name, labels)
                .with("aggregationRule", Mapping.of("clusterRoleSelectors", selectors));
    }

    static Mapping binding(String name, String role, Account account) {
        return object("ClusterRoleBinding", name, Mapping.empty())
                .with(
                        "roleRef",
                        Mapping.of("apiGroup", GROUP)
                                .with("kind", CLUSTER_ROLE.kind())
                                .with("name", role))
                .with(
                        "subjects",
                        Sequence.of(List.of(Mapping.of("kind", "ServiceAccount")
                                .with("name", account.name())
                                .with("namespace", account.namespace()))));
    }

    private static Mapping object(String kind, String name, Mapping labels) {
        Mapping metadata = Mapping.of("name", name);
        return Mapping.of("apiVersion", GROUP + "/v1")
                .with("kind", kind)
                .with("metadata", labels.isEmpty() ? metadata : metadata.with("labels", labels));
    }

    /** Warns of the kinds whose plural is a guess. A rule with a wrong plural grants nothing, and no server complains. */
    static List<Diagnostic> guessedPlurals(Collection<GroupKind> types, Kinds kinds) {
        return types.stream()
                .filter(type -> kinds.scope(type) == Kinds.Scope.UNKNOWN)
                .distinct()
                .sorted(Comparator.comparing(GroupKind::toString))
                .map(type -> Diagnostic.of(
                                ReportCode.RBAC_INCOMPLETE,
                                Position.NONE,
                                "the resource name of " + type + " is a guess: " + kinds.plural(type),
                                "pass its CRD with --context")
                        .scopedTo(type.toString()))
                .toList();
    }
}
