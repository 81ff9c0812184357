package dev.pregen.convert;

import dev.pregen.formats.Hashes;
import dev.pregen.krm.Resource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Names for the new policies or exceptions. Kyverno puts a policy's name into a label, so it has at most 63 characters. */
final class NewNames {
    private static final int LONGEST = 63;
    private static final int DIGITS = 8;

    private final Map<String, Resource> owners = new HashMap<>();
    private final Set<String> given = new HashSet<>();

    /** Keeps the name of an original for its own use. */
    void reserve(Resource original) {
        owners.put(original.namespace() + "/" + original.name(), original);
    }

    /** The parts joined, with a hash of their origin if that is too long or taken. */
    String take(Resource original, String namespace, List<String> parts) {
        String name = parts.size() == 1
                ? parts.get(0)
                : String.join("-", parts)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9]+", "-")
                        .replaceAll("^-|-$", "");
        String key = namespace + "/" + name;
        if (name.length() <= LONGEST && owners.getOrDefault(key, original).equals(original) && given.add(key)) {
            return name;
        }
        String start =
                name.substring(0, Math.min(name.length(), LONGEST - DIGITS - 1)).replaceAll("[-.]+$", "");
        return start + "-" + Hashes.sha256(original.id() + " " + parts).substring(0, DIGITS);
    }
}
