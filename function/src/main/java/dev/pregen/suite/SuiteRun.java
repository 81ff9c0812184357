package dev.pregen.suite;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicyKinds;
import dev.pregen.config.Strictness;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.Spelling;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.report.Phrases;
import dev.pregen.report.explain.ExplainedRule;
import dev.pregen.rule.Outcome;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the generate results of one suite. */
final class SuiteRun {
    private final Suite suite;
    private final Setting setting;
    private final Options options;
    private final Strictness strictness;
    private final List<Resource> policies;
    private final List<TestResult> results = new ArrayList<>();

    /** By file name. Several results may name one file, and each object in it must come from one of them. */
    private final Map<String, Expected> expected = new LinkedHashMap<>();

    private @Nullable SuiteFixture fixture;

    /** The objects of a file that nothing has generated yet, and the first result that expects them. */
    private record Expected(int firstResult, Set<ResourceId> awaited) {}

    private SuiteRun(Suite suite, Setting setting, Options flags) {
        this.suite = suite;
        this.setting = setting;
        this.options = setting.options().overriddenBy(flags);
        this.strictness = options.strictness();
        this.policies = suite.resources(suite.test(), "policies").stream()
                .map(setting.variables()::applyTo)
                .toList();
    }

    /** The results under the suite's name, or under one name for each group of clusters in which they differ. */
    static Map<String, List<TestResult>> of(Suite suite, Options flags) {
        Map<List<TestResult>, List<String>> clusters = new LinkedHashMap<>();
        try {
            suite.checkShape();
            List<Resource> tested = suite.resources(suite.test(), "policies");
            List<Setting> settings = suite.files().settings().stream()
                    .filter(setting -> tested.stream().anyMatch(setting::governs))
                    .toList();
            for (Setting setting : settings.isEmpty() ? List.of(Setting.NONE) : settings) {
                clusters.computeIfAbsent(new SuiteRun(suite, setting, flags).run(), same -> new ArrayList<>())
                        .add(setting.cluster());
            }
        } catch (Problem problem) {
            return Map.of(suite.name(), List.of(TestResult.of("", "", TestResult.lines(problem.diagnostics()))));
        }
        Map<String, List<TestResult>> named = new LinkedHashMap<>();
        clusters.forEach((results, names) ->
                named.put(suite.name() + (clusters.size() == 1 ? "" : " in " + Phrases.some(names)), results));
        return named;
    }

    private List<TestResult> run() {
        suite.test().list("results").forEach(this::run);
        expected.forEach((file, objects) -> results.set(
                objects.firstResult(),
                results.get(objects.firstResult())
                        .failing(objects.awaited().stream()
                                .map(id -> id + " is in " + file + ", but was never generated")
                                .toList())));
        if (!suite.test().list("checks").isEmpty()) {
            boolean generates = policies.stream()
                    .anyMatch(policy -> isCel(policy)
                            || policy.body().list("spec", "rules").stream().anyMatch(SuiteRun::generates));
            results.add(new TestResult(
                    generates ? TestResult.Status.FAIL : TestResult.Status.SKIP,
                    "checks",
                    "",
                    List.of(
                            generates
                                    ? "pregen test does not support checks; write those of generate rules as results"
                                    : "no policy has a generate rule")));
        }
        return results;
    }

    private void run(Node result) {
        String name = result.text("policy") + (result.text("rule").isEmpty() ? "" : "/" + result.text("rule"));
        String about = Phrases.some(Suite.paths(result, "resources", "resource").stream()
                .map(each -> result.text("kind") + "/" + each.value())
                .toList());
        try {
            Resource policy = policy(result);
            if (!isCel(policy) && !(PolicyKinds.isPolicy(policy) && generates(rule(policy, result)))) {
                results.add(new TestResult(TestResult.Status.SKIP, name, about, List.of("not a generate rule")));
                return;
            } else if (setting.leavesLive(policy, isCel(policy) ? "" : result.text("rule"))) {
                results.add(new TestResult(
                        TestResult.Status.SKIP, name, about, List.of("option live leaves it to Kyverno")));
                return;
            }
            SuiteValues.requireCreation(result.find("operation"));
            if (fixture == null) {
                fixture = new SuiteFixture(suite, policies, setting, options);
            }
            for (Resource trigger : fixture.triggers(result)) {
                SuiteFixture.Trial trial =
                        fixture.run(policy, isCel(policy) ? "" : result.text("rule"), trigger, sources(result));
                List<String> faults = faults(result, trial, fixture);
                String subject = Phrases.name(trigger.id());
                results.add(faults.isEmpty() ? asExpected(name, subject, trial) : TestResult.of(name, subject, faults));
            }
        } catch (Problem problem) {
            results.add(TestResult.of(name, about, TestResult.lines(problem.diagnostics())));
        }
    }

    /** A result that holds, unless strict turns a warning into an error. */
    private TestResult asExpected(String rule, String trigger, SuiteFixture.Trial trial) {
        // A test writes no Secret anywhere.
        List<Diagnostic> warnings = strictness.judge(trial.reported(Severity.WARNING).stream()
                .filter(warning -> warning.code() != TargetCode.PLAINTEXT_SECRET)
                .toList());
        // An error that was expected is shown too, since it may not be the one that was meant.
        List<String> details = new ArrayList<>(errors(trial));
        warnings.forEach(warning -> details.addAll(warning.toString().lines().toList()));
        return new TestResult(
                Diagnostic.anyError(warnings) ? TestResult.Status.FAIL : TestResult.Status.PASS,
                rule,
                trigger,
                details);
    }

