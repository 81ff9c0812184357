package dev.pregen.krm;

import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.Unknown;
import dev.pregen.yaml.Gap;
import dev.pregen.yaml.Gaps;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * The values of a manifest that each build makes anew, so that a cluster has other ones. The manifest keeps such a
 * value, since a host may have to print it, and names a {@link Gap} at its key. Policies see only the gap.
 */
public final class RandomValues {
    private RandomValues() {}

    /** The object, with a mark on each value that another build of it does not have. */
    public static Resource marked(Resource object, Mapping again) {
        return object.body().equals(again) ? object : object.with(marked(object.body(), again, "", object));
    }

    private static Mapping marked(Mapping one, Mapping other, String path, Resource object) {
        Mapping marked = one;
        for (String key : one.keys()) {
            Node value = one.find(key);
            Node again = other.find(key);
            if (value.equals(again)) {
                continue;
            }
            if (!sameShape(value, again) && !(path.isEmpty() && key.equals("metadata"))) {
                marked = marked.withGaps(Gaps.NONE.and(key, gap(path + key, object)));
            } else if (value instanceof Mapping map) {
                marked = marked.with(key, marked(map, again.mapping(), path + key + ".", object));
            } else {
                List<Node> items = new ArrayList<>();
                for (Node item : value.list()) {
                    int i = items.size();
                    items.add(
                            marked(item.mapping(), again.list().get(i).mapping(), path + key + "[" + i + "].", object));
                }
                marked = marked.with(key, new Sequence(items, value.at()));
            }
        }
        return marked;
    }

    /** Whether they are maps with the same keys, or lists of such maps. Only a key can have a gap. */
    private static boolean sameShape(Node one, Node other) {
        if (one instanceof Mapping map) {
            return map.size() == other.mapping().size() && map.keys().stream().allMatch(other.mapping()::has);
        }
        boolean same =
                one instanceof Sequence && one.list().size() == other.list().size();
        for (int i = 0; same && i < one.list().size(); i++) {
            same = one.list().get(i) instanceof Mapping item
                    && sameShape(item, other.list().get(i));
        }
        return same;
    }

    private static Gap gap(String path, Resource object) {
        return new Unknown(
                PolicyCode.NEEDS_CLUSTER,
                path + " of " + object + " differs with each build, so a cluster has another value",
                "the chart makes it at random or from the time: set it in the chart's values");
    }

    /** Carries the marks over to what a program has made of some objects, wherever it has moved their values. */
    public static Resource markedLike(Resource made, Map<Node, Gap> marks) {
        return marks.isEmpty() ? made : made.with(markedLike(made.body(), marks).mapping());
    }

    /** The marked values of some objects, and all their parts, since a patch may change the rest of a list. */
    public static Map<Node, Gap> in(List<Mapping> objects) {
        Map<Node, Gap> marks = new HashMap<>();
        objects.forEach(object -> forEach(object, (value, gap) -> addScalars(value, gap, marks)));
        return marks;
    }

    private static void addScalars(Node value, Gap gap, Map<Node, Gap> marks) {
        if (value.isScalar()) {
            marks.put(value, gap);
        }
        value.mapping().keys().forEach(key -> marks.put(Node.of(key), gap));
        value.children().forEach(child -> addScalars(child, gap, marks));
    }

    private static Node markedLike(Node node, Map<Node, Gap> marks) {
        if (!(node instanceof Mapping map)) {
            return node instanceof Sequence list ? list.map(item -> markedLike(item, marks)) : node;
        }
        Mapping marked = map.map((key, value) -> markedLike(value, marks));
        for (String key : map.keys()) {
            List<Node> parts = new ArrayList<>(List.of(map.find(key), Node.of(key)));
            parts.addAll(map.list(key));
            for (Node part : parts) {
                Gap gap = marks.get(part);
                marked = gap == null ? marked : marked.withGaps(Gaps.NONE.and(key, gap));
            }
        }
        return marked;
    }

    private static void forEach(Node node, BiConsumer<Node, Gap> action) {
        if (node instanceof Mapping map) {
            map.gaps().named().stream()
                    .filter(named -> map.has(named.key()))
                    .forEach(named -> action.accept(map.find(named.key()), named.gap()));
        }
        node.children().forEach(child -> forEach(child, action));
    }

    /** Throws a {@link Problem} if a part of a manifest has a marked value. */
    public static void requireNone(Node manifest, Position at) {
        forEach(manifest, (value, gap) -> refuse(gap, at));
    }

    /** Throws a {@link Problem} if the object's name or namespace is marked. */
    public static void requireIdentity(Resource object, Position at) {
        for (Gaps.Named named : object.body().mapping("metadata").gaps().named()) {
            if (named.key().equals("name") || named.key().equals("namespace")) {
                refuse(named.gap(), at);
            }
        }
    }

    private static void refuse(Gap gap, Position at) {
        RuntimeException refusal = gap.refusal();
        throw refusal instanceof Problem problem ? problem.orAt(at) : refusal;
    }

    /** Whether the value at a key of a manifest's map is marked. */
    public static boolean isAt(Mapping map, String key) {
        return map.gaps().named().stream().anyMatch(named -> named.key().equals(key));
    }

    /** What policies see of a resource, with a gap in place of each marked value. */
    public static Mapping hidden(Resource resource, Mapping seen) {
        Mapping body = resource.body();
        Mapping hidden = hidden(body, seen);
        if (!resource.isSecret()) {
            return hidden;
        }
        // A server has moved stringData into data.
        Mapping plain = Mapping.of("data", body.mapping("stringData"));
        for (Gaps.Named named : body.gaps().named()) {
            plain = named.key().equals("stringData") ? plain.withGaps(Gaps.NONE.and("data", named.gap())) : plain;
        }
        return hidden(plain, hidden);
    }

    @SuppressWarnings("ReferenceEquality") // Nearly every object has no mark, and is not copied.
    private static Mapping hidden(Mapping manifest, Mapping seen) {
        Mapping hidden = seen;
        for (int i = 0; i < manifest.size(); i++) {
            Node value = seen.find(manifest.key(i));
            Node inner = hiddenIn(manifest.value(i), value);
            hidden = inner == value ? hidden : hidden.with(manifest.key(i), inner);
        }
        for (Gaps.Named named : manifest.gaps().named()) {
            hidden = seen.find(named.key()) instanceof Mapping
                    ? hidden.with(named.key(), Mapping.empty().withGaps(Gaps.ofAnyKey(named.gap())))
                    : hidden.without(named.key()).withGaps(Gaps.NONE.and(named.key(), named.gap()));
        }
        return hidden;
    }

    @SuppressWarnings("ReferenceEquality") // As above.
    private static Node hiddenIn(Node manifest, Node seen) {
        if (manifest instanceof Mapping map && seen instanceof Mapping view) {
            return hidden(map, view);
        }
        if (!(manifest instanceof Sequence list && seen instanceof Sequence view)) {
            return seen;
        }
        List<Node> items = new ArrayList<>(view.items());
        boolean changed = false;
        for (int i = 0; i < Math.min(items.size(), list.items().size()); i++) {
            Node item = hiddenIn(list.items().get(i), items.get(i));
            changed |= items.set(i, item) != item;
        }
        return changed ? new Sequence(items, view.at()) : seen;
    }
}
