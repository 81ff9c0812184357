package dev.pregen.input;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.cluster.ServerDefaults;
import dev.pregen.cluster.TestMocks;
import dev.pregen.config.Option;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.formats.Substitution;
import dev.pregen.formats.Unfilled;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Previous;
import dev.pregen.render.Applier;
import dev.pregen.render.Ownership;
import dev.pregen.rule.Marks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The inputs, checked, placed in their namespaces, and sorted into the roles that they play. */
public final class Roles {
    private final OfflineCluster cluster;
    private final Duplicates duplicates;
    private final ImpliedNamespaces implied;
    private final List<Resource> triggers;
    private final List<Resource> policies;

    private final List<Resource> marked = new ArrayList<>();

    private final Inputs inputs;
    private final Kinds kinds;
    private final ServerDefaults defaults;
    private final RunLog log;

    public Roles(Inputs inputs, TestMocks mocks, RunLog log) {
        this.inputs = inputs;
        this.log = log;
        this.duplicates = new Duplicates(log);
        this.implied = new ImpliedNamespaces(inputs, log);
        List<Resource> all = new ArrayList<>(inputs.resources());
        all.addAll(inputs.context());
        all.addAll(inputs.policies());
        this.kinds = Kinds.of(all);
        this.defaults = new ServerDefaults(all, unfilled(all, inputs));
        this.triggers = admit(implied.withResources());
        List<Resource> given = admit(inputs.policies());
        List<Resource> readable = new ArrayList<>(triggers);
        List<Resource> context = admit(inputs.context());
        readable.addAll(context);
        readable.addAll(given);
        this.cluster = new OfflineCluster(kinds, defaults, mocks, readable);
        this.policies = PolicyChoice.of(given, triggers, context, this::isInCluster, log);
        for (Resource resource : inputs.resources()) {
            if (Marks.of(resource.body()).isPresent()) {
                marked.add(place(resource));
            }
        }
        duplicates.checkPolicies(policies);
    }

    public OfflineCluster cluster() {
        return cluster;
    }

    public Duplicates duplicates() {
        return duplicates;
    }

    public ImpliedNamespaces implied() {
        return implied;
    }

    public List<Resource> triggers() {
        return triggers;
    }

    /** The policies and exceptions that run. */
    public List<Resource> policies() {
        return policies;
    }

    /** Whether following has shown that the cluster gets a resource, so that a Kyverno there would heed it. */
    public boolean isInCluster(Resource resource) {
        return inputs.followed().any()
                && !FluxKinds.isSkipped(resource)
                && !inputs.followed().skipped().containsKey(resource.body())
                && triggers.contains(resource);
    }

    /** The resources with pregen's marks, which trigger no rule. */
    public List<Resource> marked() {
        return marked;
    }

    /** The variables that are left somewhere among these inputs: for Flux to fill in, or misspelt. */
    private static Unfilled unfilled(List<Resource> all, Inputs inputs) {
        boolean flux = Applier.of(inputs.options()) == Applier.FLUX;
        Followed followed = inputs.followed();
        Set<String> names = new HashSet<>(followed.unfilled());
        for (Resource input : flux || inputs.options().variables() ? all : List.<Resource>of()) {
            if (followed.applierOf(input).isEmpty()
                    && !Substitution.optsOut(input.body())
                    && Marks.of(input.body()).isEmpty()) {
                names.addAll(Unfilled.namesIn(input.body()));
            }
        }
        return new Unfilled(Set.copyOf(names), flux && followed.any());
    }

    public Resource place(Resource resource) {
        return kinds.place(resource, inputs.options().text(Option.DEFAULT_NAMESPACE));
    }

    /** Checks the resources, and leaves out those that pregen wrote. Sorted by id, so that their order cannot matter. */
    private List<Resource> admit(List<Resource> resources) {
        List<Resource> placed = new ArrayList<>(resources.size());
        InputChecks checks = new InputChecks(log);
        for (Resource resource : resources) {
            if (Marks.of(resource.body()).isEmpty() && !resource.type().group().equals(PolicySet.GROUP)) {
                checks.check(resource);
                placed.add(implied.completed(defaults.admit(place(resource))));
            }
        }
        // The class cache cannot hold the lambda of Comparator.comparing, which is serializable.
        placed.sort((a, b) -> a.id().compareTo(b.id()));
        List<Resource> distinct = new ArrayList<>(placed.size());
        for (Resource resource : placed) {
            duplicates.noteRepeatedKey(resource);
            if (distinct.isEmpty() || !duplicates.isDuplicate(distinct.get(distinct.size() - 1), resource)) {
                distinct.add(resource);
            }
        }
        return distinct;
    }

    /** Who owns what, among the inputs and in the output. */
    public Ownership ownership() {
        Optional<Previous> previous = inputs.previous();
        List<Resource> applied = new ArrayList<>();
        for (Resource trigger : triggers) {
            if (!implied.contains(trigger)) {
                applied.add(trigger);
            }
        }
        applied.addAll(marked);

        if (previous.isPresent()) {
            previous.get().unmarked().forEach(resource -> applied.add(place(resource)));
        }
        return Ownership.of(
                inputs.set(), applied, previous.isPresent() ? previous.get().foreign() : Map.of());
    }
}
