package dev.pregen.suite;

import dev.pregen.cluster.TestMocks;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicySet;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.input.Followed;
import dev.pregen.input.Inputs;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.krm.Shape;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.report.Phrases;
import dev.pregen.report.explain.ExplainedRule;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a suite sets up around its policies. As under kyverno test, each policy meets each trigger in a fresh cluster. */
final class SuiteFixture {
    private static final String NAMESPACE = Option.DEFAULT_NAMESPACE.fallback();
    private static final Set<Code> LACKS_INPUT =
            Set.of(PolicyCode.NOT_FOUND, PolicyCode.EMPTY_LOOKUP, PolicyCode.NEEDS_CLUSTER);

    private final Options options;
    private final SuiteValues values;
    private final TestMocks mocks;
    private final List<Resource> modifiers;
    private final Optional<Requester> requester;
    private final Optional<Requester> usualRequester;
    private final Kinds kinds;
    private final List<Resource> resources;
    private final List<Resource> surroundings = new ArrayList<>();

    /**
     * What one rule made of one trigger.
     *
     * @param explained empty if the rule does not match the trigger's kind
     */
    record Trial(Run run, Optional<ExplainedRule> explained) {
        List<Diagnostic> reported(Severity severity) {
            // A mutate rule that could not run leaves the object other than a cluster would have it.
            return Stream.concat(
                            explained.stream().flatMap(each -> each.reported().stream()),
                            run.byTrigger().stream()
                                    .filter(each -> each.code() instanceof MutationCode)
                                    .map(Diagnostic::revealed))
                    .distinct()
                    .filter(diagnostic -> diagnostic.severity() == severity)
                    .map(Trial::withHintForTests)
                    .toList();
        }

        /** pregen test has no flags for inputs, so a hint that names one says what stands for it. */
        private static Diagnostic withHintForTests(Diagnostic diagnostic) {
            return LACKS_INPUT.contains(diagnostic.code())
                    ? diagnostic.withHint(diagnostic.hint()
                            + "; in a test file, use resources, globalContextEntries or apiCallResponses")
                    : diagnostic;
        }
    }

    SuiteFixture(Suite suite, List<Resource> policies, Setting setting, Options given) {
        Node test = suite.test();
        this.mocks = SuiteMocks.of(suite, given.now());
        // The runs leave each warning as it is, or it would pass for the error that a result expects.
        Map<Option, String> unjudged = new HashMap<>(given.given());
        unjudged.remove(Option.ALLOW);
        this.options =
                new Options(unjudged, false, false, given.variables()).with(Option.STRICT, "false", Position.NONE);
        this.values = new SuiteValues(suite);
        this.modifiers = Setting.modifiers(Stream.of(suite.resources(test, "exceptions"), policies, setting.modifiers())
                .flatMap(List::stream));
        this.requester =
                suite.document("userinfo") instanceof Mapping user ? Optional.of(Requester.of(user)) : Optional.empty();
        this.usualRequester = setting.requester();
        this.resources = suite.resources(test, "resources").stream()
                .map(setting.variables()::applyTo)
                .toList();
        surroundings.addAll(listedIn(suite.document("context")));
        for (Text path : Suite.paths(test, "clusterResources")) {
            Node document = suite.files().document(path);
            surroundings.addAll(
                    document.text("kind").equals("ClusterResource")
                            ? listedIn(document)
                            : suite.files().resources(path));
        }
        surroundings.addAll(values.namespaces());
        surroundings.addAll(resources);
        this.kinds = Kinds.of(surroundings);
    }

    private static List<Resource> listedIn(Node document) {
        Shape.require(
                Shape.fields()
                        .with(Shape.ANY, "apiVersion", "kind", "metadata")
                        .with(Shape.fields().with(Shape.listOf(Shape.ANY), "resources", "images"), "spec"),
                document,
                "");
        return document.list("spec", "resources").stream().map(Resource::of).toList();
    }

    Resource place(Resource resource) {
        return kinds.place(resource, NAMESPACE);
    }

