package dev.pregen.pipeline;

import dev.pregen.cel.MutatingCompiler;
import dev.pregen.classic.MutateCompiler;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Mutation;
import dev.pregen.render.TargetMutator;
import dev.pregen.render.TriggerMutator;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.rule.WithheldRule;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Compiles the mutate rules among the inputs, and runs them on the triggers. */
final class Mutations {
    private final Inputs inputs;
    private final Roles roles;
    private final CompileOptions options;

    Mutations(Inputs inputs, Roles roles, Mapping values) {
        this.inputs = inputs;
        this.roles = roles;
        this.options = Dialects.options(roles.cluster.kinds(), inputs.options(), values);
    }

    AdmittedInputs admit(List<Policy> generating, boolean detailed, RunLog log) {
        List<MutatePolicy> policies = policies();
        List<Mutation> mutations = new ArrayList<>();
        Consumer<Mutation> listener = detailed ? mutations::add : mutation -> {};
        List<Rule> rules =
                generating.stream().flatMap(policy -> policy.rules().stream()).toList();
        TriggerMutator mutator =
                new TriggerMutator(policies, roles.cluster, inputs.options(), inputs.requester(), listener, log);
        List<Resource> triggers = mutator.mutate(
                roles.triggers,
                resource -> rules.stream().anyMatch(rule -> rule.watches(resource.apiVersion(), resource.type())));
        return new AdmittedInputs(
                triggers,
                mutator.cluster(),
                Optional.of(new TargetMutator(policies, generating, mutator, inputs.options(), listener, log)),
                Collections.unmodifiableList(mutations));
    }

    /** The policies that are only among the resources or the context do not run, but a cluster would run them. */
    private List<MutatePolicy> policies() {
        Set<ResourceId> chosen = roles.policies.stream().map(Resource::id).collect(Collectors.toSet());
        List<Resource> others = roles.cluster.resources().stream()
                .filter(resource -> PolicyKinds.mutates(resource) && !chosen.contains(resource.id()))
                .toList();
        List<MutatePolicy> policies = new ArrayList<>();
        for (MutatePolicy policy : compile(roles.policies, roles.policies)) {
            policies.add(policy.withRules(rule -> isLive(policy, rule)
                    ? withheld(rule, "the option live leaves it to the cluster", "to run it, remove it from live")
                    : rule));
        }
        for (MutatePolicy policy : compile(others, roles.cluster.resources())) {
            policies.add(policy.withRules(
                    rule -> withheld(rule, "its policy is not among the policies", "pass it with the policies")));
        }
        return policies;
    }

    private boolean isLive(MutatePolicy policy, MutateRule rule) {
        int slash = rule.id().indexOf('/');
        return options.isLive(policy.document(), slash < 0 ? "" : rule.id().substring(slash + 1));
    }

    private static MutateRule withheld(MutateRule rule, String reason, String hint) {
        return new WithheldRule(rule, MutationCode.MUTATE_NOT_RUN, reason, hint);
    }

    /** A dialect that no document needs is never loaded. */
    private List<MutatePolicy> compile(List<Resource> documents, List<Resource> exceptions) {
        List<MutatePolicy> policies = new ArrayList<>();
        List<Resource> classic = select(documents, PolicyKinds.CLASSIC_GROUP, PolicyKinds::mutates);
        if (!classic.isEmpty()) {
            policies.addAll(MutateCompiler.compile(
                    classic, select(exceptions, PolicyKinds.CLASSIC_GROUP, PolicyKinds::isException), options));
        }
        List<Resource> cel = select(documents, PolicyKinds.CEL_GROUP, PolicyKinds::mutates);
        if (!cel.isEmpty()) {
            policies.addAll(MutatingCompiler.compile(
                    cel, select(exceptions, PolicyKinds.CEL_GROUP, PolicyKinds::isException), options));
        }
        return policies;
    }

    private static List<Resource> select(List<Resource> documents, String group, Predicate<Resource> wanted) {
        return documents.stream()
                .filter(document -> document.type().group().equals(group) && wanted.test(document))
                .toList();
    }
}
