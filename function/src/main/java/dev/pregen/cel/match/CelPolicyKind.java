package dev.pregen.cel.match;

import dev.pregen.cel.engine.Functions;
import dev.pregen.cel.engine.Type;
import dev.pregen.diagnostic.DocumentLog;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.Shape;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A kind of CEL policy together with its namespaced twin, and what their expressions have that other kinds' do not.
 *
 * @param name the cluster-scoped kind, such as GeneratingPolicy
 * @param functions adds the kind's functions. Its second argument says whether the policy is namespaced
 * @param conditionsReadVariables whether the match conditions may use {@code variables}
 */
public record CelPolicyKind(
        String name,
        Map<String, Type<?>> names,
        BiConsumer<Functions, Boolean> functions,
        boolean conditionsReadVariables) {
    public boolean isNamespaced(Resource document) {
        return document.kind().equals("Namespaced" + name);
    }

    /**
     * Checks the version and the fields of a policy of this kind, or of an exception to one.
     *
     * @throws Problem with all that the API server would refuse
     */
    public void checkDocument(Resource document, Shape shape) {
        DocumentLog log = DocumentLog.collecting();
        List<String> served = isNamespaced(document) ? List.of("v1", "v1beta1") : List.of("v1", "v1beta1", "v1alpha1");
        String version = GroupKind.version(document.apiVersion());
        if (!served.contains(version)) {
            log.add(
                    PolicyCode.INVALID_POLICY,
                    document.body().find("apiVersion").at(),
                    "Kyverno serves no " + document.kind() + " of version " + version,
                    "use one of: " + String.join(", ", served));
        }
        shape.check(document.body(), "", log::add);
        log.throwIfAny();
    }
}
