package dev.pregen.admission;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.Options;
import dev.pregen.config.Strictness;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Trigger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Runs the mutate rules on triggers and on their Namespaces, which gives the objects that a cluster would store. */
public final class TriggerMutator {
    private final Webhooks webhooks;
    private final Strictness strictness;
    private final Optional<Requester> requester;
    private final Consumer<Mutation> listener;
    private final RunLog log;
    private final Map<ResourceId, Resource> stored = new HashMap<>();
    private final List<Resource> changed = new ArrayList<>();
    private final Set<ResourceId> inDoubt = new HashSet<>();
    private OfflineCluster cluster;
    private boolean readSecret;

    public TriggerMutator(
            List<MutatePolicy> policies,
            OfflineCluster cluster,
            Options options,
            Optional<Requester> requester,
            Consumer<Mutation> listener,
            RunLog log) {
        this.webhooks = new Webhooks(policies, options.resourceFilters());
        this.strictness = options.strictness();
        this.cluster = cluster;
        this.requester = requester;
        this.listener = listener;
        this.log = log;
    }

    /** The resources, with those that are watched mutated. Namespaces go first, as they are created before their contents. */
    public List<Resource> mutate(List<Resource> resources, Predicate<Resource> watched) {
        List<Resource> triggers = resources.stream().filter(watched).toList();
        for (Resource trigger : triggers) {
            namespace(trigger.isNamespace() ? trigger.name() : trigger.namespace());
        }
        publish();
        triggers.forEach(this::store);
        publish();
        return resources.stream()
                .map(resource -> resource.name().isEmpty() && watched.test(resource)
                        ? admit(resource)
                        : stored.getOrDefault(resource.id(), resource))
                .toList();
    }

    private void publish() {
        if (!changed.isEmpty()) {
            cluster = cluster.with(changed);
            changed.clear();
        }
    }

    /** The inputs, with the mutated ones in the place of the originals. */
    public OfflineCluster cluster() {
        return cluster;
    }

    /** Whether a mutate rule may have put a Secret's value into some trigger. */
    boolean readSecret() {
        return readSecret;
    }

    /** Whether a trigger is among the inputs, and it or its Namespace lacks a change that a mutate rule was to make. */
    boolean isInDoubt(ResourceId trigger) {
        return (inDoubt.contains(trigger)
                        || cluster.namespace(trigger.namespace())
                                .map(Resource::id)
                                .filter(inDoubt::contains)
                                .isPresent())
                && cluster.get(trigger).isPresent();
    }

    /** A rule for existing objects never changes the one that is being created. */
    private boolean leavesDoubt(Diagnostic message) {
        return message.code() instanceof MutationCode code
                && code != MutationCode.MUTATE_EXISTING
                && !strictness.accepts(message);
    }

    /** A Namespace among the inputs, as it is stored. */
    Optional<Resource> namespace(String name) {
        return cluster.namespace(name).map(this::store);
    }

    private Resource store(Resource resource) {
        // Resources with only a generateName share an id.
        if (resource.name().isEmpty()) {
            return resource;
        }
        Resource known = stored.get(resource.id());
        if (known == null) {
            known = admit(resource);
            stored.put(resource.id(), known);
            if (!known.equals(resource)) {
                changed.add(known);
            }
        }
        return known;
    }

    private Resource admit(Resource resource) {
        List<List<MutatePolicy>> reached = webhooks.reachedBy(resource);
        if (reached.isEmpty()) {
            return resource;
        }
        Trigger request = new Trigger(resource, namespace(resource.namespace()), requester, cluster.kinds());
        MutateChain chain = new MutateChain(request, MutateChain.Subject.TRIGGER, readSecret, cluster).run(reached);
        chain.messages().forEach(message -> log.add(message.forTrigger(resource.ref()), chain.isSensitive()));
        if (chain.messages().stream().anyMatch(message -> leavesDoubt(message.forTrigger(resource.ref())))) {
            inDoubt.add(resource.id());
        }
        chain.mutations().forEach(listener);
        readSecret |= chain.isSensitive() && !chain.mutations().isEmpty() && !resource.isSecret();
        return chain.resource();
    }
}
