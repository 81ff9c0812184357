package dev.pregen.report.rbac;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.pipeline.Run;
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
    /** Every cluster has these, each holding all of the next. What is in them depends on the cluster. */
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

        /** Whether a role of unknown content is held, itself or as part of a larger built-in one. */
        boolean includes(ResourceId role) {
            return isBuiltIn(role)
                    && unknown.stream()
                            .anyMatch(held ->
                                    isBuiltIn(held) && BUILT_IN.indexOf(held.name()) <= BUILT_IN.indexOf(role.name()));
        }
    }

    Authority(Run run, Account account) {
        Map<ResourceId, Resource> objects = new HashMap<>();
        // The resources are about to be applied, so they count before what the context says is there now.
        Stream.concat(
                        run.inputs().resources().stream().filter(resource -> !resource.isLocalConfig()),
                        run.inputs().context().stream())
                .filter(resource -> resource.type().group().equals(Rbac.GROUP))
                .forEach(resource -> objects.putIfAbsent(run.idOf(resource), resource));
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

    /** What binding a role hands on. One that aggregates and comes out empty has its parts elsewhere, if anywhere. */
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
            // The built-in roles carry labels that others select too.
            for (int i = 1; i < BUILT_IN.size(); i++) {
                if (selector.matches(
                        Mapping.empty().with(Rbac.GROUP + "/aggregate-to-" + BUILT_IN.get(i - 1), "true"))) {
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
            // One thing that each of them surely grants is enough to refuse an account that lacks it.
            holding.permissions().add(new Permission("get", "", "pods", ""));
        }
    }
}
