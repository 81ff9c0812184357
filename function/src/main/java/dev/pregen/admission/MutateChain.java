package dev.pregen.admission;

import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.krm.Resource;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.MutateRequest;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The way of one object through the mutating webhooks. No fault of a rule stops it: each becomes a message. */
final class MutateChain {
    /** A rule that ends with one of these would fail in Kyverno too. Any other is what pregen cannot do, or a bad policy. */
    private static final Set<Code> FAILURES = Set.of(
            MutationCode.MUTATE_FAILED, PolicyCode.MISSING_KEY, PolicyCode.EVALUATION_FAILED, PolicyCode.NOT_FOUND);

    private final OfflineCluster cluster;
    private final Subject subject;
    private final Trigger first;
    private final List<Mutation> mutations = new ArrayList<>();
    private final List<Diagnostic> messages = new ArrayList<>();
    private Trigger current;
    private boolean sensitive;

    /** What is being created. */
    enum Subject {
        /** It keeps its id, and gets the server's defaults again after each webhook. */
        TRIGGER,
        /** It is mutated as written. */
        TARGET
    }

    /** @param sensitive whether the object's values may come from a Secret */
    MutateChain(Trigger request, Subject subject, boolean sensitive, OfflineCluster cluster) {
        this.first = request;
        this.current = request;
        this.subject = subject;
        this.sensitive = sensitive;
        this.cluster = cluster;
    }

    /** Calls each webhook with its policies. The API server calls a classic one again if the object changed after it. */
    MutateChain run(List<List<MutatePolicy>> webhooks) {
        List<Mapping> left = new ArrayList<>(webhooks.size());
        for (List<MutatePolicy> policies : webhooks) {
            call(policies);
            left.add(object());
        }
        for (int i = 0; i < webhooks.size() && !mutations.isEmpty(); i++) {
            if (webhooks.get(i).get(0).webhook().family() == MutatePolicy.Family.CLASSIC
                    && !left.get(i).equals(object())) {
                call(webhooks.get(i));
            }
        }
        return this;
    }

    private void call(List<MutatePolicy> policies) {
        Trigger incoming = current;
        for (MutatePolicy policy : policies) {
            apply(policy, incoming);
        }
        if (subject == Subject.TRIGGER && !current.equals(incoming)) {
            show(cluster.defaults().applyTo(resource(), object()));
        }
    }

    private void apply(MutatePolicy policy, Trigger incoming) {
        Trigger before = current;
        int earlier = mutations.size();
        for (MutateRule rule : policy.rules()) {
            if (!rule.watches(resource().apiVersion(), resource().type())) {
                continue;
            }
            boolean ignored = policy.webhook().ignoresFailure();
            try {
                if (changes(policy, rule, incoming) && policy.firstOnly()) {
                    return;
                }
            } catch (Problem problem) {
                messages.add(message(rule, problem.first(), ignored));
                if (ignored && FAILURES.contains(problem.first().code())) {
                    current = before;
                    mutations.subList(earlier, mutations.size()).clear();
                    return;
                }
            }
        }
    }

    private boolean changes(MutatePolicy policy, MutateRule rule, Trigger incoming) {
        Mapping before = object();
        Lookups lookups = new Lookups(cluster, resource(), sensitive);
        Mapping after;
        try {
            after = rule.apply(new MutateRequest(
                    current, incoming, lookups, cluster.crds(), notice -> messages.add(notice.about(rule.id()))));
        } finally {
            sensitive = lookups.readSecret();
        }
        lookups.doubts(rule.at(), read -> false).forEach(doubt -> messages.add(doubt.about(rule.id())));
        if (after.equals(before)) {
            return false;
        }
        PatchChecks.check(before, after, rule.at());
        if (subject == Subject.TRIGGER) {
            if (!before.text("metadata", "name").equals(after.text("metadata", "name"))) {
                throw new Problem(
                        MutationCode.MUTATE_NOT_RUN,
                        rule.at(),
                        "it renames a trigger",
                        "give the manifest its final name");
            }
            PatchChecks.unknownField(before, after, rule.at())
                    .ifPresent(warning -> messages.add(warning.about(rule.id())));
        }
        show(after);
        mutations.add(new Mutation(policy.document(), rule, resource().id(), before, after, sensitive));
        return true;
    }

    private void show(Mapping object) {
        current = current.with((subject == Subject.TARGET ? Resource.of(object) : resource()).seenAs(object));
    }

    private Diagnostic message(MutateRule rule, Diagnostic cause, boolean ignored) {
        if (cause.code() == PolicyCode.LIMIT_EXCEEDED) {
            return (cause.at().known() ? cause : cause.at(rule.at())).about(rule.id());
        }
        String object = subject == Subject.TARGET ? named(first.resource()) : "the trigger";
        boolean fails = FAILURES.contains(cause.code());
        String effect = !fails
                ? "the mutate rule is not run on " + object
                : "the mutate rule fails on " + object
                        + (ignored ? ", so its whole policy is ignored" : ", which a cluster would then refuse");
        Code code = fails
                ? MutationCode.MUTATE_FAILED
                : cause.code() instanceof MutationCode ? cause.code() : MutationCode.MUTATE_NOT_RUN;
        return Diagnostic.of(
                        code,
                        cause.at().known() ? cause.at() : rule.at(),
                        effect + ": " + cause.message(),
                        cause.hint())
                .about(rule.id());
    }

    /** A target in a message that is given once for all targets of its kind. */
    static String named(Resource target) {
        return target.kind() + " "
                + Sensitive.mark((target.namespace().isEmpty() ? "" : target.namespace() + "/") + target.name());
    }

    Resource resource() {
        return current.resource();
    }

    Mapping object() {
        return resource().seen();
    }

    List<Mutation> mutations() {
        return mutations;
    }

    /** They name the rule but no trigger, and still hold {@link Sensitive} marks. */
    List<Diagnostic> messages() {
        return messages;
    }

    boolean isSensitive() {
        return sensitive;
    }
}
