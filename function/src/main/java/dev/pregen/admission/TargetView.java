package dev.pregen.admission;

import dev.pregen.krm.Metadata;
import dev.pregen.krm.Resource;
import dev.pregen.secrets.Sops;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;

/**
 * A target as mutate rules see it: as it is written, and with what every cluster would show them besides. That is
 * Kyverno's labels, a Namespace's name label, and a Secret's type and its stringData under {@code data}.
 */
final class TargetView {
    private static final Node OPAQUE = Node.of("Opaque");

    private final Resource target;
    private final Mapping labels;
    private final Mapping shown;

    TargetView(Resource target, Mapping labels) {
        this.target = target;
        this.labels = target.isNamespace() ? labels.with("kubernetes.io/metadata.name", target.name()) : labels;
        Mapping object = withLabels(target.body(), this.labels);
        if (target.isSecret() && !object.has("type")) {
            object = object.with("type", OPAQUE);
        }
        this.shown =
                plain().isEmpty() ? object : object.with("data", target.stored().find("data"));
    }

    static Mapping withLabels(Mapping object, Mapping labels) {
        Mapping metadata = object.mapping("metadata");
        return object.with(
                "metadata",
                metadata.with(
                        "labels",
                        metadata.mapping("labels").toBuilder().putAll(labels).build()));
    }

    private Mapping plain() {
        return target.isSecret() && !Sops.isEncrypted(target.body())
                ? target.body().mapping("stringData")
                : Mapping.empty();
    }

    Mapping shown() {
        return shown;
    }

    /** What to write for a mutated view. */
    Mapping written(Mapping mutated) {
        Mapping object = mutated.with("metadata", Metadata.without(mutated.mapping("metadata"), "labels", labels::has));
        if (target.isSecret()
                && !target.body().has("type")
                && object.find("type").equals(OPAQUE)) {
            object = object.without("type");
        }
        // stringData wins in a server, so a key that a rule changed under data must leave it.
        for (String key : plain().keys()) {
            if (mutated.find("data", key).equals(shown.find("data", key))) {
                object = without(object, "data", key);
            } else if (mutated.find("stringData", key).equals(plain().find(key))) {
                object = without(object, "stringData", key);
            }
        }
        return object;
    }

    private static Mapping without(Mapping object, String field, String key) {
        Mapping rest = object.mapping(field).without(key);
        return rest.isEmpty() ? object.without(field) : object.with(field, rest);
    }
}
