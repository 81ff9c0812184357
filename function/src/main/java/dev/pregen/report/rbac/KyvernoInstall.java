package dev.pregen.report.rbac;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Selector;
import dev.pregen.yaml.Mapping;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One of Kyverno's controllers, as the RBAC among the inputs shows it.
 *
 * @param assumed whether the inputs lack the controller's own ClusterRole, so that the stock chart's stands in
 */
record KyvernoInstall(Account account, Authority authority, boolean assumed) {
    /** The controller's own ClusterRole is the one that aggregates by its label. Its binding names the account. */
    static KyvernoInstall of(KyvernoController controller, Map<ResourceId, Resource> given) {
        Set<ResourceId> ownRoles = given.entrySet().stream()
                .filter(role -> role.getKey().type().equals(Rbac.CLUSTER_ROLE) && isOwn(role.getValue(), controller))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        Map<ResourceId, Resource> objects = new HashMap<>(given);
        KyvernoController.viewRoles().forEach(role -> objects.putIfAbsent(role.id(), role));
        if (ownRoles.isEmpty()) {
            controller.stockObjects().forEach(object -> objects.putIfAbsent(object.id(), object));
        }
        Account account = boundTo(ownRoles, given).orElse(controller.stockAccount());
        return new KyvernoInstall(account, new Authority(objects, account), ownRoles.isEmpty());
    }

    private static boolean isOwn(Resource role, KyvernoController controller) {
        return role.body().list("aggregationRule", "clusterRoleSelectors").stream()
                .map(Selector::of)
                .anyMatch(selector ->
                        selector.matches(controller.aggregationLabels()) && !selector.matches(Mapping.empty()));
    }

    private static Optional<Account> boundTo(Set<ResourceId> roles, Map<ResourceId, Resource> objects) {
        return new TreeMap<>(objects)
                .values().stream()
                        .filter(binding -> binding.kind().equals("ClusterRoleBinding")
                                && roles.contains(Rbac.roleOf(binding.body(), "")))
                        .flatMap(binding -> binding.body().list("subjects").stream())
                        .filter(subject -> subject.text("kind").equals("ServiceAccount"))
                        .map(subject -> new Account(subject.text("namespace"), subject.text("name")))
                        .findFirst();
    }
}
