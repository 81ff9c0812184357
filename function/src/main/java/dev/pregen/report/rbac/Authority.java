package dev.pregen.report.rbac;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What an account holds, by the roles and bindings among a run's resources and context. */
final class Authority {
    /** Every cluster has these roles: admin includes edit, and edit includes view. Their rules vary. */
    private static final List<String> BUILT_IN = List.of("admin", "edit", "view");

    private static final ResourceId CLUSTER_ADMIN = new ResourceId(Rbac.CLUSTER_ROLE, "", "cluster-admin");

    private final Map<ResourceId, Resource> roles = new HashMap<>();
    private final Map<String, Set<ResourceId>> bound = new HashMap<>();
    private final Map<ResourceId, Holding> resolved = new HashMap<>();
    private final Map<String, Holding> byNamespace = new HashMap<>();

    /**
     * Permissions, as far as the inputs tell.
     *
     * @param unknown the roles that add to them, and whose rules the inputs lack
     */
    record Holding(Set<Permission> permissions, SortedSet<ResourceId> unknown) {
        static Holding none() {
            return new Holding(new LinkedHashSet<>(), new TreeSet<>());
        }

        /** Whether the account holds a built-in role whose rules the inputs lack, or a larger one that includes it. */
        boolean includes(ResourceId role) {
            return isBuiltIn(role)
                    && unknown.stream()
                            .anyMatch(held ->
                                    isBuiltIn(held) && BUILT_IN.indexOf(held.name()) <= BUILT_IN.indexOf(role.name()));
        }
    }

    Authority(Map<ResourceId, Resource> objects, Account account) {
        objects.forEach((id, object) -> {
            if (Rbac.isRole(id.type())) {
                roles.put(id, object);
            } else if (Rbac.isBinding(id.type())
                    && object.body().list("subjects").stream()
                            .anyMatch(subject -> account.is(subject, id.namespace()))) {
                bound.computeIfAbsent(id.namespace(), namespace -> new HashSet<>())
                        .add(Rbac.roleOf(object.body(), id.namespace()));
            }
        });
    }

    private static boolean isBuiltIn(ResourceId role) {
        return role.type().equals(Rbac.CLUSTER_ROLE) && BUILT_IN.contains(role.name());
    }

    boolean isBoundAnywhere() {
        return !bound.isEmpty();
    }

    /** What the account holds in a namespace, or across the cluster for "". */
    Holding in(String namespace) {
        return byNamespace.computeIfAbsent(bound.containsKey(namespace) ? namespace : "", scope -> {
            Holding all = Holding.none();
            Stream.of("", scope)
                    .flatMap(each -> bound.getOrDefault(each, Set.of()).stream())
                    .map(this::of)
                    .forEach(part -> {
                        all.permissions().addAll(part.permissions());
                        all.unknown().addAll(part.unknown());
                    });
            return all;
        });
    }

    /** What a binding to the role grants. If it aggregates and no input is a part of it, that is unknown. */
    Holding handedOnBy(ResourceId id) {
        Holding holding = of(id);
        Resource role = roles.get(id);
        boolean hollow = role != null
                && holding.permissions().isEmpty()
                && !role.body().list("aggregationRule", "clusterRoleSelectors").isEmpty()
                && !isFromCluster(role);
        return hollow ? new Holding(holding.permissions(), new TreeSet<>(Set.of(id))) : holding;
    }

    private static boolean isFromCluster(Resource role) {
        return role.body().mapping("metadata").has("uid");
    }

    /** What a role grants, with all that it aggregates. */
    private Holding of(ResourceId role) {
        return resolved.computeIfAbsent(role, id -> {
            Holding holding = Holding.none();
            gather(id, holding, new HashSet<>());
            return holding;
        });
    }

    private void gather(ResourceId id, Holding holding, Set<ResourceId> seen) {
        Resource role = roles.get(id);
        if (!seen.add(id)) {
            return;
        } else if (role == null) {
            gatherAbsent(id, holding);
            return;
        }
        List<Node> selectors = role.body().list("aggregationRule", "clusterRoleSelectors");
        // The controller overwrites the rules of a role that aggregates, so only those read from a cluster count.
        if (selectors.isEmpty() || isFromCluster(role)) {
            holding.permissions().addAll(Permission.in(role.body().list("rules")));
        }
        for (Node written : selectors) {
            Selector selector = Selector.of(written);
            roles.entrySet().stream()
                    .filter(part -> part.getKey().type().equals(Rbac.CLUSTER_ROLE)
                            && selector.matches(part.getValue().labels()))
                    .map(Map.Entry::getKey)
                    .sorted()
                    .forEach(part -> gather(part, holding, seen));
            // edit has the label aggregate-to-admin and view has aggregate-to-edit, and any role may select those.
            for (int i = 1; i < BUILT_IN.size(); i++) {
                if (selector.matches(Mapping.of(Rbac.GROUP + "/aggregate-to-" + BUILT_IN.get(i - 1), "true"))) {
                    gather(new ResourceId(Rbac.CLUSTER_ROLE, "", BUILT_IN.get(i)), holding, seen);
                }
            }
        }
    }

    private static void gatherAbsent(ResourceId id, Holding holding) {
        if (id.equals(CLUSTER_ADMIN)) {
            holding.permissions().addAll(Permission.ALL);
            return;
        }
        holding.unknown().add(id);
        if (isBuiltIn(id)) {
            // Every cluster grants these with the role, so an account that lacks them surely cannot bind it.
            holding.permissions().add(new Permission("get", "", "pods", ""));
            if (!id.name().equals("view")) {
                holding.permissions().add(new Permission("create", "", "pods", ""));
            }
        }
    }
}
