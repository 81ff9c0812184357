package dev.pregen.config;

import dev.pregen.diagnostic.Spelling;
import dev.pregen.krm.Kinds;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells Kyverno's policies and exceptions from other resources, without loading a dialect. */
public final class PolicyKinds {
    public static final String CLASSIC_GROUP = "kyverno.io";
    public static final String CEL_GROUP = "policies.kyverno.io";

    private static final List<String> CLASSIC = List.of("ClusterPolicy", "Policy");
    private static final List<String> CEL = List.of("GeneratingPolicy", "NamespacedGeneratingPolicy");
    private static final List<String> MUTATING = List.of("MutatingPolicy", "NamespacedMutatingPolicy");
    private static final List<String> VALIDATING = List.of("ValidatingPolicy", "NamespacedValidatingPolicy");
    private static final String EXCEPTION = "PolicyException";

    private PolicyKinds() {}

    /** Whether it is of a kind that can generate. */
    public static boolean isPolicy(Resource resource) {
        return kindsOf(resource.type().group()).contains(resource.kind());
    }

    /** Whether the resource is a policy with a generate rule, in either dialect. */
    public static boolean generates(Resource resource) {
        return isPolicy(resource)
                && (CEL.contains(resource.kind())
                        || resource.body().list("spec", "rules").stream()
                                .anyMatch(rule -> rule.mapping().has("generate")));
    }

    /** Such a policy cannot generate, so {@link #isPolicy} is false for it. */
    public static boolean isMutatingPolicy(Resource resource) {
        return resource.type().group().equals(CEL_GROUP) && MUTATING.contains(resource.kind());
    }

    /** Whether the resource is a policy with a mutate rule, in either dialect. */
    public static boolean mutates(Resource resource) {
        if (isPolicy(resource)) {
            for (Node rule : resource.body().list("spec", "rules")) {
                if (isMutateRule(rule)) {
                    return true;
                }
            }
        }
        return isMutatingPolicy(resource);
    }

    /** Whether the resource is a policy with a validate rule, in either dialect or as Kubernetes has it. */
    public static boolean validates(Resource resource) {
        if (resource.type().group().equals(CEL_GROUP)) {
            return VALIDATING.contains(resource.kind());
        } else if (isPolicy(resource)) {
            for (Node rule : resource.body().list("spec", "rules")) {
                if (rule.mapping().has("validate")) {
                    return true;
                }
            }
        }
        return resource.kind().equals("ValidatingAdmissionPolicy");
    }

    /** By default a verifyImages rule mutates too: it adds a digest to each image. */
    public static boolean isMutateRule(Node rule) {
        for (Node verification : rule.list("verifyImages")) {
            if (!verification.find("mutateDigest").equals(Node.Bool.FALSE)) {
                return true;
            }
        }
        return !rule.mapping("mutate").isEmpty();
    }

    public static boolean isException(Resource resource) {
        return resource.kind().equals(EXCEPTION)
                && !kindsOf(resource.type().group()).isEmpty();
    }

    /** Whether it is a policy or an exception, and so no trigger of the usual kind. */
    public static boolean isForKyverno(Resource resource) {
        return isPolicy(resource) || isMutatingPolicy(resource) || isException(resource);
    }

    /** How to mend a document that was meant to be a policy, and would otherwise be passed over. */
    public static Optional<String> misspelt(Resource resource) {
        String group = resource.type().group();
        boolean oursByGroup = group.isEmpty()
                || resource.apiVersion().contains("kyverno")
                || (resource.kind().endsWith("Policy")
                        && Spelling.nearest(group, List.of(CLASSIC_GROUP, CEL_GROUP))
                                .isPresent());
        if (!oursByGroup || isForKyverno(resource) || (group.isEmpty() && Kinds.isBuiltIn(resource.type()))) {
            return Optional.empty();
        }
        return Spelling.nearest(
                        resource.kind(),
                        Stream.of(CLASSIC, CEL, MUTATING, List.of(EXCEPTION))
                                .flatMap(List::stream)
                                .toList())
                // ValidatingPolicy and DeletingPolicy are real kinds, and only a few letters from GeneratingPolicy.
                .filter(near -> !resource.kind().matches("(Namespaced)?(Validating|Deleting)Policy"))
                .map(near -> "did you mean kind " + near + " of "
                        + (CEL.contains(near) || MUTATING.contains(near) ? CEL_GROUP : CLASSIC_GROUP)
                        + (near.equals(EXCEPTION) ? "/v2?" : "/v1?"));
    }

    private static List<String> kindsOf(String group) {
        return group.equals(CLASSIC_GROUP) ? CLASSIC : group.equals(CEL_GROUP) ? CEL : List.of();
    }
}
