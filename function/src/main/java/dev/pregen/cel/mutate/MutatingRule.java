package dev.pregen.cel.mutate;

import com.google.common.base.Suppliers;
import dev.pregen.cel.engine.CelValues;
import dev.pregen.cel.engine.Fault;
import dev.pregen.cel.engine.Halt;
import dev.pregen.cel.lookup.ClusterReader;
import dev.pregen.cel.match.AdmissionScope;
import dev.pregen.cel.match.CelPolicyException;
import dev.pregen.cel.match.CelPolicyKind;
import dev.pregen.cel.match.MatchConstraints;
import dev.pregen.cel.match.PolicyPreamble;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.MutateRequest;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A MutatingPolicy or NamespacedMutatingPolicy. Its expressions are compiled when its constraints first match. */
public final class MutatingRule implements MutateRule {
    private static final Mapping ANY_REQUEST = Yaml.parse("{apiGroups: ['*'], apiVersions: ['*'], operations: ['*']}")
            .mapping();

    private final Resource policy;
    private final MatchConstraints constraints;
    private final Supplier<Body> body;

    /** @param faults why the policy cannot be run, in which case it has no preamble */
    private record Body(Optional<PolicyPreamble> preamble, List<CelPatch> patches, List<Diagnostic> faults) {
        static Body refusing(List<Diagnostic> faults) {
            return new Body(Optional.empty(), List.of(), faults);
        }
    }

    private MutatingRule(Resource policy, Mapping written, Supplier<Body> body, Kinds kinds) {
        List<Diagnostic> faults = new ArrayList<>();
        this.policy = policy;
        this.constraints = new DocumentLog("", faults::add)
                .attempt(() -> new MatchConstraints(written, kinds))
                .orElseGet(() -> new MatchConstraints(widened(written), kinds));
        this.body = faults.isEmpty() ? Suppliers.memoize(body::get) : () -> Body.refusing(faults);
    }

    /** Constraints that cannot be read match all that they may have meant, so that their fault is reported there. */
    private static Mapping widened(Mapping constraints) {
        List<Mapping> rules = constraints.list("resourceRules").stream()
                .map(Node::mapping)
                .filter(rule -> !rule.list("resources").isEmpty())
                .map(rule -> TreeEdits.fill(rule.without(key -> rule.list(key).isEmpty()), ANY_REQUEST))
                .toList();
        return Mapping.of("resourceRules", Sequence.of(rules));
    }

    /** The rule of a policy. Of the exceptions, which are documents, it takes those that name the policy. */
    public static MutatingRule of(
            Resource policy, Mapping constraints, List<Resource> exceptions, CompileOptions options) {
        return new MutatingRule(policy, constraints, () -> compile(policy, exceptions, options), options.kinds());
    }

    /** A rule that only gives the reason for each object that the constraints match. */
    public static MutatingRule refusing(
            Resource policy, Mapping constraints, Diagnostic reason, CompileOptions options) {
        return new MutatingRule(policy, constraints, () -> Body.refusing(List.of(reason)), options.kinds());
    }

    private static Body compile(Resource policy, List<Resource> exceptions, CompileOptions options) {
        Mapping spec = policy.body().mapping("spec");
        CelPolicyKind kind = MutatingPolicySchema.KIND;
        try {
            kind.checkDocument(policy, MutatingPolicySchema.POLICY);
            DocumentLog log = DocumentLog.collecting();
            List<CelPolicyException> own = exceptions.stream()
                    .filter(exception -> CelPolicyException.names(exception, policy))
                    .map(exception -> CelPolicyException.of(exception, kind, options))
                    .toList();
            PolicyPreamble preamble = new PolicyPreamble(policy, kind, own, options, log);
            log.throwIfAny();
            boolean replacesAtomics = spec.isTrue("evaluation", "useServerSideApply");
            List<CelPatch> patches = spec.list("mutations").stream()
                    .flatMap(mutation -> CelPatch.compile(mutation, preamble.language(), replacesAtomics).stream())
                    .toList();
            return new Body(Optional.of(preamble), patches, List.of());
        } catch (Problem invalid) {
            return Body.refusing(invalid.diagnostics());
        }
    }

    /** Kyverno passes over a mutation that lacks the block for its patchType. */
    private Stream<Diagnostic> ignoredMutations() {
        return policy.body().list("spec", "mutations").stream()
                .filter(mutation -> !(mutation.find(CelPatch.blockOf(mutation)) instanceof Mapping))
                .map(mutation -> Diagnostic.of(
                        MutationCode.MUTATE_NOT_RUN,
                        mutation.at(),
                        "this mutation has no " + CelPatch.blockOf(mutation) + ", so Kyverno ignores it",
                        "make patchType agree with the block"));
    }

    @Override
    public String id() {
        return Rule.idOf(policy, "");
    }

    @Override
    public Position at() {
        return policy.at();
    }

    @Override
    public boolean watches(String apiVersion, GroupKind type) {
        return constraints.watches(apiVersion, type);
    }

    @Override
    public Mapping apply(MutateRequest request) {
        Trigger trigger = request.current();
        Unfilled unfilled = request.lookups().unfilled();
        if (!PolicyPreamble.sees(policy, trigger)
                || constraints.check(trigger, unfilled).isPresent()) {
            return request.object();
        }
        PolicyPreamble preamble =
                body.get().preamble().orElseThrow(() -> new Problem(body.get().faults()));
        AdmissionScope admission = AdmissionScope.ofPolicy(trigger, unfilled);
        ClusterReader cluster = new ClusterReader(request.lookups(), policy.namespace(), false);
        try {
            Mapping object = request.object();
            if (preamble.enter(admission, cluster).isEmpty()) {
                for (CelPatch patch : body.get().patches()) {
                    admission.define("object", CelValues.of(object));
                    object = patch.apply(object, admission, request.crds());
                }
                ignoredMutations().forEach(request.notices());
                cluster.warnings(at()).forEach(request.notices());
            }
            return object;
        } catch (Fault fault) {
            throw new Problem(fault.diagnostic());
        } catch (Halt halt) {
            throw new Problem(halt.diagnostic());
        }
    }
}