    private static List<String> errors(SuiteFixture.Trial trial) {
        return TestResult.lines(trial.reported(Severity.ERROR));
    }

    private static boolean isCel(Resource policy) {
        return PolicyKinds.isPolicy(policy) && policy.type().group().equals(PolicyKinds.CEL_GROUP);
    }

    private static boolean generates(Node rule) {
        return !rule.mapping("generate").isEmpty();
    }

    /** Policies of different kinds may share a name. A result tells them apart by its flags and by having a rule. */
    private Resource policy(Node result) {
        String name = result.text("policy");
        Resource found = policies.stream()
                .filter(policy -> !PolicyKinds.isException(policy)
                        && (name.equals(policy.name())
                                || name.equals((policy.namespace().isEmpty()
                                                ? Option.DEFAULT_NAMESPACE.fallback()
                                                : policy.namespace())
                                        + "/" + policy.name())))
                .min(Comparator.comparingInt(
                        policy -> result.isTrue("is" + policy.kind().replace("Namespaced", ""))
                                ? 0
                                : policy.body().mapping("spec").has("rules")
                                                == !result.text("rule").isEmpty()
                                        ? 1
                                        : 2))
                .orElseThrow(() -> Suite.invalid(
                        result.at(),
                        "the suite has no policy " + Node.of(name),
                        Spelling.hint(
                                name, policies.stream().map(Resource::name).toList())));
        PolicyKinds.misspelt(found).ifPresent(hint -> {
            throw Suite.invalid(found.at(), "there is no kind " + found.kind() + " in " + found.apiVersion(), hint);
        });
        return found;
    }

    private static Node rule(Resource policy, Node result) {
        String name = result.text("rule");
        List<Node> rules = policy.body().list("spec", "rules");
        // Kyverno derives rules for Pod controllers from those that validate or mutate Pods.
        return rules.stream()
                .filter(rule -> name.equals(rule.text("name")))
                .findFirst()
                .or(() -> name.startsWith("autogen-") ? Optional.of(Null.NULL) : Optional.empty())
                .orElseThrow(() -> Suite.invalid(
                        result.at(),
                        policy.name() + " has no rule " + Node.of(name),
                        Spelling.hint(
                                name,
                                rules.stream().map(rule -> rule.text("name")).toList())));
    }

    /** A result's cloneSourceResource. Without one, that of the first result for the same rule counts, as in Kyverno. */
    private List<Resource> sources(Node result) {
        return Stream.concat(Stream.of(result), suite.test().list("results").stream())
                .filter(other -> other.text("policy").equals(result.text("policy"))
                        && other.text("rule").equals(result.text("rule"))
                        && !other.text("cloneSourceResource").isEmpty())
                .limit(1)
                .flatMap(other -> suite.resources(other, "cloneSourceResource").stream())
                .toList();
    }

    private List<String> faults(Node result, SuiteFixture.Trial trial, SuiteFixture fixture) {
        String wanted = result.text("result").isEmpty() ? result.text("status") : result.text("result");
        ExplainedRule explained = trial.explained().orElse(null);
        if (wanted.isEmpty()) {
            throw Suite.invalid(
                    result.at(), "the result does not say what it expects", "add result: pass, skip, fail or error");
        } else if (explained == null || explained.result().outcome() instanceof Outcome.Skipped) {
            return wanted.equals("skip")
                    ? List.of()
                    : List.of("expected " + wanted + ", but the rule skipped it: "
                            + (explained == null ? "it does not match this kind" : explained.reason()));
        } else if (explained.state() == ExplainedRule.State.FAILED) {
            return wanted.equals("error") || wanted.equals("fail")
                    ? List.of()
                    : Stream.concat(Stream.of("expected " + wanted + ", but the rule failed"), errors(trial).stream())
                            .toList();
        }
        List<RenderedTarget> targets = explained.result().manifests();
        List<Text> files = Suite.paths(result, "generatedResource", "generatedResources");
        List<String> mismatches = files.isEmpty()
                ? List.of()
                : Expectation.mismatches(
                        suite.resources(result, "generatedResource", "generatedResources").stream()
                                .map(fixture::place)
                                .toList(),
                        targets,
                        trial.run());
        if (wanted.equals("pass")) {
            for (Text file : files) {
                Set<ResourceId> awaited = expected.computeIfAbsent(
                                file.value().replaceFirst("^\\./", ""),
                                key -> new Expected(
                                        results.size(),
                                        suite.files().resources(file).stream()
                                                .map(object ->
                                                        fixture.place(object).id())
                                                .collect(Collectors.toCollection(TreeSet::new))))
                        .awaited();
                targets.forEach(target -> awaited.remove(target.id()));
            }
            return mismatches;
        }
        // A suite says fail for a rule whose objects differ from the file's.
        return wanted.equals("fail") && !mismatches.isEmpty()
                ? List.of()
                : List.of("expected " + wanted + ", but the rule generated "
                        + (targets.isEmpty()
                                ? "nothing"
                                : Phrases.some(targets.stream()
                                        .map(target -> target.id().toString())
                                        .toList())));
    }
}
