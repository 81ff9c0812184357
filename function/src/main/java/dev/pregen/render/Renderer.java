package dev.pregen.render;

import dev.pregen.admission.TargetMutator;
import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.cluster.validation.CrdRules;
import dev.pregen.config.Options;
import dev.pregen.config.ResourceFilters;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Requester;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs every rule on every trigger, and then the chained rules on what that generated. */
public final class Renderer {
    private final List<Policy> policies;
    private final OfflineCluster cluster;
    private final Optional<Requester> requester;
    private final ResourceFilters filters;
    private final History history;
    private final Predicate<RuleResult> keeps;
    private final boolean triggersHoldSecrets;
    private final RunLog log;
    private final TargetBuilder builder;
    private final Claims claims;
    private final Map<String, Resource> generatedNamespaces = new HashMap<>();
    /** Rules that have failed the run by passing a limit. Running them to that limit for every trigger would take long. */
    private final Set<String> overLimit = new HashSet<>();

    private final List<Rule> chainedRules;
    private final List<Resource> watched = new ArrayList<>();

    private final Set<Resource> madeFromSecrets = new HashSet<>();
    private final Set<ResourceId> selectedFrom = new LinkedHashSet<>();
    private final List<Firing> firings = new ArrayList<>();
    private final List<RuleResult> results = new ArrayList<>();

    /**
     * The settings of one run.
     *
     * @param hasLedger whether the host keeps one, and so can keep a target when its rule goes
     * @param heap the bytes of memory that the run may use
     * @param keeps which results the rendering holds in full. Each costs memory, so most runs keep none
     */
    public record Setup(
            String set,
            Options options,
            boolean hasLedger,
            long heap,
            List<Policy> policies,
            OfflineCluster cluster,
            Ownership ownership,
            Optional<Requester> requester,
            Supplier<CrdRules> crdRules,
            Optional<TargetMutator> mutator,
            Predicate<RuleResult> keeps) {

        /** The rule with this id, if its policy is given and the rule is left to a live Kyverno. */
        public Optional<Policy.LeftRule> leftRule(String id) {
            return policies.stream()
                    .flatMap(policy -> policy.left().stream())
                    .filter(rule -> rule.id().equals(id))
                    .findFirst();
        }
    }

    private record Held(Chain chain, RuleResult result) {}

    private Renderer(Setup setup, History history, RunLog log) {
        this.policies = setup.policies();
        this.cluster = setup.cluster();
        this.requester = setup.requester();
        this.filters = setup.options().resourceFilters();
        this.history = history;
        this.keeps = setup.keeps();
        this.triggersHoldSecrets =
                setup.mutator().isPresent() && setup.mutator().get().triggersHoldSecrets();
        this.log = log;
        this.builder = new TargetBuilder(setup, log);
        this.claims = new Claims(setup.ownership(), setup.heap(), log);
        this.chainedRules = Policy.rulesOf(policies).stream()
                .filter(rule -> rule.flags().chained())
                .toList();
    }

    /** The triggers come in the order of their ids, which decides whose marks a merged target gets. */
    public static Rendering render(Setup setup, List<Resource> triggers, History history, RunLog log) {
        Renderer renderer = new Renderer(setup, history, log);
        try {
            return renderer.render(triggers);
        } catch (Problem limit) {
            limit.diagnostics().forEach(log::add);
            return new Rendering(List.of(), List.of(), List.of(), List.of(), Set.of(), Set.of());
        }
    }

    private Rendering render(List<Resource> triggers) {
        List<Chain> wave = triggers.stream().map(Chain::from).toList();
        while (!wave.isEmpty()) {
            List<Chain> next = new ArrayList<>();
            List<Held> held = new ArrayList<>();
            for (Chain chain : wave) {
                fire(chain, held, next);
            }
            // Held-back rules claim their targets last, so that they give way to other rules and cause no conflict.
            for (Held pair : held) {
                adopt(pair.chain(), pair.result(), next);
            }
            wave = next;
        }
        List<RenderedTarget> targets = claims.targets();

        WrapperChecks.check(targets, cluster, claims, log);
        return new Rendering(targets, watched, firings, results, madeFromSecrets, selectedFrom);
    }

