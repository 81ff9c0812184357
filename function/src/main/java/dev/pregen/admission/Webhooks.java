package dev.pregen.admission;

import dev.pregen.config.ResourceFilters;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.rule.MutatePolicy;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Mutate policies, grouped by webhook, in an order that a cluster may call them in. */
final class Webhooks {
    private final List<List<MutatePolicy>> all;
    private final ResourceFilters filters;
    private final Map<String, Map<String, List<List<MutatePolicy>>>> byKind = new HashMap<>();

    /** Within a webhook Kyverno's order is random, but for ClusterPolicies before Policies. The order of ids has that too. */
    Webhooks(List<MutatePolicy> policies, ResourceFilters filters) {
        this.filters = filters;
        this.all = List.copyOf(policies.stream()
                .sorted(Comparator.comparing(policy -> policy.document().id()))
                .collect(Collectors.groupingBy(MutatePolicy::webhook, TreeMap::new, Collectors.toList()))
                .values());
    }

    /** The webhooks that a resource's creation reaches, each with the policies that watch its kind. */
    List<List<MutatePolicy>> reachedBy(Resource resource) {
        List<List<MutatePolicy>> webhooks = forKind(resource.apiVersion(), resource.kind());
        return webhooks.isEmpty() || filters.find(resource).isPresent() ? List.of() : webhooks;
    }

    List<List<MutatePolicy>> forKind(String apiVersion, String kind) {
        return byKind.computeIfAbsent(apiVersion, absent -> new HashMap<>())
                .computeIfAbsent(kind, absent -> watching(apiVersion, GroupKind.of(apiVersion, kind)));
    }

    private List<List<MutatePolicy>> watching(String apiVersion, GroupKind type) {
        return all.stream()
                .map(policies -> policies.stream()
                        .filter(policy -> policy.rules().stream().anyMatch(rule -> rule.watches(apiVersion, type)))
                        .toList())
                .filter(policies -> !policies.isEmpty())
                .toList();
    }
}
