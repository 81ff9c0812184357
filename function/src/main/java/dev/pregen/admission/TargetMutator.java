package dev.pregen.admission;

import static java.util.Objects.requireNonNull;

import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.rule.MutatePolicy;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.TargetOrigin;
import dev.pregen.rule.Trigger;
import dev.pregen.rule.WithheldRule;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the mutate rules on targets, as if Kyverno's background controller were creating them. */
public final class TargetMutator {
    private static final Optional<Requester> BACKGROUND_CONTROLLER = Optional.of(new Requester(
            Mapping.of("username", "system:serviceaccount:kyverno:kyverno-background-controller")
                    .with(
                            "groups",
                            Sequence.ofTexts(List.of(
                                    "system:serviceaccounts",
                                    "system:serviceaccounts:kyverno",
                                    "system:authenticated"))),
            List.of(),
            List.of()));

    private static final Mapping APPLIED = Mapping.of(Marks.MANAGED_BY, "pregen");

    private final Webhooks webhooks;
    private final boolean enabled;
    private final TriggerMutator triggers;
    private final Consumer<Mutation> listener;
    private final RunLog log;
    private final Map<String, Resource> documents = new HashMap<>();
    private final Map<String, Resource> generatedNamespaces = new HashMap<>();

    /** A target after mutation. Its origin is sensitive if a mutate rule read a Secret. */
    public record Mutated(Mapping object, TargetOrigin origin, List<Mutation> mutations) {
        /** A message about the target, which may be the fault of a mutate rule and not of the rule that it points at. */
        public Diagnostic naming(Diagnostic message) {
            Stream<String> rules = mutations.stream()
                    .map(each -> "it was changed by the mutate rule "
                            + each.rule().id() + " (" + each.rule().at() + ")")
                    .distinct();
            return message.withDetails(
                    Stream.concat(message.details().stream(), rules).toList());
        }
    }

    /** Mutates the targets that the generating policies give. */
    public TargetMutator(
            List<MutatePolicy> policies,
            List<Policy> generating,
            TriggerMutator triggers,
            Options options,
            Consumer<Mutation> listener,
            RunLog log) {
        this.webhooks =
                new Webhooks(policies.stream().map(TargetMutator::forTargets).toList(), options.resourceFilters());
        this.enabled = options.isOn(Option.MUTATE_TARGETS);
        this.triggers = triggers;
        this.listener = listener;
        this.log = log;
        generating.forEach(policy -> policy.rules().forEach(rule -> documents.put(rule.id(), policy.document())));
    }

    private static MutatePolicy forTargets(MutatePolicy policy) {
        return !policy.skipsTargets()
                ? policy
                : policy.withRules(rule -> new WithheldRule(
                        rule,
                        MutationCode.MUTATE_SKIPS_TARGETS,
                        "by default Kyverno keeps generated objects from a "
                                + policy.document().kind(),
                        "to run it, set spec.evaluation.skipBackgroundRequests: false"));
    }

    /** Whether a mutate rule may have put a Secret's value into some trigger. */
    public boolean triggersHoldSecrets() {
        return triggers.readSecret();
    }

    /** Whether a mutate rule was not applied to a trigger, so that what the trigger no longer gives is not certain. */
    public boolean isInDoubt(ResourceId trigger) {
        return triggers.isInDoubt(trigger);
    }

    /**
     * Nothing if the target stays as it is.
     *
     * @param source the object that the target is a copy of
     */
    public Optional<Mutated> apply(Mapping object, TargetOrigin origin, @Nullable Resource source) {
        String kind = object.text("kind");
        if (origin.wrapper() == null
                && !kind.equals("Namespace")
                && webhooks.forKind(object.text("apiVersion"), kind).isEmpty()) {
            return Optional.empty();
        }
        Resource target = Resource.of(object);
        if (origin.wrapper() != null) {
            SecretWrapper.of(target).ifPresent(wrapper -> warnOfWrapped(wrapper, origin));
        }
        List<List<MutatePolicy>> reached = webhooks.reachedBy(target);
        Optional<Mutated> mutated = reached.isEmpty() ? Optional.empty() : mutate(target, reached, origin, source);
        if (target.isNamespace()) {
            generatedNamespaces.put(
                    target.name(),
                    mutated.map(result -> Resource.of(result.object())).orElse(target));
        }
        return mutated;
    }

