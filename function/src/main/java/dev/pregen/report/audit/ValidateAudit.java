package dev.pregen.report.audit;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Runs the validate policies on the generated objects of one cluster. */
public final class ValidateAudit {
    /**
     * The CLI drops a file of policies that has a mistake, says nothing, and exits 0. This policy goes into the same
     * file and passes every object, so its results prove that the file was read and each object judged.
     */
    private static final String WITNESS = "pregen-witness";

    private static final String CLASSIC_WITNESS = """
            {apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: pregen-witness}, spec: {background: false,
             rules: [{name: all, match: {any: [{resources: {kinds: ['*']}}]},
              validate: {deny: {conditions: {all: [{key: a, operator: Equals, value: b}]}}}}]}}
            """;
    private static final String CEL_WITNESS = """
            {apiVersion: policies.kyverno.io/v1, kind: ValidatingPolicy, metadata: {name: pregen-witness}, spec: {
             matchConstraints: {resourceRules: [{apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*']}]},
             validations: [{expression: 'true'}]}}
            """;

    private final Result run;
    private final PolicyEngine engine;
    private final List<Resource> documents;
    private final List<Resource> objects = new ArrayList<>();
    private final Map<String, Resource> namespaces = new TreeMap<>();
    private final Set<ResourceId> confidential = new HashSet<>();
    private final Map<String, SortedSet<String>> failures = new TreeMap<>();
    private final Map<List<String>, SortedSet<String>> unjudged = new LinkedHashMap<>();

    private ValidateAudit(Result run, List<Resource> documents, PolicyEngine engine) {
        this.run = run;
        this.documents = documents;
        this.engine = engine;
    }

    /**
     * Nothing if there is no validate policy. As for generate policies, those among the resources count if none is given.
     *
     * @param stopped whether the run has failed, so that its objects are not known
     * @param warnings gains one for each policy or rule that could not be run
     */
    public static Optional<Verdict> of(Result run, boolean stopped, PolicyEngine engine, List<Diagnostic> warnings) {
        List<Resource> given =
                run.inputs().policies().stream().map(run.roles()::place).toList();
        List<Resource> documents = given.stream().anyMatch(PolicyKinds::isPolicy)
                ? given
                : Stream.concat(given.stream(), run.triggers().stream()).toList();
        if (documents.stream().noneMatch(PolicyKinds::validates)) {
            return Optional.empty();
        }
        return Optional.of(
                stopped
                        ? new Verdict(Audit.VALIDATE, Verdict.Status.NOT_JUDGED, "?", List.of(), List.of())
                        : new ValidateAudit(run, documents, engine).verdict(warnings));
    }

    private Verdict verdict(List<Diagnostic> warnings) {
        for (Change change : run.plan().changes()) {
            change.after().ifPresent(object -> objects.add(run.roles().place(Resource.of(object))));
            RenderedTarget target = change.target();
            if (target == null
                    || target.origin().sensitive()
                    || change.id().type().equals(GroupKind.SECRET)) {
                confidential.add(change.id());
            }
        }
        Stream.concat(run.cluster().resources().stream(), objects.stream())
                .filter(Resource::isNamespace)
                .forEach(namespace -> namespaces.putIfAbsent(namespace.name(), namespace));
        List<OfflinePolicy> policies = documents.stream()
                .filter(PolicyKinds::validates)
                .map(policy -> OfflinePolicy.of(policy, run.cluster()))
                .toList();
        policies.stream().filter(OfflinePolicy::readsNamespaces).forEach(this::noteUnseenNamespaces);
        apply(policies.stream().filter(OfflinePolicy::isClassic).toList(), objects);
        // For a CEL policy the CLI gives up at the first kind that it does not know, whether or not the policy matches
        // it.
        List<OfflinePolicy> cel =
                policies.stream().filter(policy -> !policy.isClassic()).toList();
        apply(
                cel,
                objects.stream()
                        .filter(object -> Kinds.isBuiltIn(object.type()))
                        .toList());
        for (OfflinePolicy policy : cel) {
            apply(
                    List.of(policy),
                    objects.stream()
                            .filter(object -> !Kinds.isBuiltIn(object.type()) && policy.mayMatch(object.type()))
                            .toList());
        }
        List<Verdict.Finding> findings = new ArrayList<>();
        failures.forEach(
                (text, names) -> findings.add(new Verdict.Finding(Verdict.Status.GAP, text, List.copyOf(names))));
        unjudged.forEach((ruleAndWhy, names) -> findings.add(
                new Verdict.Finding(Verdict.Status.NOT_JUDGED, String.join(": ", ruleAndWhy), List.copyOf(names))));
        unjudged.keySet().stream()
                .map(ruleAndWhy -> ruleAndWhy.get(0))
                .distinct()
                .forEach(rule -> warnings.add(Diagnostic.of(
                                ReportCode.NOT_JUDGED,
                                Position.NONE,
                                "the Kyverno CLI could not judge every object",
                                "the report says why")
                        .about(rule)));
        return Verdict.of(Audit.VALIDATE, "", List.of(), findings);
    }

