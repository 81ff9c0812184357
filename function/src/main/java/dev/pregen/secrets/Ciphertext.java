package dev.pregen.secrets;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.List;
import java.util.stream.Stream;

/** A value that SOPS has encrypted. A cluster has the plain one, so no result may be worked out from this. */
public final class Ciphertext {
    public static final String UNREADABLE = "this reads a value that SOPS has encrypted, and pregen has no key";
    public static final String HINT = "clone the encrypted resource unchanged, or use an ExternalSecret";

    private static final String START = "ENC[AES256_GCM,";

    /** As it is once a Secret's stringData has been folded into its data. */
    private static final String START_IN_BASE64 = "RU5DW0FFUzI1Nl9HQ00s";

    private Ciphertext() {}

    public static boolean is(String text) {
        return text.startsWith(START) || text.startsWith(START_IN_BASE64);
    }

    /** Whether a value is encrypted, or holds one that is at any depth. */
    public static boolean isIn(Node value) {
        if (value instanceof Mapping map) {
            return map.keys().stream().anyMatch(key -> isIn(map.find(key)));
        }
        return is(value.text()) || value.list().stream().anyMatch(Ciphertext::isIn);
    }

    /** The encrypted values at any depth, in the order that they are written. */
    static List<String> all(Node value) {
        Stream<Node> inner = value instanceof Mapping map ? map.keys().stream().map(map::find) : value.list().stream();
        return is(value.text())
                ? List.of(value.text())
                : inner.flatMap(node -> all(node).stream()).toList();
    }

    public static boolean isIn(String text) {
        return text.contains(START) || text.contains(START_IN_BASE64);
    }
}
