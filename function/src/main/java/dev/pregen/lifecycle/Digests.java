package dev.pregen.lifecycle;

import dev.pregen.formats.Hashes;
import dev.pregen.krm.HostKeys;
import dev.pregen.krm.RandomValues;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Short hashes that change when a trigger does, but not with its layout, its comments or the host. */
final class Digests {

    private final Map<Resource, String> current = new HashMap<>();

    /**
     * The digest to write. It depends on no Secret's value, so that nobody can confirm a guess with it.
     *
     * @param madeFromSecret whether the trigger is a target whose rule read a Secret, which any field of it may hold
     */
    String of(Resource trigger, boolean madeFromSecret) {
        return madeFromSecret ? hash(Node.of(trigger.key())) : current.computeIfAbsent(trigger, Digests::compute);
    }

    /** Whether a digest from a ledger is that of the trigger as it is now.  */
    boolean matches(@Nullable String digest, Resource trigger) {
        return digest != null
                && (digest.equals(of(trigger, false))
                        || digest.equals(of(trigger, true))
                        || LedgerMigration.isDigestOf(digest, trigger));
    }

    private static String compute(Resource trigger) {
        Mapping object = HostKeys.unstamped(
                trigger.isSecret() ? trigger.stored() : RandomValues.hidden(trigger, trigger.stored()));
        if (!trigger.isSecret()) {
            return hash(object);
        }
        Mapping metadata = object.mapping("metadata");
        // Some tools keep a copy or a checksum of the values in an annotation, and SOPS keeps a MAC of them.
        return hash(object.without("sops")
                .without("stringData")
                .with("metadata", metadata.with("annotations", keys(metadata.mapping("annotations"))))
                .with("data", keys(object.mapping("data"))));
    }

    private static Node keys(Mapping map) {
        return Sequence.ofTexts(new TreeSet<>(map.keys()));
    }

    static String hash(Node value) {
        return Hashes.sha256(Json.marshal(value)).substring(0, 12);
    }
}
