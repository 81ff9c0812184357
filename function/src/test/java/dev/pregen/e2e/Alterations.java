package dev.pregen.e2e;

import dev.pregen.cluster.schema.FieldType;
import dev.pregen.cluster.validation.Samples;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Alters valid objects at random, in ways that often leave them valid. */
final class Alterations {
    private static final List<Node> NUMBERS =
            Yaml.parse("[0, 1, -1, 2, 5, 80, 101, 512, 65536, 0.5, 3000000000]").list();
    private static final List<Node> TEXTS = Yaml.parse("""
            ["", a, A, a.b, a_b, a/b, a b, -a, "1", "0", "1.5", 0%, 100%, 101%, 1m, 1Gi, " 1", 1e3, "0.0001", .., /, /a/../b, "*",
             "*.a", None, 10.0.0.9, 010.0.0.0/8, 10.1.2.3/16, "::1", "::ffff:10.0.0.0/104", 0.0.0.0/0, aGk=, e30=, "@daily", "@every 1h",
             "* * * * *", "5/2 ? 1-31 DEC sun", 1h, 2 days, a@b, "2025-02-30", "2025-01-31t12:00:00.5+01:00", cpu, storage,
             hugepages-1Gi, requests.storage, example.com/a, kubernetes.io/a, requests.example.com/a]
            """).list();
    private static final List<Node> OTHERS =
            Yaml.parse("[null, true, false, {}, [], [null], [{}], [a], {a: b}]").list();

    private final Random random;
    private final Map<String, List<Node>> valuesByKey = new HashMap<>();

    /** An altered object, and how it came about. */
    record Altered(Mapping object, String story) {}

    private record Spot(List<String> path, Node value, Optional<FieldType> type) {
        String key() {
            return path.isEmpty() ? "" : path.get(path.size() - 1);
        }

        List<String> below(String step) {
            return Stream.concat(path.stream(), Stream.of(step)).toList();
        }
    }

    Alterations(long seed) {
        this.random = new Random(seed);
        Samples.VALID.stream()
                .flatMap(object -> spots(object).stream())
                .forEach(spot -> valuesByKey
                        .computeIfAbsent(spot.key(), key -> new ArrayList<>())
                        .add(spot.value()));
    }

    Altered next() {
        // Of two objects the larger, so that each field gets its share.
        Mapping one = pick(Samples.VALID);
        Mapping other = pick(Samples.VALID);
        Mapping object = one.toString().length() > other.toString().length() ? one : other;
        Altered altered = new Altered(object, object.text("metadata", "name"));
        do {
            altered = alter(altered, pick(spots(altered.object())));
        } while (random.nextInt(4) == 0);
        return altered;
    }

    private Altered alter(Altered so, Spot spot) {
        int choice = random.nextInt(10);
        if (spot.value() instanceof Mapping map && (choice < 7 || spot.path().size() < 2)) {
            Map<String, FieldType> fields = spot.type().map(FieldType::fields).orElse(Map.of());
            String key = fields.isEmpty() ? pick(TEXTS).text() : pick(List.copyOf(fields.keySet()));
            Node value = fields.isEmpty() && !map.isEmpty()
                    ? map.value(0)
                    : like(key, Optional.ofNullable(fields.get(key)), Node.of(""));
            return put(so, spot.below(key), value);
        } else if (spot.value() instanceof Sequence list && !list.items().isEmpty() && choice < 4) {
            return put(
                    so,
                    spot.path(),
                    Sequence.of(Stream.concat(list.items().stream(), Stream.of(pick(list.items())))
                            .toList()));
        }
        return put(
                so,
                spot.path(),
                switch (choice) {
                    case 0 -> Node.of(spot.value().text().toUpperCase(Locale.ROOT));
                    case 7 -> pick(OTHERS);
                    case 8, 9 -> null;
                    default -> like(spot.key(), spot.type(), spot.value());
                });
    }

    /** A value that could stand in a place. */
    private Node like(String key, Optional<FieldType> known, Node old) {
        if (valuesByKey.containsKey(key) && random.nextInt(3) == 0) {
            return pick(valuesByKey.get(key));
        } else if (known.isEmpty()) {
            return pick(old instanceof Node.Int ? NUMBERS : TEXTS);
        }
        FieldType type = known.get();
        return switch (type.form()) {
            case LIST -> Sequence.of(List.of(like("", Optional.of(type.element()), old)));
            case MAP -> Mapping.empty().with(pick(TEXTS).text(), like("", Optional.of(type.element()), old));
            case STRUCT -> struct(type);
            case BOOLEAN -> Node.of(random.nextBoolean());
            case INT32, INT64 -> pick(NUMBERS);
            case STRING ->
                type.allowed().isEmpty() || random.nextInt(5) == 0 ? pick(TEXTS) : Node.of(pick(type.allowed()));
            default -> pick(random.nextBoolean() ? NUMBERS : TEXTS);
        };
    }

    /** With most of its required fields. */
    private Mapping struct(FieldType type) {
        Mapping.Builder struct = Mapping.builder();
        type.fields().forEach((name, field) -> {
            if (random.nextInt(10) < (type.required().contains(name) ? 8 : 1)) {
                boolean word =
                        field.form() == FieldType.Form.STRING && field.allowed().isEmpty();
                struct.put(name, word ? Node.of("a") : like(name, Optional.of(field), Node.of("")));
            }
        });
        return struct.build();
    }

    /** The rule gives a target its identity, so that stays. */
    private static Altered put(Altered so, List<String> path, @Nullable Node value) {
        String place = String.join(" ", path);
        return place.matches("|apiVersion|kind|metadata|metadata (name|namespace)")
                ? so
                : new Altered(
                        Samples.put(so.object(), path, value).mapping(),
                        so.story() + " | " + place + " | " + (value == null ? "-" : value));
    }

    private static List<Spot> spots(Mapping object) {
        List<Spot> spots = new ArrayList<>();
        collect(new Spot(List.of(), object, FieldType.of(object.text("apiVersion"), object.text("kind"))), spots);
        return spots;
    }

    private static void collect(Spot spot, List<Spot> spots) {
        spots.add(spot);
        List<Node> items = spot.value().list();
        for (int i = 0; i < items.size(); i++) {
            collect(
                    new Spot(
                            spot.below(String.valueOf(i)),
                            items.get(i),
                            spot.type().map(FieldType::element)),
                    spots);
        }
        spot.value()
                .mapping()
                .forEach((key, value) -> collect(
                        new Spot(
                                spot.below(key),
                                value,
                                spot.type()
                                        .map(type -> type.form() == FieldType.Form.MAP
                                                ? type.element()
                                                : type.fields().get(key))),
                        spots));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
