package dev.pregen.lifecycle;

import dev.pregen.formats.Hashes;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import java.util.Map;
import java.util.Set;

/**
 * What the output of a set cannot tell about itself. Resources are named by their {@linkplain ResourceId#key key}.
 *
 * @param triggers every Namespace, and every resource of a kind that some rule matches; any other is new
 * @param departed Namespaces that have left the inputs while targets remain in them
 * @param sources the clone sources that a rule asks for, and that existed at some time
 * @param skipped the pairs that are held back, each with the digest of its trigger
 * @param unsynchronized the targets that were created once, each with the digest of its trigger
 */
public record Ledger(
        String set,
        Map<String, Retention> rules,
        Set<String> triggers,
        Set<String> departed,
        Set<String> sources,
        Map<Pair, String> skipped,
        Map<String, String> unsynchronized) {

    static Ledger empty(String set) {
        return new Ledger(set, Map.of(), Set.of(), Set.of(), Set.of(), Map.of(), Map.of());
    }

    /** Changes when a trigger does, but not with its layout, its comments or the host. */
    static String digest(Resource trigger) {
        return Hashes.sha256(Json.marshal(trigger.stored())).substring(0, 12);
    }
}
