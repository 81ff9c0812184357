package dev.pregen.pipeline;

import dev.pregen.cluster.Cluster;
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
import dev.pregen.render.Marks;
import dev.pregen.render.Owners;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The inputs, checked, placed in their namespaces, and sorted into the roles that they play. */
final class Roles {
    final Cluster cluster;
    final Duplicates duplicates;
    final List<Resource> triggers;
    final List<Resource> policies;
    final Owners owners = new Owners(new HashMap<>(), new HashMap<>());

    private final Inputs inputs;
    private final Kinds kinds;
    private final RunLog findings;

    Roles(Inputs inputs, RunLog findings) {
        this.inputs = inputs;
        this.findings = findings;
        this.duplicates = new Duplicates(findings);
        List<Resource> all = new ArrayList<>(inputs.resources());
        all.addAll(inputs.context());
        all.addAll(inputs.policies());
        this.kinds = Kinds.of(all);
        this.triggers = admit(inputs.resources());
        List<Resource> given = admit(inputs.policies());
        List<Resource> readable = new ArrayList<>(triggers);
        readable.addAll(admit(inputs.context()));
        readable.addAll(given);
        this.cluster = new Cluster(kinds, readable);
        this.policies = policies(given);
        findOwners();
    }

    Resource place(Resource resource) {
        return kinds.place(resource, inputs.options().text(Option.DEFAULT_NAMESPACE));
    }

    /** In the order of their ids, so that the order of the inputs cannot matter; less all that pregen wrote. */
    private List<Resource> admit(List<Resource> resources) {
        List<Resource> placed = new ArrayList<>(resources.size());
        InputChecks checks = new InputChecks(findings);
        for (Resource resource : resources) {
            if (Marks.of(resource.body()).isEmpty() && !resource.type().group().equals(PolicySet.GROUP)) {
                checks.check(resource);
                placed.add(place(resource));
            }
        }
        placed.sort(Comparator.comparing(Resource::id));
        List<Resource> distinct = new ArrayList<>(placed.size());
        for (Resource resource : placed) {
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
            if (PolicyKinds.isPolicy(document) || PolicyKinds.isException(document)) {
                documents.put(document.id(), document);
            }
        }
        for (Resource resource : triggers) {
            boolean exception = PolicyKinds.isException(resource);
            if (!explicit && (exception || PolicyKinds.isPolicy(resource))) {
                documents.putIfAbsent(resource.id(), resource);
            } else if (exception && !documents.containsKey(resource.id())) {
                warnOfUnusedException(resource, given);
            }
        }
        return List.copyOf(documents.values());
    }

    private void warnOfUnusedException(Resource exception, List<Resource> given) {
        Mapping spec = exception.body().mapping("spec");
        List<String> named = Stream.concat(
                        spec.list("exceptions").stream().map(entry -> entry.text("policyName")),
                        spec.list("policyRefs").stream().map(entry -> entry.text("name")))
                .map(name -> name.substring(name.indexOf('/') + 1))
                .toList();
        if (given.stream().anyMatch(policy -> PolicyKinds.isPolicy(policy) && named.contains(policy.name()))) {
            findings.add(Diagnostic.of(
                    PolicyCode.UNUSED_EXCEPTION,
                    exception.at(),
                    exception.id() + " is among the resources, so it is not honoured",
                    "pass it with the policies"));
        }
    }

    /** A default namespace is set where the applier will fill it in, as it would for these if they are namespaced. */
    void warnOfGuessedScopes(List<Resource> watched) {
        for (Resource trigger : inputs.options().has(Option.DEFAULT_NAMESPACE) ? watched : List.<Resource>of()) {
            if (trigger.namespace().isEmpty() && kinds.scope(trigger.type()) == Kinds.Scope.UNKNOWN) {
                findings.add(Diagnostic.of(
                                InputCode.UNKNOWN_SCOPE,
                                Position.NONE,
                                "a trigger of an unknown kind names no namespace, so it is taken to be cluster-scoped",
                                "give it a namespace, or pass its CRD as context")
                        .forTrigger(trigger.ref()));
            }
        }
    }

    private void findOwners() {
        if (inputs.previous().isPresent()) {
            owners.handWritten().putAll(inputs.previous().get().others().handWritten());
            owners.foreign().putAll(inputs.previous().get().others().foreign());
        }
        for (Resource resource : triggers) {
            if (!resource.isLocalConfig()) {
                owners.handWritten().put(resource.id(), resource.at());
                SecretWrapper.of(resource)
                        .ifPresent(wrapper -> owners.handWritten().putIfAbsent(wrapper.secret(), resource.at()));
            }
        }
        for (Resource resource : inputs.resources()) {
            Optional<Marks> marks = Marks.of(resource.body());
            if (marks.isPresent() && !marks.get().set().equals(inputs.set())) {
                owners.foreign().put(place(resource).id(), "set " + marks.get().set());
            }
        }
    }
}
