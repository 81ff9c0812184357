package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.cluster.UnseenNamespace;
import dev.pregen.config.Allowance;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.HelmRelease;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Unseen;
import dev.pregen.host.follow.Walk;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reports where a cluster may get more than the rules have seen, or get it twice. */
record WalkChecks(Walk walk) implements Check {

    @Override
    public void check(Result run, RunLog log) {
        boolean onlyNamespaces = run.rules().stream().allMatch(rule -> rule.watchesOnly(GroupKind.NAMESPACE));
        for (Step step : walk.steps()) {
            for (Unseen unseen : step.unseen()) {
                Diagnostic warning =
                        unseen.warning(Position.NONE).forTrigger(step.object().ref());
                // Charts are many, and are told apart as triggers, so that they share one message.
                Diagnostic grouped =
                        unseen.name().equals(Allowance.nameOf(step.object().id())) ? warning.scopedTo("") : warning;
                boolean harmless = onlyNamespaces && unseen.cause() == Unseen.Cause.REMOTE_CHART;
                log.add(harmless ? grouped.as(Severity.NOTICE).withHint("") : grouped);
            }
        }
        if (run.watches("v1", GroupKind.NAMESPACE)) {
            checkNamespaces(run, log);
        }
        checkPolicies(run, log);
    }

    private void checkNamespaces(Result run, RunLog log) {
        Set<String> known = new HashSet<>(Set.of("", FluxKinds.SYSTEM));
        run.rendering().targets().stream()
                .filter(target -> target.id().type().equals(GroupKind.NAMESPACE))
                .forEach(target -> known.add(target.id().name()));
        walk.steps().stream()
                .filter(step -> step.object().type().equals(FluxKinds.INSTANCE))
                .forEach(step -> known.add(step.object().namespace()));
        SortedMap<String, Resource> users = new TreeMap<>();
        for (Resource object : run.triggers()) {
            if (run.inputs().followed().applierOf(object).isPresent()
                    && (run.cluster().kinds().scope(object.type()) == Kinds.Scope.NAMESPACED
                            || !object.body().text("metadata", "namespace").isEmpty())) {
                users.putIfAbsent(object.namespace(), object);
            }
        }
        for (Step step : walk.steps()) {
            if (step.object().type().equals(FluxKinds.HELM_RELEASE) && !FluxKinds.isForAnotherCluster(step.object())) {
                users.putIfAbsent(new HelmRelease(step.object()).namespace(), step.object());
            }
        }
        users.forEach((name, user) -> {
            ResourceId id = ResourceId.ofNamespace(name);
            if (!known.contains(name)
                    && run.cluster().get(id).isEmpty()
                    && !run.roles().implied().covers(name)
                    && run.options()
                            .resourceFilters()
                            .find(UnseenNamespace.named(name))
                            .isEmpty()) {
                log.add(Diagnostic.of(
                                InputCode.NAMESPACE_UNDECLARED,
                                user.at(),
                                user.id() + " needs the Namespace " + name
                                        + ", which has no manifest, so rules give it nothing",
                                "write its manifest; if it is made elsewhere, list that file under resources")
                        .scopedTo(Allowance.nameOf(id)));
            }
        });
    }

    private static void checkPolicies(Result run, RunLog log) {
        Set<ResourceId> ran = run.policies().stream()
                .filter(policy -> !policy.rules().isEmpty())
                .map(policy -> policy.document().id())
                .collect(Collectors.toSet());
        for (Resource policy : run.triggers()) {
            Optional<Resource> applier = run.inputs().followed().applierOf(policy);
            if (applier.isPresent() && PolicyKinds.generates(policy) && ran.contains(policy.id())) {
                log.add(Diagnostic.of(
                                HostCode.POLICY_APPLIED_TOO,
                                policy.at(),
                                applier.get().id() + " applies " + policy.id()
                                        + ", which pregen runs, so a Kyverno in the cluster would fight Flux for its objects",
                                "move the policy out of what Flux applies; deleting it from a cluster deletes its objects, unless its rules have orphanDownstreamOnPolicyDelete")
                        .scopedTo(policy.name()));
            }
        }
    }
}
