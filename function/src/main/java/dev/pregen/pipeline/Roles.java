package dev.pregen.pipeline;

import dev.pregen.cluster.Cluster;
import dev.pregen.cluster.ServerDefaults;
import dev.pregen.cluster.TestMocks;
import dev.pregen.config.Option;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Previous;
import dev.pregen.lifecycle.SetAside;
import dev.pregen.render.Applier;
import dev.pregen.render.Marks;
import dev.pregen.render.Ownership;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The inputs, checked, placed in their namespaces, and sorted into the roles that they play. */
final class Roles {
    final Cluster cluster;
    final Duplicates duplicates;
    final ImpliedNamespaces implied;
    final List<Resource> triggers;
    final List<Resource> policies;
    final Ownership ownership;

    /** The resources with pregen's marks, which trigger no rule. */
    final List<Resource> marked = new ArrayList<>();

    private final Inputs inputs;
    private final Kinds kinds;
    private final ServerDefaults defaults;
    private final RunLog log;

    Roles(Inputs inputs, TestMocks mocks, RunLog log) {
        this.inputs = inputs;
        this.log = log;
        this.duplicates = new Duplicates(log);
        this.implied = new ImpliedNamespaces(inputs, log);
        List<Resource> all = new ArrayList<>(inputs.resources());
        all.addAll(inputs.context());
        all.addAll(inputs.policies());
        this.kinds = Kinds.of(all);
        this.defaults = new ServerDefaults(all);
        this.triggers = admit(implied.withResources());
        List<Resource> given = admit(inputs.policies());
        List<Resource> readable = new ArrayList<>(triggers);
        readable.addAll(admit(inputs.context()));
        readable.addAll(given);
        this.cluster = new Cluster(kinds, defaults, mocks, readable);
        this.policies = policies(given);
        for (Resource resource : inputs.resources()) {
            if (Marks.of(resource.body()).isPresent()) {
                marked.add(place(resource));
            }
        }
        duplicates.checkPolicies(policies);
        this.ownership = ownership();
    }

    Resource place(Resource resource) {
        return kinds.place(resource, inputs.options().text(Option.DEFAULT_NAMESPACE));
    }

    /** Checks the resources, and leaves out those that pregen wrote. Sorted by id, so that their order cannot matter. */
    private List<Resource> admit(List<Resource> resources) {
        List<Resource> placed = new ArrayList<>(resources.size());
        InputChecks checks = new InputChecks(log);
        for (Resource resource : resources) {
            if (Marks.of(resource.body()).isEmpty() && !resource.type().group().equals(PolicySet.GROUP)) {
                checks.check(resource);
                placed.add(defaults.admit(place(resource)));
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

    private List<Resource> policies(List<Resource> given) {
        boolean explicit = false;
        SortedMap<ResourceId, Resource> documents = new TreeMap<>();
        for (Resource document : given) {
            explicit |= PolicyKinds.isPolicy(document);
            if (isAnyPolicy(document) || PolicyKinds.isException(document)) {
                documents.put(document.id(), document);
            }
        }
        for (Resource resource : triggers) {
            boolean exception = PolicyKinds.isException(resource);
            if (!explicit && (exception || isAnyPolicy(resource))) {
                documents.putIfAbsent(resource.id(), resource);
            } else if (exception && !documents.containsKey(resource.id())) {
                warnOfUnusedException(resource, given);
            }
        }
        return List.copyOf(documents.values());
    }

    private static boolean isAnyPolicy(Resource resource) {
        return PolicyKinds.isPolicy(resource) || PolicyKinds.isMutatingPolicy(resource);
    }

    private void warnOfUnusedException(Resource exception, List<Resource> given) {
        Mapping spec = exception.body().mapping("spec");
        List<String> named = Stream.concat(
                        spec.list("exceptions").stream().map(entry -> entry.text("policyName")),
                        spec.list("policyRefs").stream().map(entry -> entry.text("name")))
                .map(name -> name.substring(name.indexOf('/') + 1))
                .toList();
        if (given.stream().anyMatch(policy -> isAnyPolicy(policy) && named.contains(policy.name()))) {
            log.add(Diagnostic.of(
                    PolicyCode.UNUSED_EXCEPTION,
                    exception.at(),
                    exception.id() + " is among the resources, so it is not honoured",
                    "pass it with the policies"));
        }
    }

    /** Reports the doubts about the inputs that matter only once it is known what the rules read. */
    void check(Rendering rendering, Renderer.Setup setup) {
        rendering.results().forEach(result -> duplicates.check(result, setup));
        warnOfGuessedScopes(rendering.watched());
        TriggerChecks.check(rendering, cluster, inputs.options(), log);
        implied.check(setup.policies(), rendering);
        if (Applier.of(inputs.options()) == Applier.FLUX) {
            new FluxPlaceholders(setup, log).check(rendering);
        }
    }

    /** With option defaultNamespace, the applier will put these triggers there if their kind is namespaced. */
    private void warnOfGuessedScopes(List<Resource> watched) {
        for (Resource trigger : inputs.options().has(Option.DEFAULT_NAMESPACE) ? watched : List.<Resource>of()) {
            if (trigger.namespace().isEmpty() && kinds.scope(trigger.type()) == Kinds.Scope.UNKNOWN) {
                log.add(Diagnostic.of(
                                InputCode.UNKNOWN_SCOPE,
                                Position.NONE,
                                "a trigger of an unknown kind names no namespace, so it is taken to be cluster-scoped",
                                "give it a namespace, or pass its CRD as context")
                        .forTrigger(trigger.ref()));
            }
        }
    }

    SetAside setAside() {
        Set<ResourceId> running = new HashSet<>();
        policies.forEach(policy -> running.add(policy.id()));
        List<Resource> idle = new ArrayList<>();
        for (List<Resource> role : List.of(inputs.resources(), inputs.context(), inputs.policies())) {
            for (Resource resource : role) {
                if (PolicyKinds.isPolicy(resource)
                        && !running.contains(place(resource).id())) {
                    idle.add(place(resource));
                }
            }
        }
        return new SetAside(idle, marked);
    }

    private Ownership ownership() {
        List<Resource> applied = new ArrayList<>();
        for (Resource trigger : triggers) {
            if (!implied.contains(trigger)) {
                applied.add(trigger);
            }
        }
        applied.addAll(marked);
        Optional<Previous> previous = inputs.previous();
        if (previous.isPresent()) {
            previous.get().unmarked().forEach(resource -> applied.add(place(resource)));
        }
        return Ownership.of(
                inputs.set(), applied, previous.isPresent() ? previous.get().foreign() : Map.of());
    }
}
