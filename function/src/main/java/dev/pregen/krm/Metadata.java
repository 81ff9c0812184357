package dev.pregen.krm;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Bool;
import dev.pregen.yaml.Node.Int;
import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Scalars;
import java.util.List;
import java.util.function.Predicate;

/** Edits an object's metadata: its name, and its labels and annotations, whose values must be strings. */
public final class Metadata {
    private static final List<String> FIELDS = List.of("labels", "annotations");

    private Metadata() {}

    /** Unquoted numbers and booleans among labels and annotations become the text that their author typed. */
    public static Mapping asSpelt(Mapping metadata) {
        return strings(metadata, true);
    }

    /** Numbers and booleans among labels and annotations become the text of their value. */
    public static Mapping asText(Mapping metadata) {
        return strings(metadata, false);
    }

    private static Mapping strings(Mapping metadata, boolean spelt) {
        Mapping result = metadata;
        for (String field : FIELDS) {
            if (metadata.get(field) instanceof Mapping written) {
                Mapping map = written;
                for (int i = 0; i < written.size(); i++) {
                    Node value = written.value(i);
                    if (value instanceof Bool || value instanceof Int || value instanceof Real) {
                        map = map.with(
                                written.key(i),
                                new Text(spelt ? Scalars.spelling(value) : value.toString(), value.at()));
                        result = result.with(field, map);
                    }
                }
            }
        }
        return result;
    }

    /** The metadata less the labels or annotations that fit. A map that this empties goes too. */
    public static Mapping without(Mapping metadata, String field, Predicate<String> dropped) {
        if (!(metadata.get(field) instanceof Mapping all)) {
            return metadata;
        }
        Mapping kept = all.without(dropped);
        if (kept.size() == all.size()) {
            return metadata;
        }
        return kept.isEmpty() ? metadata.without(field) : metadata.with(field, kept);
    }

    /** The object under another name. A namespace that it lacked goes right after the name. */
    public static Mapping moved(Mapping object, String namespace, String name) {
        Mapping.Builder metadata = Mapping.builder().put("name", name);
        if (!namespace.isEmpty()) {
            metadata.put("namespace", namespace);
        }
        Mapping old = object.mapping("metadata");
        boolean inPlace = old.has("name") && old.has("namespace") && !namespace.isEmpty();
        return object.with(
                "metadata",
                inPlace
                        ? old.with("name", name).with("namespace", namespace)
                        : metadata.putAll(old.without("name").without("namespace"))
                                .build());
    }

    /** The object with more labels or annotations, which win over those that it has. */
    public static Mapping plus(Mapping object, String field, Mapping more) {
        Mapping metadata = object.mapping("metadata");
        Mapping own = metadata.mapping(field);
        return more.isEmpty()
                ? object
                : object.with(
                        "metadata",
                        metadata.with(field, own.toBuilder().putAll(more).build(own.at())));
    }
}
