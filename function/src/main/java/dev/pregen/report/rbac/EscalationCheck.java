package dev.pregen.report.rbac;

import dev.pregen.check.Result;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.report.Phrases;
import dev.pregen.report.rbac.AccessGaps.Gap;
import dev.pregen.yaml.Mapping;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** To write a role or a binding, an account must hold all that it grants, or else the verb escalate or bind. */
final class EscalationCheck {
    private final Authority authority;
    private final Kinds kinds;
    private final Map<ResourceId, Change> generatedRoles = new HashMap<>();

    EscalationCheck(Result run, Authority authority) {
        this.authority = authority;
        this.kinds = run.cluster().kinds();
        for (Change change : run.plan().changes()) {
            if (change.remains() && Rbac.isRole(change.id().type())) {
                generatedRoles.put(change.id(), change);
            }
        }
    }

    /**
     * What the account lacks to write an object, if that is a role or a binding.
     *
     * @param nameAtCreation the name in the URL of the request that creates the object, or ""
     */
    Optional<Gap> of(ResourceId id, String nameAtCreation, Supplier<Mapping> object) {
        Authority.Holding held = authority.in(id.namespace());
        if (Rbac.isRole(id.type())) {
            return gap(Permission.of("escalate", id.type(), nameAtCreation, kinds), grantedBy(object.get()), held);
        } else if (!Rbac.isBinding(id.type())) {
            return Optional.empty();
        }
        ResourceId role = Rbac.roleOf(object.get(), id.namespace());
        Change generated = generatedRoles.get(role);
        return gap(
                Permission.of("bind", role.type(), role.name(), kinds),
                generated == null
                        ? authority.handedOnBy(role)
                        : grantedBy(generated.after().orElseThrow()),
                held);
    }

    private static Authority.Holding grantedBy(Mapping role) {
        return new Authority.Holding(new LinkedHashSet<>(Rbac.grantedBy(role)), new TreeSet<>());
    }

    private static Optional<Gap> gap(Permission exemption, Authority.Holding granted, Authority.Holding held) {
        if (exemption.isAmong(held.permissions())) {
            return Optional.empty();
        }
        List<String> lacking = granted.permissions().stream()
                .filter(each -> !each.isAmong(held.permissions()))
                .map(Permission::toString)
                .toList();
        if (!lacking.isEmpty()) {
            return Optional.of(
                    new Gap(exemption, "privilege escalation: it grants " + Phrases.some(lacking), held.unknown()));
        }
        Set<ResourceId> unknown =
                granted.unknown().stream().filter(role -> !held.includes(role)).collect(Collectors.toSet());
        return unknown.isEmpty() ? Optional.empty() : Optional.of(new Gap(exemption, "", unknown));
    }
}
