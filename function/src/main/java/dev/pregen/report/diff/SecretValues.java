package dev.pregen.report.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoBase64;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The values of the Secrets among the inputs, indexed so that a search does not go through them all. */
final class SecretValues {
    /** A shorter value is part of too many innocent texts. */
    private static final int SHORTEST = 6;

    private static final int FILTER_SIZE = 1 << 24;

    private final Set<String> values = new HashSet<>();

    /** By the characters in their middle, which vary more than a prefix such as a token's. */
    private final Map<String, List<String>> byMiddle = new HashMap<>();

    /** The hashes of all runs of the shortest length in any value. */
    private final BitSet runs = new BitSet();

    SecretValues(List<Resource> resources) {
        resources.stream()
                .filter(Resource::isSecret)
                .forEach(secret -> secret.stored().mapping("data").forEach((key, value) -> addBothForms(value.text())));
    }

    private void addBothForms(String encoded) {
        add(encoded);
        try {
            add(escaped(new String(GoBase64.decode(encoded), UTF_8).strip()));
        } catch (FormatException encrypted) {
            // Only its encoded form can have been copied.
        }
    }

    private void add(String value) {
        if (value.length() >= SHORTEST && values.add(value)) {
            int middle = (value.length() - SHORTEST) / 2;
            byMiddle.computeIfAbsent(value.substring(middle, middle + SHORTEST), run -> new ArrayList<>())
                    .add(value);
            starts(value).forEach(start -> runs.set(hash(value, start)));
        }
    }

    /** Whether some JSON holds a whole value. */
    boolean isIn(String json) {
        return !values.isEmpty()
                && starts(json)
                        .anyMatch(start -> runs.get(hash(json, start))
                                && byMiddle.getOrDefault(json.substring(start, start + SHORTEST), List.of()).stream()
                                        .anyMatch(value ->
                                                json.startsWith(value, start - (value.length() - SHORTEST) / 2)));
    }

    /** Whether a text is a part of a value. A rule may have picked a password out of JSON or a URL. */
    boolean hasPart(String text) {
        String part = escaped(text);
        return text.length() >= SHORTEST
                && starts(part).allMatch(start -> runs.get(hash(part, start)))
                && values.stream().anyMatch(value -> value.contains(part));
    }

    private static IntStream starts(String text) {
        return IntStream.rangeClosed(0, text.length() - SHORTEST);
    }

    private static int hash(String text, int start) {
        int hash = 0;
        for (int i = start; i < start + SHORTEST; i++) {
            hash = (hash + text.charAt(i)) * 0x9E3779B1;
        }
        return (hash >>> 8) % FILTER_SIZE;
    }

    /** As it stands within JSON. */
    private static String escaped(String text) {
        String json = Json.write(Node.of(text));
        return json.substring(1, json.length() - 1);
    }
}
