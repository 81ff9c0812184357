package dev.pregen.host.load;

import dev.pregen.check.Check;
import dev.pregen.check.Result;
import dev.pregen.cluster.UnseenNamespace;
import dev.pregen.config.Allowance;
import dev.pregen.config.ArgoDestination;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Severity;
import dev.pregen.gitops.Appliers;
import dev.pregen.gitops.argocd.ApplicationSource;
import dev.pregen.gitops.argocd.ArgoCluster;
import dev.pregen.gitops.argocd.ArgoKinds;
import dev.pregen.gitops.flux.FluxKinds;
import dev.pregen.gitops.flux.HelmRelease;
import dev.pregen.host.follow.Step;
import dev.pregen.host.follow.Unseen;
import dev.pregen.host.follow.Walk;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reports where a cluster may get more than the rules have seen, or get it twice. */
record WalkChecks(Walk walk, PolicySet set) implements Check {

    @Override
    public void check(Result run, RunLog log) {
        boolean onlyNamespaces = run.rules().stream().allMatch(rule -> rule.watchesOnly(GroupKind.NAMESPACE));
        for (Walk.Visit visit : walk.visits()) {
            Step step = visit.step();
            for (Unseen unseen : step.unseen()) {
                Diagnostic warning =
                        unseen.warning(Position.NONE).forTrigger(step.object().ref());
                // Charts are many, and are told apart as triggers, so that they share one message.
                Diagnostic grouped =
                        unseen.name().equals(Allowance.nameOf(step.object().id())) ? warning.scopedTo("") : warning;
                if (unseen.cause() != Unseen.Cause.CONTAINED) {
                    log.add(grouped);
                } else if (visit.isHere()) {
                    log.add(onlyNamespaces ? grouped.as(Severity.NOTICE).withHint("") : grouped);
                }
            }
        }
        set.destination().ifPresent(destination -> checkDestination(destination, log));
        if (walk.visits().stream()
                .anyMatch(visit -> Appliers.isArgo(visit.step().object()))) {
            checkRevision(run, log);
        }
        if (run.watches("v1", GroupKind.NAMESPACE)) {
            checkNamespaces(run, log);
        }
        checkPolicies(run, log);
    }

    /** A mistyped name or server would hide Applications. Only a Secret shows that an unknown cluster is another one. */
    private void checkDestination(ArgoDestination destination, RunLog log) {
        Map<Mapping, Resource> others = new LinkedHashMap<>();
        walk.elsewhere()
                .forEach(application -> others.putIfAbsent(
                        application.body().mapping("spec", "destination").without("namespace"), application));
        others.forEach((other, application) -> {
            Optional<ArgoCluster> known = walk.destinations().named(application);
            String name = known.map(ArgoCluster::name).orElse(other.text("name") + other.text("server"));
            if (known.filter(walk.destinations()::isInFleet).isEmpty()) {
                Diagnostic message = Diagnostic.of(
                                InputCode.DESTINATION_UNSEEN,
                                application.at(),
                                "no destination names the cluster " + name + ", so its Namespaces get nothing",
                                "correct the name or the server; or give the PolicySet a cluster with that destination")
                        .scopedTo(name);
                log.add(known.isPresent() ? message.as(Severity.NOTICE) : message);
            }
        });
        if (walk.steps().stream().noneMatch(step -> step.object().type().equals(ArgoKinds.APPLICATION))) {
            log.add(Diagnostic.of(
                            InputCode.DESTINATION_UNSEEN,
                            destination.at(),
                            "no Application is for this destination",
                            "check its name, its server and its labels")
                    .scopedTo(destination.name().isEmpty() ? destination.server() : destination.name()));
        }
    }

    private static void checkRevision(Result run, RunLog log) {
        for (RenderedTarget target : run.rendering().targets()) {
            if (target.text().contains(ApplicationSource.SHORT_REVISION)) {
                log.add(target.blame(Diagnostic.of(
                        PolicyCode.NEEDS_CLUSTER,
                        target.origin().at(),
                        "the rule copies $ARGOCD_APP_REVISION, which is known only once the output is committed",
                        "leave that value out of the target")));
            }
        }
    }

    private void checkNamespaces(Result run, RunLog log) {
        Set<String> known = new HashSet<>(Set.of("", FluxKinds.SYSTEM));
        run.rendering().targets().stream()
                .filter(target -> target.id().type().equals(GroupKind.NAMESPACE))
                .forEach(target -> known.add(target.id().name()));
        walk.steps().stream()
                .filter(step -> step.object().type().equals(FluxKinds.INSTANCE))
                .forEach(step -> known.add(step.object().namespace()));
        walk.visits().forEach(visit -> known.add(visit.system()));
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
        Set<Resource> applications = new HashSet<>(new WalkResult(walk).applications());
        walk.steps().stream()
                .filter(step -> applications.contains(step.object())
                        && step.unseen().stream().anyMatch(unseen -> unseen.cause() == Unseen.Cause.CONTAINED))
                .forEach(step -> users.putIfAbsent(
                        step.object().body().text("spec", "destination", "namespace"), step.object()));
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
                                        + ", which pregen runs, so a Kyverno in the cluster would fight "
                                        + Appliers.toolOf(applier.get()) + " for its objects",
                                "move the policy out of what " + Appliers.toolOf(applier.get())
                                        + " applies; deleting it from a cluster deletes its objects, unless its rules have orphanDownstreamOnPolicyDelete")
                        .scopedTo(policy.name()));
            }
        }
    }
}
