package dev.pregen.cel.generate;

import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.engine.Language;
import dev.pregen.cel.engine.Scope;
import dev.pregen.cel.lookup.ClusterReader;
import dev.pregen.cel.match.AdmissionScope;
import dev.pregen.cel.match.CelPolicyException;
import dev.pregen.cel.match.MatchConstraints;
import dev.pregen.cel.match.PolicyPreamble;
import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.LifecycleFlags;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A GeneratingPolicy or NamespacedGeneratingPolicy. It has no named rules: the whole policy is one. */
public final class GeneratingRule implements Rule {
    private static final Set<Code> UNKNOWN_VALUE = Set.of(PolicyCode.NEEDS_CLUSTER, PolicyCode.ENCRYPTED_VALUE);

    private final Resource policy;
    private final Mapping spec;
    private final MatchConstraints constraints;
    private final PolicyPreamble preamble;
    private final List<Entry> entries = new ArrayList<>();
    private final LifecycleFlags flags;
    private final String id;

    /** One item of {@code spec.generate}. */
    interface Entry {
        void run(Scope scope, Generator generator);
    }

    /**
     * Compiles a policy that fits the {@link GeneratingPolicySchema}.
     *
     * @throws Problem with every expression that Kyverno would refuse
     */
    public GeneratingRule(Resource policy, List<CelPolicyException> exceptions, CompileOptions options) {
        this.policy = policy;
        this.id = Rule.idOf(policy, "");
        this.spec = policy.body().mapping("spec");
        this.flags = flags(spec.mapping("evaluation"));

        DocumentLog log = DocumentLog.collecting();
        Optional<MatchConstraints> constraints =
                log.attempt(() -> new MatchConstraints(spec.mapping("matchConstraints"), options.kinds()));
        this.preamble = new PolicyPreamble(policy, GeneratingPolicySchema.KIND, exceptions, options, log);
        Language language = preamble.language();
        for (Node entry : spec.list("generate")) {
            log.attempt(() -> entry(entry, language)).ifPresent(entries::add);
        }
        for (Node annotation : spec.list("auditAnnotations")) {
            log.attempt(() -> language.compile(DocumentLog.requiredText(annotation, "valueExpression")));
        }
        log.throwIfAny();
        this.constraints = constraints.orElseThrow();
    }

    private static LifecycleFlags flags(Mapping evaluation) {
        return new LifecycleFlags(
                evaluation.isTrue("synchronize", "enabled"),
                LifecycleFlags.stated(evaluation.find("generateExisting", "enabled")),
                LifecycleFlags.stated(evaluation.find("orphanDownstreamOnPolicyDelete", "enabled")),
                evaluation.isFalse("skipBackgroundRequests"),
                false);
    }

    private static Entry entry(Node entry, Language language) {
        if (entry.find("template") instanceof Mapping template) {
            return YamlTemplate.of(template, language);
        }
        CelExpression expression = language.compile(DocumentLog.requiredText(entry, "expression"))
                .asTest("pass the objects to generator.Apply");
        return (scope, generator) -> {
            generator.enter(expression.at());
            expression.test(scope);
        };
    }

    /** Why no trigger can fire this policy offline. */
    public Optional<String> whyNotOffline() {
        return spec.isFalse("evaluation", "admission", "enabled")
                        && !flags.generateExisting().orElse(false)
                ? Optional.of("both admission and generateExisting are off")
                : constraints.whyNotOffline();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Position at() {
        return policy.at();
    }

    @Override
    public LifecycleFlags flags() {
        return flags;
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return constraints.watches(apiVersion, type);
    }

    @Override
    public boolean watchesOnly(GroupKind type) {
        return constraints.watchesOnly(type);
    }

    @Override
    public Outcome evaluate(Trigger trigger, Lookups lookups) {
        if (!PolicyPreamble.sees(policy, trigger)) {
            return new Outcome.Skipped(
                    Outcome.Stage.MATCH,
                    at(),
                    () -> "the policy sees only resources in its namespace " + policy.namespace());
        }
        try {
            Optional<Outcome> unmatched = constraints.check(trigger, lookups.unfilled());
            if (unmatched.isPresent()) {
                return unmatched.get();
            }
        } catch (Problem gap) {
            return new Outcome.Failed(gap.first()).in(this);
        }
        ClusterReader exact = new ClusterReader(lookups, policy.namespace(), false);
        Outcome outcome = run(trigger, lookups.unfilled(), exact);
        if (!(outcome instanceof Outcome.Failed failed)
                || (failed.notFound().isEmpty()
                        && !(exact.copies().anySource()
                                && UNKNOWN_VALUE.contains(failed.problem().code())))) {
            return outcome;
        }
        // An object is missing, or a field of it is unknown. If the policy only clones it, the targets can still be
        // made, and the ledger decides later whether a missing source was deleted or mistyped.
        ClusterReader lenient = new ClusterReader(lookups, policy.namespace(), true);
        return run(trigger, lookups.unfilled(), lenient) instanceof Outcome.Generated generated
                        && lenient.onlyCloned(generated.targets())
                ? generated
                : failed;
    }

    private Outcome run(Trigger trigger, Unfilled unfilled, ClusterReader cluster) {
        AdmissionScope admission = AdmissionScope.ofPolicy(trigger, unfilled);
        Generator generator = new Generator(policy, cluster, admission.budget());
        admission.define("generator", generator);
        try {
            Optional<Outcome> skipped = preamble.enter(admission, cluster);
            if (skipped.isPresent()) {
                return skipped.get();
            }
            for (Entry entry : entries) {
                entry.run(admission, generator);
            }
            return new Outcome.Generated(generator.targets(), cluster.warnings(at()));
        } catch (Fault fault) {
            return fault.outcome();
        } catch (Halt halt) {
            return new Outcome.Failed(halt.diagnostic()).in(this);
        }
    }
}
