package dev.pregen.admission;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The inputs as a cluster would store them, after its mutate rules.
 *
 * @param targetMutator absent if there is no mutate rule
 * @param mutations what the rules changed, if that is recorded. It grows while targets are rendered
 */
public record Admission(
        List<Resource> triggers,
        OfflineCluster cluster,
        Optional<TargetMutator> targetMutator,
        List<Mutation> mutations) {
    public static Admission of(
            List<Resource> triggers,
            OfflineCluster cluster,
            List<MutatePolicy> mutating,
            List<Policy> generating,
            Options options,
            Optional<Requester> requester,
            boolean recorded,
            RunLog log) {
        if (mutating.isEmpty()) {
            return new Admission(triggers, cluster, Optional.empty(), List.of());
        }
        List<Mutation> mutations = new ArrayList<>();
        Consumer<Mutation> listener = recorded ? mutations::add : mutation -> {};
        List<Rule> rules = Policy.rulesOf(generating);
        TriggerMutator mutator = new TriggerMutator(mutating, cluster, options, requester, listener, log);
        List<Resource> stored = mutator.mutate(
                triggers,
                resource -> rules.stream().anyMatch(rule -> rule.watches(resource.apiVersion(), resource.type())));
        return new Admission(
                stored,
                mutator.cluster(),
                Optional.of(new TargetMutator(mutating, generating, mutator, options, listener, log)),
                Collections.unmodifiableList(mutations));
    }
}
