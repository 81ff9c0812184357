package dev.pregen.formats.x509;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects the fields of a Go struct as encoding/json shows them: bytes as base64, and an empty slice as null. */
final class GoStruct {
    private final Map<String, Node> fields = new TreeMap<>();
    private final Map<String, List<Node>> slices = new TreeMap<>();

    static Node bytes(byte[] bytes) {
        return Node.of(Base64.getEncoder().encodeToString(bytes));
    }

    /** Kyverno reads the JSON back into floats, so a long serial number loses digits. */
    static Node number(BigInteger number) {
        Der.require(Double.isFinite(number.doubleValue()));
        return Node.number(number.doubleValue());
    }

    static Node oid(Der id) {
        return Sequence.of(id.arcs(), GoStruct::number);
    }

    /** Gives one value to each of the fields, whose names are separated by spaces. */
    GoStruct declare(Node zero, String names) {
        for (String name : names.split(" ", -1)) {
            fields.put(name, zero);
        }
        return this;
    }

    GoStruct set(String name, Node value) {
        fields.put(name, value);
        return this;
    }

    GoStruct set(String name, String value) {
        return set(name, Node.of(value));
    }

    void append(String name, Node item) {
        slices.computeIfAbsent(name, absent -> new ArrayList<>()).add(item);
    }

    Mapping build() {
        slices.forEach((name, items) -> fields.put(name, Sequence.of(items)));
        Mapping.Builder map = Mapping.builder();
        fields.forEach(map::put);
        return map.build();
    }
}