    private void noteUnseenNamespaces(OfflinePolicy policy) {
        List<String> why =
                List.of(Rule.idOf(policy.policy(), ""), "it reads Namespaces, and these are not among the inputs");
        objects.stream()
                .map(Resource::namespace)
                .filter(name -> !name.isEmpty() && !namespaces.containsKey(name))
                .forEach(name ->
                        unjudged.computeIfAbsent(why, key -> new TreeSet<>()).add(name));
    }

    private void apply(List<OfflinePolicy> policies, List<Resource> some) {
        if (policies.isEmpty() || some.isEmpty()) {
            return;
        }
        PolicyEngine.Answer answer;
        try {
            answer = engine.apply(job(policies, some));
        } catch (Problem cannotRun) {
            Diagnostic why = cannotRun.first();
            unjudged.putIfAbsent(List.of("kyverno", why.message() + "; " + why.hint()), new TreeSet<>());
            return;
        }
        long witnessed = answer.results().stream()
                .filter(result -> result.text("policy").equals(WITNESS))
                .count();
        if (answer.complaint().isEmpty() && witnessed >= some.size()) {
            for (OfflinePolicy policy : policies) {
                answer.results().stream().filter(policy::gave).forEach(result -> record(policy, result));
            }
        } else if (policies.size() > 1) {
            policies.forEach(policy -> apply(List.of(policy), some));
        } else {
            String why = answer.complaint().isEmpty()
                    ? "the Kyverno CLI passed over the policy, as it does if a field is misspelt"
                    : "the Kyverno CLI says: " + answer.complaint();
            unjudged.putIfAbsent(List.of(Rule.idOf(policies.get(0).policy(), ""), why), new TreeSet<>());
        }
    }

    private PolicyEngine.Job job(List<OfflinePolicy> policies, List<Resource> some) {
        boolean classic = policies.get(0).isClassic();
        List<Mapping> file =
                new ArrayList<>(policies.stream().map(OfflinePolicy::document).toList());
        file.add(Yaml.parse(classic ? CLASSIC_WITNESS : CEL_WITNESS).mapping());
        documents.stream()
                .filter(document -> document.kind().equals("ValidatingAdmissionPolicyBinding")
                        && policies.stream()
                                .anyMatch(policy -> !classic
                                        && policy.policy()
                                                .name()
                                                .equals(document.body().text("spec", "policyName"))))
                .forEach(binding -> file.add(binding.stored()
                        .with("spec", binding.body().mapping("spec").without("paramRef"))));
        List<Mapping> exceptions = Stream.concat(
                        documents.stream(),
                        run.triggers().stream()
                                .filter(resource -> PolicyKinds.isException(resource)
                                        && run.roles().isInCluster(resource)))
                .filter(document -> PolicyKinds.isException(document)
                        && document.type().group().equals(PolicyKinds.CLASSIC_GROUP) == classic)
                .map(Resource::stored)
                .distinct()
                .toList();

        Mapping values = Mapping.of("apiVersion", "cli.kyverno.io/v1alpha1")
                .with("kind", "Values")
                .with("metadata", Mapping.of("name", "values"))
                .with("namespaces", Sequence.of(namespaces.values(), ValidateAudit::withOnlyMetadata))
                .with(
                        "namespaceSelector",
                        Sequence.of(
                                namespaces.values(),
                                namespace ->
                                        Mapping.of("name", namespace.name()).with("labels", namespace.labels())));
        // An API server adds its defaults before Kyverno sees an object.
        return new PolicyEngine.Job(
                file,
                exceptions,
                some.stream()
                        .map(object -> run.cluster().defaults().admit(object).seen())
                        .toList(),
                values);
    }

    private static Mapping withOnlyMetadata(Resource namespace) {
        return Mapping.of("apiVersion", "v1")
                .with("kind", "Namespace")
                .with(
                        "metadata",
                        namespace
                                .seen()
                                .mapping("metadata")
                                .without(key ->
                                        !Set.of("name", "labels", "annotations").contains(key)));
    }

    private void record(OfflinePolicy policy, Node result) {
        String outcome = result.text("result");
        String own = policy.isClassic() ? result.text("rule").replaceFirst("^autogen-(cronjob-)?", "") : "";
        String rule = Rule.idOf(policy.policy(), own);
        for (Node object :
                outcome.equals("pass") || outcome.equals("skip") ? List.<Node>of() : result.list("resources")) {
            GroupKind type = GroupKind.of(object.text("apiVersion"), object.text("kind"));
            ResourceId id = new ResourceId(
                    type,
                    run.cluster().kinds().scope(type) == Kinds.Scope.CLUSTER ? "" : object.text("namespace"),
                    object.text("name"));
            // A message may quote any field of the object.
            String message = confidential.contains(id) ? Sensitive.HIDDEN : result.text("message");
            if (policy.blind().contains(own) || outcome.equals("error")) {
                String why = policy.blind().contains(own)
                        ? "it needs a lookup or a requester that only a cluster has"
                        : message;
                unjudged.computeIfAbsent(List.of(rule, why), key -> new TreeSet<>())
                        .add(id.toString());
            } else {
                failures.computeIfAbsent(rule + ": " + message, key -> new TreeSet<>())
                        .add(id.toString());
            }
        }
    }
}
