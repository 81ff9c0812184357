package dev.pregen.admission;

import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import org.jspecify.annotations.Nullable;

/** The labels that Kyverno puts on a target before it creates it. Mutate rules can select and read them. */
final class KyvernoLabels {
    /** Only a cluster makes uids, so this stands in for them. */
    private static final String NO_UID = "00000000-0000-4000-8000-70726567656e";

    private static final String PREFIX = "generate.kyverno.io/";

    private KyvernoLabels() {}

    /** @param source the object that the target is a copy of */
    static Mapping of(Resource policy, Rule rule, Resource trigger, @Nullable Resource source) {
        Mapping.Builder labels = Mapping.builder()
                .put(Marks.MANAGED_BY, "kyverno")
                .put(PREFIX + "policy-name", policy.name())
                .put(PREFIX + "trigger-group", trigger.type().group())
                .put(PREFIX + "trigger-version", GroupKind.version(trigger.apiVersion()))
                .put(PREFIX + "trigger-kind", trigger.kind())
                .put(PREFIX + "trigger-uid", NO_UID);
        if (source != null) {
            labels.put(PREFIX + "source-uid", NO_UID);
        }
        if (policy.type().group().equals(PolicyKinds.CEL_GROUP)) {
            return labels.put(PREFIX + "trigger-name", trigger.name())
                    .put(PREFIX + "trigger-namespace", trigger.isNamespace() ? trigger.name() : trigger.namespace())
                    .build();
        }
        if (source != null) {
            labels.put(PREFIX + "source-group", source.type().group())
                    .put(PREFIX + "source-version", GroupKind.version(source.apiVersion()))
                    .put(PREFIX + "source-kind", source.kind())
                    .put(PREFIX + "source-namespace", source.namespace())
                    .put(PREFIX + "clone-source", "");
        }
        return labels.put(PREFIX + "policy-namespace", policy.namespace())
                .put(PREFIX + "rule-name", rule.id().substring(rule.id().indexOf('/') + 1))
                .put(PREFIX + "trigger-namespace", trigger.namespace())
                .build();
    }

    /** Whether a value has a copy of a uid from these labels. */
    static boolean holdsUid(Node node) {
        return node.text().contains(NO_UID) || node.children().stream().anyMatch(KyvernoLabels::holdsUid);
    }
}
