package dev.pregen.cel.match;

import dev.pregen.cel.engine.CelExpression;
import dev.pregen.cel.engine.Language;
import dev.pregen.cel.engine.Type;
import dev.pregen.cel.library.Http;
import dev.pregen.cel.lookup.ClusterReader;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.krm.Resource;
import dev.pregen.rule.CompileOptions;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What every kind of CEL policy has between its constraints and its body: exceptions, match conditions and variables. */
public final class PolicyPreamble {
    private final List<CelPolicyException> exceptions;
    private final Language language;
    private final MatchConditions conditions;
    private final Map<String, CelExpression> variables = new LinkedHashMap<>();

    /** Reports its faults to the log. After one it is of use only for its {@link #language}. */
    public PolicyPreamble(
            Resource policy,
            CelPolicyKind kind,
            List<CelPolicyException> exceptions,
            CompileOptions options,
            DocumentLog log) {
        Mapping spec = policy.body().mapping("spec");
        Map<String, Type<?>> types = new HashMap<>();
        this.exceptions = exceptions.stream()
                .filter(exception ->
                        log.attempt(() -> exception.isInForce(options.now())).orElse(false))
                .toList();
        this.language = Languages.forPolicy(kind, spec, kind.isNamespaced(policy), types, options);
        if (kind.conditionsReadVariables()) {
            declareVariables(spec, types, log);
        }
        this.conditions = log.attempt(() -> MatchConditions.of(spec.list("matchConditions"), language))
                .orElse(new MatchConditions(List.of()));
        if (!kind.conditionsReadVariables()) {
            declareVariables(spec, types, log);
        }
    }

    private void declareVariables(Mapping spec, Map<String, Type<?>> types, DocumentLog log) {
        for (Node variable : spec.list("variables")) {
            // A broken variable stays declared, so that its uses add no errors of their own.
            types.put(
                    variable.text("name"),
                    log.<Type<?>>attempt(() -> define(variable)).orElse(Type.DYN));
        }
    }

    private Type<?> define(Node variable) {
        Text name = DocumentLog.requiredText(variable, "name");
        CelExpression expression = language.compile(DocumentLog.requiredText(variable, "expression"));
        if (variables.put(name.value(), expression) != null) {
            throw Policy.invalid(name.at(), "two variables are named " + name, "rename one");
        }
        return expression.type();
    }

    /** Whether a trigger is in a policy's reach. A namespaced policy sees only its own namespace. */
    public static boolean sees(Resource policy, Trigger trigger) {
        return policy.namespace().isEmpty()
                || policy.namespace().equals(trigger.resource().namespace());
    }

    /** The language of the policy's body. */
    public Language language() {
        return language;
    }

    /** Defines the names that the body can read. Gives the skip, if an exception or a match condition turns the request away. */
    public Optional<Outcome> enter(AdmissionScope admission, ClusterReader cluster) {
        admission.define("resource", cluster);
        admission.define("globalContext", cluster);
        admission.define("http", new Http(cluster.mocks()));
        admission.define("variables", Map.of());
        Optional<Outcome> excepted = applyExceptions(admission);
        admission.define("variables", new LazyVariables(variables, admission));
        return excepted.or(() -> conditions.firstFalse(admission).map(unmet -> unmet.skip(Outcome.Stage.PRECONDITION)));
    }

    private Optional<Outcome> applyExceptions(AdmissionScope admission) {
        List<String> images = new ArrayList<>();
        List<String> values = new ArrayList<>();
        admission.define("exceptions", Map.of("allowedImages", images, "allowedValues", values));
        for (CelPolicyException exception : exceptions) {
            if (exception.appliesTo(admission)) {
                if (exception.isTotal()) {
                    return Optional.of(exception.skip());
                }
                images.addAll(exception.images());
                values.addAll(exception.allowedValues());
            }
        }
        return Optional.empty();
    }
}
