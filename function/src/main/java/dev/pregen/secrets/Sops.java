package dev.pregen.secrets;

import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.formats.FormatException;
import dev.pregen.formats.GoRegex;
import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clones and compares SOPS-encrypted objects without a key. SOPS ties each ciphertext to the path of its field. */
public final class Sops {
    static final String ENCRYPT_VALUES =
            "encrypt only the values: sops encrypt --encrypted-regex '^(data|stringData)$'";

    private Sops() {}

    public static boolean isEncrypted(Mapping object) {
        return object.get("sops") instanceof Mapping sops && sops.has("mac");
    }

    /** Whether an object has a sops block, or is a Secret that holds ciphertext without one. */
    public static boolean holdsCiphertext(Mapping object) {
        return isEncrypted(object)
                || (object.text("kind").equals("Secret")
                        && (Ciphertext.isIn(object.find("data")) || Ciphertext.isIn(object.find("stringData"))));
    }

    /** Looks at each value, since the pattern in a sops block may have missed some. */
    public static boolean holdsPlaintext(Mapping secret, VaultPlaceholders placeholders) {
        return Stream.of("data", "stringData")
                .flatMap(field -> secret.mapping(field).children().stream())
                .anyMatch(value -> isPlaintext(value) && !placeholders.isAllOf(value.text()));
    }

    /** SOPS never encrypts an empty value. */
    static boolean isPlaintext(Node value) {
        return !(value instanceof Text text
                && (text.value().isEmpty() || Ciphertext.is(text.value()) || Ciphertext.hasFileMarker(text.value())));
    }

    /** Whether the sops command needs --ignore-mac for a clone. Flux never checks the MAC. */
    public static boolean macCoversMetadata(Mapping source) {
        return !source.isTrue("sops", "mac_only_encrypted");
    }

    /** Whether two equal objects list their encrypted values in one order, where that decides if the MAC holds. */
    public static boolean inSameOrder(Mapping a, Mapping b) {
        return !isEncrypted(a)
                || macCoversMetadata(a)
                || Ciphertext.all(a.without("sops")).equals(Ciphertext.all(b.without("sops")));
    }

    /** Throws a {@link Problem} if cloning dropped a ciphertext, or wrote plain text where SOPS expects ciphertext. */
    public static void check(Resource source, Mapping clone, Position at) {
        Mapping sops = source.body().mapping("sops");
        Optional<String> broken = firstChange(source.body(), clone, List.of(), sops);
        if (broken.isPresent()) {
            throw new Problem(
                    TargetCode.UNDECRYPTABLE_CLONE,
                    at,
                    "a clone of " + source + " could not be decrypted: it changes " + broken.get()
                            + ", which SOPS encrypts",
                    ENCRYPT_VALUES);
        }
    }

    private static Optional<String> firstChange(Node before, Node after, List<String> path, Mapping sops) {
        if (before.equals(after)) {
            return Optional.empty();
        }
        if (!(before instanceof Mapping) && !(after instanceof Mapping)) {
            boolean breaks = Ciphertext.isIn(before.toString()) || (!(after instanceof Null) && encrypts(sops, path));
            return breaks ? Optional.of(String.join(".", path)) : Optional.empty();
        }
        return Stream.concat(before.mapping().keys().stream(), after.mapping().keys().stream())
                .map(key -> firstChange(
                        before.find(key),
                        after.find(key),
                        Stream.concat(path.stream(), Stream.of(key)).toList(),
                        sops))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** SOPS applies the one rule that the file names to every key on the way to a value. */
    private static boolean encrypts(Mapping sops, List<String> path) {
        for (String side : List.of("encrypted", "unencrypted")) {
            Node regex = sops.find(side + "_regex");
            String suffix = sops.text(side + "_suffix");
            if (!regex.text().isEmpty() || !suffix.isEmpty()) {
                return side.equals("encrypted")
                        == path.stream()
                                .anyMatch(key -> regex.text().isEmpty() ? key.endsWith(suffix) : finds(regex, key));
            }
        }
        return true;
    }

    private static boolean finds(Node regex, String key) {
        try {
            return GoRegex.run(regex.text(), pattern -> pattern.matcher(key).find())
                    .orElseThrow(() -> new Problem(
                            TargetCode.UNDECRYPTABLE_CLONE,
                            regex.at(),
                            "pregen cannot tell which fields SOPS encrypts: " + GoRegex.TOO_LARGE,
                            ENCRYPT_VALUES));
        } catch (FormatException invalid) {
            // SOPS, too, takes an invalid pattern for one that finds nothing.
            return false;
        }
    }

    /** An encrypted object as a cluster would hold it. With no key, each encrypted value is taken from the live object. */
    public static Mapping assumeDecrypted(Mapping ours, Resource live) {
        Mapping object = ours.without("sops");
        if (live.isSecret()) {
            Mapping.Builder data = object.mapping("data").toBuilder();
            Mapping.Builder plain = Mapping.builder();
            object.mapping("stringData")
                    .forEach((key, value) -> (Ciphertext.isIn(value.text()) ? data : plain).put(key, value));
            object = object.with("data", data.build()).with("stringData", plain.build());
        }
        return borrow(object, live.stored()).mapping();
    }

    private static Node borrow(Node ours, Node theirs) {
        if (ours instanceof Mapping map) {
            return map.map((key, value) -> borrow(value, theirs.find(key)));
        } else if (ours instanceof Sequence list) {
            List<Node> other = theirs.list();
            return Sequence.of(IntStream.range(0, list.items().size())
                    .mapToObj(i -> borrow(list.items().get(i), i < other.size() ? other.get(i) : Null.NULL))
                    .toList());
        } else if (!Ciphertext.isIn(ours.text()) || theirs instanceof Null) {
            return ours;
        }
        // Live ciphertext was applied without being decrypted, so it differs even from an equal text.
        return Ciphertext.isIn(theirs.text()) ? Node.of("(decrypted)") : theirs;
    }
}
