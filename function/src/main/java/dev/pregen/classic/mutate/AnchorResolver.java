package dev.pregen.classic.mutate;

import dev.pregen.classic.mutate.Anchor.Kind;
import dev.pregen.diagnostic.MutationCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.formats.Unfilled;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides the anchors of a patch for one object, which leaves a plain patch. A list item with an anchor is a
 * <em>template</em>: it is copied for each named element of the object's list that meets its conditions.
 */
final class AnchorResolver {
    private final Reading reading;
    private final Unfilled unfilled;

    /** The kind of the condition that has just failed. The walk returns at once until a template takes it. */
    private @Nullable Kind unmet;

    /** Most patches mean the same in both readings. */
    enum Reading {
        /** Each element decides its anchors for itself, and a condition is never written. */
        INTENDED,
        /**
         * What an element decides stays in the template for the later ones, a condition that is a map or a list is
         * also written, and a list item with a string in brackets is taken for a template.
         */
        KYVERNO
    }

    private AnchorResolver(Reading reading, Unfilled unfilled) {
        this.unfilled = unfilled;
        this.reading = reading;
    }

    /** The plain patch. It is empty if a condition does not hold. */
    static Mapping resolve(Mapping patch, Mapping object, Reading reading, Unfilled unfilled) {
        AnchorResolver resolver = new AnchorResolver(reading, unfilled);
        Node decided = resolver.walk(patch, object);
        return resolver.unmet == null && resolver.clean(decided, false) instanceof Mapping plain
                ? plain
                : Mapping.empty();
    }

    /** Whether the two readings of a patch can differ. */
    static boolean isAmbiguous(Node patch) {
        if (patch instanceof Mapping map) {
            return map.keys().stream().anyMatch(key -> Anchor.of(key).isCondition() || isAmbiguous(map.find(key)));
        }
        return patch instanceof Sequence && new AnchorResolver(Reading.KYVERNO, Unfilled.NONE).isTemplate(patch);
    }

    private Node walk(Node patch, @Nullable Node value) {
        if (patch instanceof Mapping map) {
            return walkMap(map, value == null ? Mapping.empty() : value.mapping());
        }
        return !patch.list().isEmpty() && patch.list().get(0) instanceof Mapping ? walkList(patch, value) : patch;
    }

    private Mapping walkMap(Mapping written, Mapping object) {
        Mapping patch = check(check(withAdditions(written, object), object, Kind.GLOBAL), object, Kind.CONDITION);
        for (int i = 0; i < patch.size() && unmet == null; i++) {
            String key = patch.key(i);
            if (!Anchor.of(key).isCondition()) {
                patch = patch.with(key, walk(patch.value(i), object.get(key)));
            }
        }
        return patch;
    }

    /** Each {@code +(k)} becomes {@code k}, or goes if the object has that key. */
    private static Mapping withAdditions(Mapping patch, Mapping object) {
        Mapping.Builder decided = Mapping.builder();
        for (int i = 0; i < patch.size(); i++) {
            Anchor anchor = Anchor.of(patch.key(i));
            if (anchor.kind() != Kind.ADD) {
                decided.put(patch.key(i), patch.value(i));
            } else if (object.read(anchor.key()) == null) {
                decided.put(anchor.key(), patch.value(i));
            }
        }
        return decided.build(patch.at());
    }

    private Mapping check(Mapping written, Mapping object, Kind kind) {
        Mapping patch = written;
        for (int i = 0; i < written.size() && unmet == null; i++) {
            Anchor anchor = Anchor.of(written.key(i));
            if (anchor.kind() != kind) {
                continue;
            }
            Node value = object.read(anchor.key());
            Mapping beneath = written.value(i).mapping();
            if (value != null
                    && beneath.keys().stream().anyMatch(key -> Anchor.of(key).kind() == Kind.ADD)) {
                patch = patch.with(written.key(i), withAdditions(beneath, value.mapping()));
            } else if (value == null || !new ValuePattern(unfilled).matches(written.value(i), value)) {
                unmet = kind;
            } else if (reading == Reading.INTENDED) {
                patch = patch.with(written.key(i), Null.NULL);
            }
        }
        return patch;
    }

    private Node walkList(Node patch, @Nullable Node value) {
        List<Node> items = new ArrayList<>(patch.list());
        for (Node item : patch.list()) {
            if (unmet == null && isTemplate(item)) {
                items.addAll(copies(item, value));
            }
        }
        return new Sequence(items, patch.at());
    }

    /** A template with a global anchor is only a condition: it has no copies, and one element must meet it. */
    private List<Node> copies(Node template, @Nullable Node list) {
        boolean global = hasAnchor(template, anchor -> anchor.kind() == Kind.GLOBAL);
        boolean anyPassed = false;
        boolean globalFailed = false;
        List<Node> copies = new ArrayList<>();
        Node decided = template;
        for (Node element : list == null ? List.<Node>of(Mapping.empty()) : list.list()) {
            decided = walk(reading == Reading.KYVERNO ? decided : template, element);
            if (unmet == null && !global && element.isSet("name") && clean(decided, false) instanceof Mapping copy) {
                copies.add(copy.with("name", element.find("name")));
            }
            anyPassed |= unmet == null;
            globalFailed |= unmet == Kind.GLOBAL;
            unmet = null;
        }
        unmet = globalFailed && !anyPassed ? Kind.GLOBAL : null;
        return copies;
    }

    private boolean isTemplate(Node item) {
        return hasAnchor(item, anchor -> anchor.isCondition() || anchor.kind() == Kind.ADD);
    }

    private boolean hasAnchor(Node node, Predicate<Anchor> wanted) {
        if (node instanceof Mapping map) {
            return map.keys().stream().anyMatch(key -> wanted.test(Anchor.of(key)) || hasAnchor(map.find(key), wanted));
        } else if (node instanceof Text text) {
            return reading == Reading.KYVERNO && Anchor.of(text.value()).isCondition();
        }
        return node.list().stream().anyMatch(item -> hasAnchor(item, wanted));
    }

    /** A value without conditions, templates and empty maps. Null if nothing is left of it. */
    private @Nullable Node clean(Node node, boolean isCondition) {
        if (node instanceof Mapping map) {
            Mapping.Builder kept = Mapping.builder();
            for (int i = 0; i < map.size(); i++) {
                Anchor anchor = Anchor.of(map.key(i));
                Node value = clean(map.value(i), anchor.isCondition());
                if (value != null) {
                    kept.put(anchor.isCondition() ? anchor.key() : map.key(i), value);
                }
            }
            Mapping plain = kept.build(map.at());
            return plain.isEmpty() ? null : plain;
        } else if (node instanceof Sequence list) {
            return cleanList(list);
        }
        return isCondition ? null : node;
    }

    private @Nullable Node cleanList(Sequence list) {
        List<Node> kept = new ArrayList<>();
        for (Node item : list.items()) {
            Node plain = isTemplate(item) ? null : clean(item, false);
            if (plain != null) {
                kept.add(plain);
            }
        }
        if (list.items().size() - kept.size() > 1) {
            throw corrupts(list.at(), "two items of this list have anchors or are empty", "give each its own rule");
        }
        return kept.isEmpty() && !list.items().isEmpty() ? null : new Sequence(kept, list.at());
    }

    /** For a patch that Kyverno is known to apply wrongly. */
    static Problem corrupts(Position at, String cause, String hint) {
        return new Problem(MutationCode.MUTATE_NOT_RUN, at, "Kyverno would misapply the patch, because " + cause, hint);
    }
}
