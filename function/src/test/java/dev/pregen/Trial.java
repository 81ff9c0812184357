package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cluster.OfflineCluster;
import dev.pregen.cluster.TestMocks;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.input.Followed;
import dev.pregen.input.Inputs;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Runs policies that a test spells out through the pipeline, and shows what their first rule makes of one trigger. The
 * first resource is that trigger, and the others are context.
 */
public final class Trial {
    public static final String SHOP =
            "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: gold}, annotations: {note: hi}}}";
    public static final String MATCH = "match: {any: [{resources: {kinds: [Namespace]}}]}";
    public static final String GENERATE = "generate: {apiVersion: v1, kind: Secret, name: s, namespace: shop}";

    private static final String POLICY_FILE = "policy.yaml";
    private static final String NEXT = "\n---\n";

    private String policies;
    private String resources;
    private Optional<Requester> requester = Optional.empty();
    private Options options =
            Options.NONE.with(Option.RESOURCE_FILTERS, "", Position.NONE).with(Option.STRICT, "false", Position.NONE);

    private Trial(String policies, String resources) {
        this.policies = policies;
        this.resources = resources;
    }

    /** Each text is a stream of YAML documents. */
    public static Trial of(String policies, String resources) {
        return new Trial(policies, resources);
    }

    public static Trial ofPolicy(String policy) {
        return of(policy, SHOP);
    }

    /** A ClusterPolicy p with one rule r, given as the entries of a flow map. */
    public static Trial ofRule(String... fields) {
        return ofPolicy(
                "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: p}, spec: {background: false,"
                        + " rules: [{name: r, " + String.join(", ", fields) + "}]}}");
    }

    /** A rule for Namespaces whose target has the given spec. */
    public static Trial ofSpec(String spec, String... context) {
        return ofRule(
                MATCH,
                "context: [" + String.join(", ", context) + "]",
                "generate: {apiVersion: test.dev/v1, kind: Result, name: r, data: {spec: " + spec + "}}");
    }

    /** Adds a policy or an exception. */
    public Trial and(String document) {
        policies += NEXT + document;
        return this;
    }

    public Trial on(String... documents) {
        resources = String.join(NEXT, documents);
        return this;
    }

    public Trial by(String userInfo) {
        requester = Optional.of(Requester.of(Yaml.parse(userInfo)));
        return this;
    }

    public Trial with(Option option, String value) {
        options = options.with(option, value, Position.NONE);
        return this;
    }

    private static List<Resource> read(String file, String yaml) {
        return Yaml.read(new Source(file, yaml)).stream()
                .filter(document -> !document.isEmpty())
                .map(document -> Resource.of(document.root()))
                .toList();
    }

    private Run run(int triggers) {
        List<Resource> all = read("resources.yaml", resources);
        return Pipeline.inDetail(Mapping.empty(), TestMocks.NONE)
                .run(
                        new Inputs(
                                "trial",
                                options,
                                all.subList(0, triggers),
                                all.subList(triggers, all.size()),
                                read(POLICY_FILE, policies),
                                requester,
                                Optional.empty(),
                                Optional.empty(),
                                Followed.NOTHING),
                        List.of());
    }

    public OfflineCluster cluster() {
        return run(0).result().cluster();
    }

    /** The policies that compile. */
    public List<Policy> policies() {
        return run(0).result().policies();
    }

    public Rule rule() {
        assertThat(diagnostics()).noneMatch(Diagnostic::isError);
        return policies().get(0).rules().get(0);
    }

    /** What a run without triggers says about the policies. */
    public List<Diagnostic> diagnostics() {
        return run(0).diagnostics().stream()
                .filter(found -> found.at().source().name().equals(POLICY_FILE) && found.code() != PolicyCode.IDLE_RULE)
                .toList();
    }

    /** The {@link #diagnostics} as they are printed. */
    public String refusal() {
        return lines(Diagnostic::toString);
    }

    /** The {@link #diagnostics}, each as "severity: message | hint". */
    public String findings() {
        return lines(Trial::brief);
    }

    private String lines(Function<Diagnostic, String> format) {
        return diagnostics().stream().map(format).collect(Collectors.joining("\n"));
    }

    private static String brief(Diagnostic diagnostic) {
        return Sensitive.reveal(diagnostic.severity().word() + ": " + diagnostic.message() + " | " + diagnostic.hint());
    }

    public Outcome outcome() {
        Run run = run(1);
        assertThat(run.result().policies())
                .as("policies that compile, with %s", run.diagnostics())
                .isNotEmpty();
        assertThat(run.diagnostics()).noneMatch(found -> found.isError() && found.trigger() == null);
        return run.result().rendering().results().isEmpty()
                ? new Outcome.Skipped(Outcome.Stage.MATCH, Position.NONE, () -> "not watched")
                : run.result().rendering().results().get(0).outcome();
    }

    /** What the rules make of every resource, in the order of the resources' ids. */
    public List<Outcome> outcomes() {
        return run(read("resources.yaml", resources).size()).result().rendering().results().stream()
                .map(RuleResult::outcome)
                .toList();
    }

    /** The outcome in a line: the targets, the reason for a skip, or the problem as it is printed. */
    public String summary() {
        return describe(
                generated ->
                        generated.targets().stream().map(Trial::describe).collect(Collectors.joining(", ", "[", "]")),
                problem -> problem.revealed().toString());
    }

    /** As {@link #summary}, with "generated" for any targets, and a problem without its position. */
    public String verdict() {
        return describe(generated -> "generated", Trial::brief);
    }

    private String describe(Function<Outcome.Generated, String> targets, Function<Diagnostic, String> problem) {
        Outcome outcome = outcome();
        if (outcome instanceof Outcome.Skipped skipped) {
            return skipped.stage() + ": " + Sensitive.reveal(skipped.reason().get());
        }
        return outcome instanceof Outcome.Failed failed
                ? problem.apply(failed.problem())
                : targets.apply((Outcome.Generated) outcome);
    }

    private static String describe(Target target) {
        return target instanceof Target.Clone clone
                ? clone.source() + " to " + clone.namespace()
                : Resource.of(((Target.Data) target).object()).id().toString();
    }

    public Outcome.Generated generated() {
        Outcome outcome = outcome();
        assertThat(outcome).as(this::summary).isInstanceOf(Outcome.Generated.class);
        return (Outcome.Generated) outcome;
    }

    public List<Target> targets() {
        return generated().targets();
    }

    public List<Mapping> objects() {
        return targets().stream().map(target -> ((Target.Data) target).object()).toList();
    }

    /** The one target. */
    public Mapping object() {
        List<Mapping> objects = objects();
        assertThat(objects).hasSize(1);
        return objects.get(0);
    }

    public Node spec() {
        return objects().get(0).find("spec");
    }
}