    /** The triggers that a result names; all of its kind if it names none. */
    List<Resource> triggers(Node result) {
        List<Node> specs = new ArrayList<>(result.list("resourceSpecs"));
        for (Text name : Suite.paths(result, "resources", "resource")) {
            List<String> parts = List.of(name.value().split("/", -1));
            specs.add(Mapping.builder()
                    .put("kind", result.text("kind"))
                    .put("name", parts.get(parts.size() - 1))
                    .put("namespace", parts.size() > 1 ? parts.get(parts.size() - 2) : result.text("namespace"))
                    .build(name.at()));
        }
        if (specs.isEmpty()) {
            specs.add(Mapping.builder().put("kind", result.text("kind")).build(result.at()));
        }
        return specs.stream().flatMap(spec -> named(spec).stream()).toList();
    }

    private List<Resource> named(Node spec) {
        if (!spec.text("subresource").isEmpty()) {
            throw Suite.invalid(spec.at(), "pregen cannot test a subresource", "leave this result to kyverno test");
        }
        String kind = spec.text("kind").substring(spec.text("kind").lastIndexOf('/') + 1);
        List<Resource> found = resources.stream()
                .map(this::place)
                .filter(each -> fits(kind, each.kind())
                        && fits(spec.text("name"), each.name())
                        && fits(spec.text("group"), each.type().group())
                        // The Kyverno CLI puts even cluster-scoped resources in the default namespace.
                        && fits(spec.text("namespace"), each.namespace().isEmpty() ? NAMESPACE : each.namespace()))
                .toList();
        if (found.isEmpty()) {
            throw Suite.invalid(
                    spec.at(),
                    "the suite's resources have no " + (kind + " " + spec.text("name")).strip()
                            + (spec.text("namespace").isEmpty() ? "" : " in namespace " + spec.text("namespace")),
                    "they are: "
                            + Phrases.some(resources.stream()
                                    .map(each -> Phrases.name(place(each).id()))
                                    .toList()));
        }
        return found;
    }

    private static boolean fits(String wanted, String actual) {
        return wanted.isEmpty() || wanted.equals(actual);
    }

    /** Throws a {@link Problem} if the rule does not run at all. */
    Trial run(Resource policy, String rule, Resource trigger, List<Resource> sources) {
        Map<ResourceId, Resource> context = new LinkedHashMap<>();
        Stream.concat(sources.stream(), surroundings.stream())
                .forEach(each -> context.putIfAbsent(place(each).id(), each));
        Mapping variables = values.variables(policy, rule, trigger);
        Inputs inputs = new Inputs(
                PolicySet.DEFAULT_NAME,
                options,
                List.of(trigger),
                List.copyOf(context.values()),
                Stream.concat(
                                Stream.of(policy),
                                modifiers.stream()
                                        .filter(other -> !Setting.idOf(other).equals(Setting.idOf(policy))))
                        .toList(),
                requester.or(() -> SuiteValues.requester(variables)).or(() -> usualRequester),
                Optional.empty(),
                Optional.empty(),
                Followed.NOTHING);
        String id = Rule.idOf(place(policy), rule);
        Run run = Pipeline.inDetail(variables, mocks).run(inputs, List.of());
        boolean ran = run.result().rules().stream().anyMatch(each -> each.id().equals(id));
        List<Diagnostic> faults = run.diagnostics().stream()
                .filter(each ->
                        each.trigger() == null && (each.isError() || (!ran && each.severity() == Severity.WARNING)))
                .toList();
        if (!faults.isEmpty()) {
            throw new Problem(faults);
        } else if (!ran) {
            throw Suite.invalid(policy.at(), id + " cannot run offline", "leave this result to kyverno test");
        }
        return new Trial(
                run,
                ExplainedRule.all(run, run.result().rendering().results()).stream()
                        .filter(explained -> explained.rule().id().equals(id)
                                && explained.trigger().id().equals(trigger.id()))
                        .findFirst());
    }
}
