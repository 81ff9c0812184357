package dev.pregen.report.rbac;

import static dev.pregen.report.rbac.KyvernoController.ADMISSION;
import static dev.pregen.report.rbac.KyvernoController.BACKGROUND;

import dev.pregen.check.Result;
import dev.pregen.cluster.Lookups;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The requests that Kyverno's controllers would make to run one rule in a cluster. */
final class KyvernoNeeds {
    final Rule rule;
    final Set<Request> requests = new LinkedHashSet<>();
    final List<RenderedTarget> targets = new ArrayList<>();

    private final Resource policy;
    private final Kinds kinds;
    private final boolean cel;
    private final boolean namespaceVaries;
    private final Set<GroupKind> types = new HashSet<>();

    /** One request. Its namespace is "" if the permission must hold across the cluster. */
    record Request(KyvernoController controller, String namespace, Permission permission) {}

    /** One for each rule of a run. */
    static List<KyvernoNeeds> of(Result run) {
        Map<String, List<RuleResult>> byRule = run.rendering().results().stream()
                .collect(Collectors.groupingBy(result -> result.rule().id()));
        return run.policies().stream()
                .flatMap(policy -> policy.rules().stream()
                        .map(rule -> new KyvernoNeeds(
                                policy.document(),
                                rule,
                                run.cluster().kinds(),
                                byRule.getOrDefault(rule.id(), List.of()))))
                .toList();
    }

    private KyvernoNeeds(Resource policy, Rule rule, Kinds kinds, List<RuleResult> results) {
        this.policy = policy;
        this.rule = rule;
        this.kinds = kinds;
        this.cel = policy.type().group().equals(PolicyKinds.CEL_GROUP);
        this.namespaceVaries = namespaceVaries(policy, rule);
        results.forEach(this::add);
        boolean lookedUp = results.stream().anyMatch(result -> !result.reads().isEmpty());
        Set<GroupKind> generated = targets.stream().map(KyvernoNeeds::typeOf).collect(Collectors.toSet());
        for (Rule.Declared declared : rule.declared()) {
            if (!generated.contains(declared.type())) {
                addTarget(declared.type(), policy.namespace());
                if (declared.cloned()) {
                    // Without a lookup nothing tells a clone from a cloneList, which lists its sources.
                    add(BACKGROUND, declared.type(), policy.namespace(), "", "update", lookedUp ? "get" : "list");
                }
            }
        }
    }

    /** Kyverno checks a policy's permissions with its namespace as written, so only a cluster-wide grant fits a variable. */
    private static boolean namespaceVaries(Resource policy, Rule rule) {
        return policy.body().list("spec", "rules").stream()
                .filter(written -> Rule.idOf(policy, written.text("name")).equals(rule.id()))
                .map(written -> written.find("generate"))
                .flatMap(generate -> Stream.concat(Stream.of(generate), generate.list("foreach").stream()))
                .anyMatch(pattern -> pattern.text("namespace").contains("{{"));
    }

    /** Kyverno clones the Secret that an ExternalSecret or a SealedSecret produces, where pregen clones the wrapper. */
    private static GroupKind typeOf(RenderedTarget target) {
        ResourceId source = target.origin().source();
        return source == null ? target.id().type() : source.type();
    }

    private void add(RuleResult result) {
        for (RenderedTarget target : result.manifests()) {
            targets.add(target);
            addTarget(typeOf(target), namespaceVaries ? "" : target.id().namespace());
            ResourceId source = target.origin().source();
            if (source != null) {
                // Kyverno puts a label on the source.
                add(BACKGROUND, source.type(), source.namespace(), source.name(), "update");
            }
        }
        for (Lookups.Read read : result.reads()) {
            String verb = read.name().isEmpty() ? "list" : "get";
            add(BACKGROUND, read.type(), read.namespace(), read.name(), verb);
            if (!read.forClone()) {
                add(ADMISSION, read.type(), read.namespace(), read.name(), verb);
            }
        }
        if (result.outcome() instanceof Outcome.Generated) {
            // The background controller fetches the trigger again, and lists its kind for generateExisting.
            add(BACKGROUND, result.trigger().type(), policy.namespace(), "", "get", "list");
        }
    }

    private void addTarget(GroupKind type, String namespace) {
        add(BACKGROUND, type, namespace, "", "get", "create");
        if (cel) {
            // A GeneratingPolicy replaces its targets, synchronized or not.
            add(BACKGROUND, type, namespace, "", "update");
        }
        if (policy.body().isTrue("spec", "useServerSideApply")) {
            add(BACKGROUND, type, namespace, "", "patch");
        }
        if (rule.flags().synchronize()) {
            add(BACKGROUND, type, namespace, "", "update", "delete");
            add(ADMISSION, type, namespace, "", "get", "list");
            // It looks for a rule's targets in all namespaces, by their labels. It watches those of a GeneratingPolicy.
            add(BACKGROUND, type, "", "", "list");
            if (cel) {
                add(BACKGROUND, type, "", "", "watch");
            }
        }
    }

    private void add(KyvernoController controller, GroupKind type, String namespace, String name, String... verbs) {
        types.add(type);
        String within = kinds.scope(type) == Kinds.Scope.CLUSTER ? "" : namespace;
        for (String verb : verbs) {
            requests.add(new Request(controller, within, Permission.of(verb, type, name, kinds)));
        }
    }

    /** What the run could not show of Kyverno's needs. */
    static List<Diagnostic> remarks(Result run, List<KyvernoNeeds> rules) {
        List<Diagnostic> remarks = new ArrayList<>();
        for (KyvernoNeeds needs : rules) {
            if (needs.targets.isEmpty()) {
                remarks.add(Diagnostic.of(
                                ReportCode.RBAC_INCOMPLETE,
                                needs.rule.at(),
                                needs.rule.declared().isEmpty()
                                        ? "the rule gave no object and spells out no kind, so nothing is known of its needs"
                                        : "the rule gave no object, so only its kinds are known: no lookup, bind or escalate",
                                "add a trigger that it matches")
                        .about(needs.rule.id()));
            }
        }
        for (Policy policy : run.policies()) {
            if (hasRuleThatDidNotRun(policy)) {
                remarks.add(Diagnostic.of(
                                ReportCode.RBAC_INCOMPLETE,
                                policy.document().at(),
                                "a generate rule that cannot fire offline is not covered",
                                "grant its kinds by hand")
                        .about(Rule.idOf(policy.document(), "")));
            }
        }
        remarks.addAll(Rbac.guessedPlurals(
                rules.stream().flatMap(needs -> needs.types.stream()).toList(),
                run.cluster().kinds()));
        return remarks;
    }

    private static boolean hasRuleThatDidNotRun(Policy policy) {
        long written = policy.document().body().list("spec", "rules").stream()
                .filter(rule -> !rule.mapping("generate").isEmpty())
                .count();
        boolean generating = policy.document().body().mapping("spec").has("generate");
        return policy.rules().size() < (generating ? 1 : written);
    }
}
