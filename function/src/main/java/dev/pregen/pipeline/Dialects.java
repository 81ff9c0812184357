package dev.pregen.pipeline;

import dev.pregen.cel.CelDialect;
import dev.pregen.cel.validation.CelCrdRules;
import dev.pregen.classic.ClassicDialect;
import dev.pregen.cluster.validation.CrdRules;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.input.Roles;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Dialect;
import dev.pregen.rule.LimitedRule;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Policy;
import dev.pregen.rule.WithheldRule;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Compiles each policy in its dialect. A dialect that no document needs is never loaded. */
final class Dialects {
    private final Roles roles;
    private final CompileOptions options;

    Dialects(Roles roles, Options options, Mapping values) {
        this.roles = roles;
        // A method reference would load the CEL dialect here.
        this.options = new CompileOptions(
                roles.cluster().kinds(),
                options.now(),
                options.isOn(Option.RESCAN_VALUES),
                conditions -> CelDialect.matchConditions(conditions),
                values,
                options.list(Option.LIVE));
    }

    /** The engine for the rules of CRDs. It is a lambda because a method reference would load the class here. */
    static Supplier<CrdRules> crdRules() {
        return () -> new CelCrdRules();
    }

    private static Dialect of(String group) {
        return group.equals(PolicyKinds.CEL_GROUP) ? new CelDialect() : new ClassicDialect();
    }

    List<Policy> generating(RunLog log) {
        for (Resource document : roles.policies()) {
            if (PolicyKinds.isPolicy(document) && !options.isLive(document, "")) {
                RandomValues.requireNone(document.body().without("metadata"), document.at());
            }
        }
        List<Policy> policies = new ArrayList<>();
        for (String group : List.of(PolicyKinds.CLASSIC_GROUP, PolicyKinds.CEL_GROUP)) {
            List<Resource> own = select(roles.policies(), group, document -> !PolicyKinds.isMutatingPolicy(document));
            if (own.stream().anyMatch(PolicyKinds::isPolicy)) {
                policies.addAll(of(group).compile(own, options, log::add));
            }
        }
        return policies;
    }

    /** A policy that is only among the other inputs runs if the cluster is known to get it. If not, a cluster still might. */
    List<MutatePolicy> mutating() {
        List<MutatePolicy> policies = new ArrayList<>();
        for (MutatePolicy policy : mutating(roles.policies(), roles.policies())) {
            policies.add(unlessLive(policy));
        }
        List<Resource> others = roles.cluster().resources().stream()
                .filter(resource -> PolicyKinds.mutates(resource)
                        && roles.policies().stream()
                                .noneMatch(chosen -> chosen.id().equals(resource.id())))
                .toList();
        for (MutatePolicy policy : mutating(others, roles.cluster().resources())) {
            policies.add(
                    roles.isInCluster(policy.document())
                            ? unlessLive(policy)
                            : policy.withRules(rule -> withheld(
                                    rule, "its policy is not among the policies", "pass it with the policies")));
        }
        return policies;
    }

    private MutatePolicy unlessLive(MutatePolicy policy) {
        return policy.withRules(rule -> isLive(policy, rule)
                ? withheld(rule, "the option live leaves it to the cluster", "to run it, remove it from live")
                : rule);
    }

    private List<MutatePolicy> mutating(List<Resource> documents, List<Resource> exceptions) {
        List<MutatePolicy> policies = new ArrayList<>();
        for (String group : List.of(PolicyKinds.CLASSIC_GROUP, PolicyKinds.CEL_GROUP)) {
            List<Resource> own = select(documents, group, PolicyKinds::mutates);
            if (!own.isEmpty()) {
                of(group)
                        .compileMutating(own, select(exceptions, group, PolicyKinds::isException), options)
                        .forEach(policy -> policies.add(policy.withRules(LimitedRule::new)));
            }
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

    private static List<Resource> select(List<Resource> documents, String group, Predicate<Resource> wanted) {
        return documents.stream()
                .filter(document -> document.type().group().equals(group) && wanted.test(document))
                .toList();
    }
}
