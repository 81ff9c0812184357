package dev.pregen.secrets;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.stream.IntStream;

/** What an object that SOPS has encrypted would be in a cluster, as far as one can tell without a key. */
public final class Decryption {
    private Decryption() {}

    /** Our object, taking the live one's word for each encrypted value that it holds in plain text. */
    public static Mapping assumed(Mapping ours, Resource live) {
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
            Mapping.Builder borrowed = Mapping.builder();
            map.forEach((key, value) -> borrowed.put(key, borrow(value, theirs.find(key))));
            return borrowed.build();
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
