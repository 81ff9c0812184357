package dev.pregen.cluster.defaults;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.TreeEdits;
import dev.pregen.yaml.Yaml;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** An object, or a part of one, that is getting its defaults. Paths are those of {@link TreeEdits#edit}. */
record ObjectDraft(Mapping tree) {
    private static final Map<String, Mapping> PARSED = new ConcurrentHashMap<>();

    /** Sets the fields of a YAML map that this one has no value for. */
    ObjectDraft fill(String yaml) {
        Mapping defaults = PARSED.computeIfAbsent(yaml, text -> Yaml.parse(text).mapping());
        ObjectDraft filled = this;
        for (int i = 0; i < defaults.size(); i++) {
            filled = filled.fillWith(defaults.key(i), defaults.value(i));
        }
        return filled;
    }

    ObjectDraft fill(String path, String yaml) {
        return edit(path, part -> part.fill(yaml));
    }

    ObjectDraft fillIf(boolean condition, String yaml) {
        return condition ? fill(yaml) : this;
    }

    /** Sets one field, unless it has a value or the default is null. */
    ObjectDraft fillWith(String field, Node value) {
        return has(field) || value instanceof Null ? this : new ObjectDraft(tree.with(field, value));
    }

    /** Adds the entries that the map in a field lacks. */
    ObjectDraft fillMap(String field, Mapping entries) {
        return entries.isEmpty()
                ? this
                : new ObjectDraft(tree.with(field, TreeEdits.fill(tree.mapping(field), entries)));
    }

    ObjectDraft edit(String path, UnaryOperator<ObjectDraft> change) {
        return new ObjectDraft(TreeEdits.edit(tree, path, part -> change.apply(new ObjectDraft(part)).tree));
    }

    ObjectDraft without(String field) {
        return new ObjectDraft(tree.without(field));
    }

    /** The server cannot tell an empty string from a field that is not set. */
    boolean has(String field) {
        return tree.has(field) && !is(field, "");
    }

    boolean is(String field, String value) {
        return Node.of(value).equals(tree.get(field));
    }
}
