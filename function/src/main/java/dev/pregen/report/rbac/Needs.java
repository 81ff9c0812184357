package dev.pregen.report.rbac;

import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Mapping;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gathers the permissions that writing some objects takes, for a ClusterRole. */
final class Needs {
    private final Kinds kinds;
    private final Set<Permission> permissions = new HashSet<>();
    private final Map<GroupKind, Set<Permission>> granted = new HashMap<>();

    Needs(Kinds kinds) {
        this.kinds = kinds;
    }

    void add(Permission permission) {
        permissions.add(permission);
    }

    /** Notes what a role or a binding grants. Its writer must hold all of that, or else the verb escalate or bind. */
    void addGrants(ResourceId id, Supplier<Mapping> object) {
        if (Rbac.isRole(id.type())) {
            granted.computeIfAbsent(id.type(), type -> new HashSet<>()).addAll(Rbac.grantedBy(object.get()));
        } else if (Rbac.isBinding(id.type())) {
            ResourceId role = Rbac.roleOf(object.get(), id.namespace());
            // Without a name this would allow binding any role. The server refuses such a binding anyway.
            if (!role.name().isEmpty()) {
                add(Permission.of("bind", role.type(), role.name(), kinds));
            }
        }
    }

    /** What is needed on top of what is held already. That includes escalate only if a role grants more than both. */
    List<Permission> beyond(List<Permission> stock) {
        List<Permission> held = Stream.concat(
                        stock.stream(),
                        permissions.stream().filter(each -> each.name().isEmpty()))
                .toList();
        Stream<Permission> escalations = granted.entrySet().stream()
                .filter(roles -> !roles.getValue().stream().allMatch(each -> each.isAmong(held)))
                .map(roles -> Permission.of("escalate", roles.getKey(), "", kinds));
        return Stream.concat(permissions.stream().filter(each -> !each.isAmong(stock)), escalations)
                .toList();
    }
}
