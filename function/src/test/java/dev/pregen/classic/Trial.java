package dev.pregen.classic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cluster.Cluster;
import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Condition;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Compiles policies written in a test, and runs their first rule on the first of some resources. */
final class Trial {
    static final String SHOP =
            "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: gold}, annotations: {note: hi}}}";
    static final String MATCH = "match: {any: [{resources: {kinds: [Namespace]}}]}";
    static final String GENERATE = "generate: {apiVersion: v1, kind: Secret, name: s, namespace: shop}";

    private final List<String> documents = new ArrayList<>();
    private final List<Diagnostic> diagnostics = new ArrayList<>();
    private List<String> inputs = List.of(SHOP);
    private Optional<Requester> requester = Optional.empty();
    private boolean rescanValues;

    static Trial ofPolicy(String policy) {
        return new Trial().and(policy);
    }

    /** A ClusterPolicy p with one rule r, given as the entries of a flow map. */
    static Trial ofRule(String... fields) {
        return ofPolicy(
                "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: p}, spec: {background: false,"
                        + " rules: [{name: r, " + String.join(", ", fields) + "}]}}");
    }

    /** A rule for Namespaces whose target has the given spec. */
    static Trial ofSpec(String spec, String... context) {
        return ofRule(
                MATCH,
                "context: [" + String.join(", ", context) + "]",
                "generate: {apiVersion: test.dev/v1, kind: Result, name: r, data: {spec: " + spec + "}}");
    }

    Trial and(String document) {
        documents.add(document);
        return this;
    }

    Trial on(String... resources) {
        inputs = List.of(resources);
        return this;
    }

    Trial by(String userInfo) {
        requester = Optional.of(Requester.of(Yaml.parse(userInfo)));
        return this;
    }

    Trial rescanning() {
        rescanValues = true;
        return this;
    }

    private static List<Resource> read(List<String> texts) {
        return texts.stream().map(text -> Resource.of(Yaml.parse(text))).toList();
    }

    List<Policy> compile() {
        diagnostics.clear();
        Function<List<Node>, Condition> refuseAll = conditions -> (trigger, lookups) ->
                Optional.of(new Outcome.Skipped(Outcome.Stage.MATCH, Position.NONE, conditions::toString));
        CompileOptions environment =
                new CompileOptions(Kinds.of(read(inputs)), Optional.empty(), rescanValues, refuseAll);
        return new ClassicDialect().compile(read(documents), environment, diagnostics::add);
    }

    /** What compiling reports, one diagnostic a line. */
    String findings() {
        compile();
        return diagnostics.stream().map(Trial::line).collect(Collectors.joining("\n"));
    }

    private static String line(Diagnostic diagnostic) {
        return Sensitive.reveal(diagnostic.severity().word() + ": " + diagnostic.message() + " | " + diagnostic.hint());
    }

    Outcome outcome() {
        List<Policy> policies = compile();
        assertThat(diagnostics).noneMatch(Diagnostic::isError);
        List<Resource> resources = read(inputs);
        Cluster cluster = new Cluster(Kinds.of(resources), resources);
        Resource resource = resources.get(0);
        Rule rule = policies.get(0).rules().get(0);
        if (!rule.watches(resource.apiVersion(), resource.type())) {
            return new Outcome.Skipped(Outcome.Stage.MATCH, rule.at(), () -> "not watched");
        }
        Optional<Resource> namespace =
                cluster.get(ResourceId.ofNamespace(resource.isNamespace() ? resource.name() : resource.namespace()));
        return rule.evaluate(
                new Trigger(resource, namespace, requester, cluster.kinds()), new Lookups(cluster, resource));
    }

    /** "generated", or the stage and reason of a skip, or the error. */
    String summary() {
        Outcome outcome = outcome();
        if (outcome instanceof Outcome.Skipped skipped) {
            return skipped.stage() + ": " + Sensitive.reveal(skipped.reason().get());
        }
        return outcome instanceof Outcome.Failed failed ? line(failed.problem()) : "generated";
    }

    Outcome.Generated generated() {
        assertThat(summary()).isEqualTo("generated");
        return (Outcome.Generated) outcome();
    }

    List<Mapping> objects() {
        return generated().targets().stream()
                .map(target -> ((Target.Data) target).object())
                .toList();
    }

    Node spec() {
        return objects().get(0).find("spec");
    }
}
