package dev.pregen.cel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.cluster.Cluster;
import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One policy compiled from YAML, with its exceptions and a cluster. The first other resource is the trigger. */
final class Run {
    final List<Diagnostic> diagnostics = new ArrayList<>();
    final List<Policy> policies;
    private final List<Resource> resources;
    private final Kinds kinds;

    Run(String policyYaml, String resourceYaml) {
        this(policyYaml, resourceYaml, Optional.empty());
    }

    Run(String policyYaml, String resourceYaml, Optional<Instant> now) {
        kinds = Kinds.of(read("resources.yaml", resourceYaml, Kinds.of(List.of())));
        resources = read("resources.yaml", resourceYaml, kinds);
        policies = new CelDialect()
                .compile(
                        read("policy.yaml", policyYaml, kinds),
                        new CompileOptions(kinds, now, false, CelDialect::matchConditions),
                        diagnostics::add);
    }

    private static List<Resource> read(String name, String yaml, Kinds kinds) {
        return Yaml.read(new Source(name, yaml)).stream()
                .filter(document -> !document.isEmpty())
                .map(document -> kinds.place(Resource.of(document.root()), "default"))
                .toList();
    }

    Trigger trigger(Optional<Requester> requester) {
        Resource first = resources.get(0);
        return new Trigger(first, lookups().get(ResourceId.ofNamespace(first.namespace())), requester, kinds);
    }

    Lookups lookups() {
        return new Lookups(new Cluster(kinds, resources), resources.get(0));
    }

    Rule rule() {
        assertThat(diagnostics).isEmpty();
        return policies.get(0).rules().get(0);
    }

    Outcome outcome() {
        return rule().evaluate(trigger(Optional.empty()), lookups());
    }

    List<Target> targets() {
        Outcome outcome = outcome();
        assertThat(outcome).isInstanceOf(Outcome.Generated.class);
        return ((Outcome.Generated) outcome).targets();
    }

    Mapping object() {
        List<Target> targets = targets();
        assertThat(targets).hasSize(1);
        return ((Target.Data) targets.get(0)).object();
    }

    /** The outcome in a line: the targets, the reason for a skip, or the problem with its position. */
    String summary() {
        return summary(outcome());
    }

    static String summary(Outcome outcome) {
        if (outcome instanceof Outcome.Generated generated) {
            return generated.targets().stream().map(Run::summary).collect(Collectors.joining(", ", "[", "]"));
        } else if (outcome instanceof Outcome.Skipped skipped) {
            return skipped.stage() + ": " + Sensitive.reveal(skipped.reason().get());
        }
        return ((Outcome.Failed) outcome).problem().revealed().toString();
    }

    private static String summary(Target target) {
        return target instanceof Target.Clone clone
                ? clone.source() + " to " + clone.namespace()
                : Resource.of(((Target.Data) target).object()).id().toString();
    }

    /** What compiling reported. */
    String refusal() {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }
}