    private void fire(Chain chain, List<Held> held, List<Chain> next) {
        Resource resource = chain.trigger();
        Trigger trigger = null;
        Outcome filtered = null;
        for (Policy policy : policies) {
            Rule applied = null;
            for (Rule rule : policy.rules()) {
                if ((chain.made() != null && !rule.flags().chained())
                        || !rule.watches(resource.apiVersion(), resource.type())
                        || overLimit.contains(rule.id())) {
                    continue;
                }
                if (trigger == null) {
                    trigger = new Trigger(resource, namespaceOf(resource), requester, cluster.kinds());
                    filtered = filtered(resource);
                    watched.add(resource);
                    if (chain.made() != null && chain.made().origin().sensitive()) {
                        madeFromSecrets.add(resource);
                    }
                }
                RenderedTarget made = chain.made();
                Lookups lookups = new Lookups(
                        cluster,
                        resource,
                        triggersHoldSecrets || (made != null && made.origin().sensitive()));
                Outcome outcome = filtered != null
                        ? filtered
                        : applied != null ? after(applied) : rule.evaluate(trigger, lookups);
                boolean skipped = outcome instanceof Outcome.Skipped;
                RuleResult result =
                        builder.finish(rule, resource, outcome, lookups, !skipped && history.holdsBack(rule, resource));
                if (!skipped) {

                    applied = policy.firstOnly() ? rule : null;
                }
                if (result.heldBack()) {
                    held.add(new Held(chain, result));
                } else {
                    accept(chain, result, next);
                    for (Diagnostic doubt : outcome instanceof Outcome.Failed
                            ? List.<Diagnostic>of()
                            : lookups.doubts(rule.at(), read -> generatesInto(result, read))) {
                        log.add(result.blame(doubt), result.sensitive());
                    }
                }
            }
        }
    }

    /** The Namespace that a trigger is in. It may be one that this run generated. */
    private Optional<Resource> namespaceOf(Resource resource) {
        return cluster.namespace(resource.namespace())
                .or(() -> Optional.ofNullable(generatedNamespaces.get(resource.namespace())));
    }

    private @Nullable Outcome filtered(Resource resource) {
        Optional<ResourceFilters.Filter> filter = filters.find(resource);
        return filter.isEmpty()
                ? null
                : new Outcome.Skipped(
                        Outcome.Stage.FILTER,
                        Position.NONE,
                        () -> "the resource filter " + filter.get().text() + " fits it (option resourceFilters)");
    }

    private static boolean generatesInto(RuleResult result, Lookups.Read read) {
        return result.manifests().stream()
                .map(RenderedTarget::id)
                .anyMatch(id -> id.type().equals(read.type()) && id.namespace().equals(read.namespace()));
    }

    private static Outcome after(Rule applied) {
        return new Outcome.Skipped(
                Outcome.Stage.EARLIER_RULE,
                applied.at(),
                () -> "applyRules is One, and " + applied.id() + " came first");
    }

    private void accept(Chain chain, RuleResult result, List<Chain> next) {
        for (RenderedTarget target : result.manifests()) {
            claim(chain, target, next);
        }
        if (result.outcome() instanceof Outcome.Generated generated) {
            for (Diagnostic notice : generated.notices()) {
                log.add(result.blame(notice), result.sensitive());
            }
        }
        WrapperChecks.warnOfUnlisted(result, cluster, log);
        record(result, false);
    }

    private void adopt(Chain chain, RuleResult result, List<Chain> next) {
        int adopted = 0;
        for (RenderedTarget target : result.manifests()) {
            if (history.gave(target.id()) && !claims.has(target.id())) {
                claim(chain, target, next);
                adopted++;
            }
        }
        int asked = result.outcome() instanceof Outcome.Generated generated
                ? generated.targets().size()
                : 0;
        record(result, adopted == 0 || adopted < asked);
    }

    private void record(RuleResult result, boolean withheld) {
        Firing.of(result, withheld).ifPresent(firings::add);
        for (Lookups.Read read : result.reads()) {
            if (!read.selector().requirements().isEmpty()) {
                selectedFrom.add(new ResourceId(read.type(), read.namespace(), ""));
            }
        }
        if (keeps.test(result)) {
            results.add(result);
        } else if (!result.heldBack()
                && result.outcome() instanceof Outcome.Failed failed
                && failed.problem().code() == PolicyCode.LIMIT_EXCEEDED) {
            overLimit.add(result.rule().id());
        }
    }

    private void claim(Chain chain, RenderedTarget target, List<Chain> next) {
        if (chain.loopsWith(target)) {
            log.add(chain.cycle(target));
        } else if (claims.claim(target)
                && !chainedRules.isEmpty()
                && !target.id().equals(chain.trigger().id())) {
            // A target that is its own trigger, as an implied Namespace is, has fired the rules already.
            Chain longer = chain.then(target, cluster.defaults());
            if (longer.trigger().isNamespace()) {
                generatedNamespaces.put(target.id().name(), longer.trigger());
            }
            if (chainedRules.stream()
                    .anyMatch(rule -> rule.watches(
                            longer.trigger().apiVersion(), target.id().type()))) {
                next.add(longer);
            }
        }
    }
}