    private Optional<Mutated> mutate(
            Resource target, List<List<MutatePolicy>> reached, TargetOrigin origin, @Nullable Resource source) {
        TargetView view = new TargetView(target, labels(origin, source));
        MutateChain chain = run(target, view.shown(), reached, origin);
        chain.messages().forEach(message -> report(message, chain, origin));
        List<Mutation> mutations = chain.mutations();

        if (mutations.isEmpty()) {
            return Optional.empty();
        } else if (!enabled) {
            warn(
                    MutationCode.MUTATE_TARGETS_OFF,
                    mutations,
                    "the mutate rule would change " + MutateChain.named(target) + ", but is not run on targets",
                    "pass --mutate-targets (option mutateTargets), unless a live Kyverno runs the rule",
                    chain,
                    origin);
            return Optional.empty();
        }
        Mapping object = view.written(chain.object());
        if (KyvernoLabels.holdsUid(object)) {
            warn(
                    MutationCode.MUTATE_NOT_RUN,
                    mutations.stream()
                            .filter(each -> KyvernoLabels.holdsUid(view.written(each.after())))
                            .limit(1)
                            .toList(),
                    "no mutate rule is run on " + MutateChain.named(target)
                            + ": this one copies a uid, which only a cluster has",
                    "use the trigger's name or namespace instead",
                    chain,
                    origin);
            return Optional.empty();
        }
        mutations.forEach(listener);
        warnOfRepeats(Resource.of(object), reached, origin);
        return Optional.of(new Mutated(
                object,
                chain.isSensitive()
                        ? new TargetOrigin(
                                origin.rule(), origin.trigger(), origin.source(), origin.wrapper(), origin.at(), true)
                        : origin,
                mutations));
    }

    /** Kyverno sees the output again when it is applied, then with pregen's label in the place of its own. */
    private void warnOfRepeats(Resource target, List<List<MutatePolicy>> reached, TargetOrigin origin) {
        Mapping applied = new TargetView(target, APPLIED).shown();
        MutateChain again = run(target, applied, reached, origin);
        if (!again.object().equals(applied)) {
            warn(
                    MutationCode.MUTATE_REPEATS,
                    again.mutations(),
                    "a live Kyverno with this mutate rule would change " + MutateChain.named(target) + " a second time",
                    "add a precondition that is false once the change is made, or keep the rule out of the cluster",
                    again,
                    origin);
        }
    }

    /** In a cluster the clone would be a Secret, which here only a controller makes. */
    private void warnOfWrapped(SecretWrapper wrapper, TargetOrigin origin) {
        Mapping body = Mapping.of("apiVersion", "v1")
                .with("kind", "Secret")
                .with(
                        "metadata",
                        Mapping.of("name", wrapper.secret().name())
                                .with("namespace", wrapper.secret().namespace())
                                .with("labels", wrapper.labels()));
        Resource secret = Resource.of(body);
        MutateChain chain = run(
                secret,
                TargetView.withLabels(
                        body,
                        labels(origin, secret.in(requireNonNull(origin.source()).namespace()))),
                webhooks.reachedBy(secret),
                origin);
        chain.messages().forEach(message -> report(message, chain, origin));
        warn(
                MutationCode.MUTATE_NOT_RUN,
                chain.mutations(),
                "the mutate rule is not run on " + MutateChain.named(secret) + ": pregen writes the "
                        + wrapper.resource().kind() + " that produces it",
                "match the " + wrapper.resource().kind() + ", and patch its template",
                chain,
                origin);
    }

    private Mapping labels(TargetOrigin origin, @Nullable Resource source) {
        return KyvernoLabels.of(
                requireNonNull(documents.get(origin.rule().id())), origin.rule(), origin.trigger(), source);
    }

    private MutateChain run(Resource target, Mapping view, List<List<MutatePolicy>> reached, TargetOrigin origin) {
        Resource seen = target.seenAs(view);
        Optional<Resource> namespace = triggers.namespace(seen.namespace())
                .or(() -> Optional.ofNullable(generatedNamespaces.get(seen.namespace())));
        Trigger request = new Trigger(
                seen, namespace, BACKGROUND_CONTROLLER, triggers.cluster().kinds());
        return new MutateChain(request, MutateChain.Subject.TARGET, origin.sensitive(), triggers.cluster())
                .run(reached);
    }

    private void warn(
            MutationCode code,
            List<Mutation> mutations,
            String message,
            String hint,
            MutateChain chain,
            TargetOrigin origin) {
        for (Mutation mutation : mutations) {
            report(
                    Diagnostic.of(code, mutation.rule().at(), message, hint)
                            .about(mutation.rule().id()),
                    chain,
                    origin);
        }
    }

    private void report(Diagnostic message, MutateChain chain, TargetOrigin origin) {
        log.add(message.forTrigger(origin.trigger().ref()), chain.isSensitive());
    }
}
