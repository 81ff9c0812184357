package dev.pregen.report.rbac;

import dev.pregen.cluster.Lookups;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Kyverno's background and admission controllers need for some policies, beyond what its Helm chart grants. */
final class KyvernoNeeds {
    /** The part of the built-in role view that a policy is likely to touch. Both controllers are bound to it. */
    private static final String VIEW = """
            - {apiGroups: [""], verbs: &read [get, list, watch], resources: [namespaces, configmaps, endpoints, events, limitranges,
                persistentvolumeclaims, pods, replicationcontrollers, resourcequotas, serviceaccounts, services]}
            - {apiGroups: [apps], verbs: *read, resources: [controllerrevisions, daemonsets, deployments, replicasets, statefulsets]}
            - {apiGroups: [autoscaling], verbs: *read, resources: [horizontalpodautoscalers]}
            - {apiGroups: [batch], verbs: *read, resources: [cronjobs, jobs]}
            - {apiGroups: [discovery.k8s.io], verbs: *read, resources: [endpointslices]}
            - {apiGroups: [networking.k8s.io], verbs: *read, resources: [ingresses, networkpolicies]}
            - {apiGroups: [policy], verbs: *read, resources: [poddisruptionbudgets]}
            - {apiGroups: [kyverno.io], verbs: *read, resources: [globalcontextentries]}
            """;

    private static final String BACKGROUND = """
            - {apiGroups: [""], verbs: &write [create, update, patch, delete], resources: [configmaps, resourcequotas, limitranges]}
            - {apiGroups: [networking.k8s.io], verbs: *write, resources: [ingresses, ingressclasses, networkpolicies]}
            - {apiGroups: [rbac.authorization.k8s.io], verbs: *write, resources: [roles, rolebindings]}
            - {apiGroups: [resource.k8s.io], verbs: *write, resources: [resourceclaims, resourceclaimtemplates]}
            """;

    private static final String ADMISSION = """
            - {apiGroups: [rbac.authorization.k8s.io], verbs: [list, watch], resources: [roles, clusterroles, rolebindings, clusterrolebindings]}
            """;

    private final Run run;
    private final Needs background;
    private final Needs admission;
    private final Set<GroupKind> types = new HashSet<>();
    private final List<Diagnostic> remarks = new ArrayList<>();

    KyvernoNeeds(Run run, List<RuleResult> verdicts) {
        this.run = run;
        this.background = new Needs(run.cluster().kinds());
        this.admission = new Needs(run.cluster().kinds());
        Map<String, List<RuleResult>> byRule = verdicts.stream()
                .collect(Collectors.groupingBy(verdict -> verdict.rule().id()));
        for (Policy policy : run.policies()) {
            policy.rules().forEach(rule -> add(policy.document(), rule, byRule.getOrDefault(rule.id(), List.of())));
            if (policy.remainder()
                            .filter(rest -> rest.list("spec", "rules").stream()
                                    .anyMatch(rule -> rule.mapping().has("generate")))
                            .isPresent()
                    || (policy.rules().isEmpty()
                            && policy.document().body().mapping("spec").has("generate"))) {
                remarks.add(Diagnostic.of(
                                ReportCode.RBAC_INCOMPLETE,
                                policy.document().at(),
                                "a generate rule that cannot fire offline is not covered",
                                "grant its kinds by hand")
                        .about(Rule.idOf(policy.document(), "")));
            }
        }
    }

    private void add(Resource policy, Rule rule, List<RuleResult> verdicts) {
        boolean lookedUp =
                verdicts.stream().anyMatch(verdict -> !verdict.reads().isEmpty());
        for (Rule.Declared declared : rule.declared()) {
            addTarget(policy, rule, declared.type(), declared.cloned());
            if (declared.cloned() && !lookedUp) {
                // Only its lookups tell a clone from a cloneList.
                background.add(declared.type(), "list");
            }
        }
        for (RuleResult verdict : verdicts) {
            for (RenderedTarget target : verdict.manifests()) {
                // Kyverno clones the Secret that a wrapper produces, not the wrapper.
                ResourceId source = target.origin().source();
                addTarget(policy, rule, source == null ? target.id().type() : source.type(), source != null);
                background.addGrants(target.id(), target::tree);
            }
            verdict.reads().forEach(this::addRead);
            if (verdict.outcome() instanceof Outcome.Generated) {
                // The controller fetches the trigger again, and lists its kind for generateExisting.
                types.add(verdict.trigger().type());
                background.add(verdict.trigger().type(), "get", "list");
            }
        }
        if (verdicts.stream().allMatch(verdict -> verdict.manifests().isEmpty())) {
            remarks.add(Diagnostic.of(
                            ReportCode.RBAC_INCOMPLETE,
                            rule.at(),
                            rule.declared().isEmpty()
                                    ? "the rule gave no object and spells out no kind, so nothing is granted for it"
                                    : "the rule gave no object, so only its kinds are granted: no lookup, bind or escalate",
                            "add a trigger that it matches")
                    .about(rule.id()));
        }
    }

    private void addTarget(Resource policy, Rule rule, GroupKind type, boolean cloned) {
        boolean cel = policy.type().group().equals(PolicyKinds.CEL_GROUP);
        types.add(type);
        background.add(type, "get", "create");
        if (cloned || cel) {
            // It labels a clone's source. A GeneratingPolicy replaces its targets, synchronized or not.
            background.add(type, "update");
        }
        if (policy.body().find("spec", "useServerSideApply").equals(Bool.TRUE)) {
            background.add(type, "patch");
        }
        if (rule.flags().synchronize()) {
            // It finds a rule's targets by their labels, and watches only those of a GeneratingPolicy.
            background.add(type, "list", "update", "delete");
            admission.add(type, "get", "list");
            if (cel) {
                background.add(type, "watch");
            }
        }
    }

    private void addRead(Lookups.Read read) {
        types.add(read.type());
        String verb = read.name().isEmpty() ? "list" : "get";
        background.add(read.type(), verb);
        if (!read.forClone()) {
            admission.add(read.type(), verb);
        }
    }

    Grants grants() {
        List<Mapping> roles = Stream.concat(
                        role("background-controller", background, VIEW + BACKGROUND),
                        role("admission-controller", admission, VIEW + ADMISSION))
                .toList();
        remarks.addAll(Rbac.guessedPlurals(types, run.cluster().kinds()));
        return new Grants(
                "A stock Kyverno lacks " + (roles.isEmpty() ? "nothing" : "this") + " for these policies.",
                roles,
                remarks);
    }

    private Stream<Mapping> role(String controller, Needs needs, String stock) {
        List<Permission> lacking = needs.beyond(Permission.in(Yaml.parse(stock).list()));
        return lacking.isEmpty()
                ? Stream.empty()
                : Stream.of(Rbac.clusterRole(
                        Grants.nameFor(run, "kyverno-" + controller),
                        Mapping.empty().with("rbac.kyverno.io/aggregate-to-" + controller, "true"),
                        lacking));
    }
}
