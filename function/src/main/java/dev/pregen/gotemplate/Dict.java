package dev.pregen.gotemplate;

import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A Go map with string keys, sorted. It is mutable and may be shared, because Argo CD's results depend on both. Its values
 * are those that {@link GoValues} lists.
 */
public final class Dict {
    /** Go's type of the map. */
    enum Kind {
        ANY,
        /** Empty, null in JSON, and not writable. */
        NIL,
        /** {@code map[string]string}, which sprig's functions for maps refuse. */
        STRINGS
    }

    private final Map<String, Object> entries = new TreeMap<>(Json.KEY_ORDER);
    private final Kind kind;
    private final boolean own;

    /** {@code own} says whether the running template made it, and so may change it. */
    Dict(Kind kind, boolean own) {
        this.kind = kind;
        this.own = own;
    }

    public Dict() {
        this(Kind.ANY, false);
    }

    public static Dict nil() {
        return new Dict(Kind.NIL, false);
    }

    static Dict own() {
        return new Dict(Kind.ANY, true);
    }

    /** As Go reads JSON: every number is a float64. */
    public static Dict of(Mapping map) {
        return (Dict) GoValues.of(map, false);
    }

    /** A {@code map[string]string}. */
    public static Dict ofStrings(Mapping map) {
        Dict dict = new Dict(Kind.STRINGS, false);
        map.forEach((key, value) -> dict.put(key, value.text()));
        return dict;
    }

    public Map<String, Object> entries() {
        return entries;
    }

    public Dict put(String key, Object value) {
        entries.put(key, value);
        return this;
    }

    Kind kind() {
        return kind;
    }

    /** What Go gives for an absent key. */
    Object zero() {
        return kind == Kind.STRINGS ? "" : Nil.NULL;
    }

    Object read(String key, Object otherwise) {
        return Unknowable.known(entries.getOrDefault(key, otherwise));
    }

    /** Argo CD renders its strings in no fixed order, so a change to a parameter may or may not reach another. */
    Dict requireOwn() {
        if (kind == Kind.NIL) {
            throw TemplateFault.fails("it writes to a map that is absent");
        } else if (!own) {
            throw TemplateFault.unsupported(
                    "a template that changes its parameters", "change a copy, made with deepCopy or omit");
        }
        return this;
    }

    /**
     * Lays another map over this one and the maps in it, as Argo CD's generators do.
     *
     * @return whether anything changed
     * @throws Problem without a position, where Argo CD fails
     */
    public boolean override(Dict other) {
        try {
            return merge(other, true, unused -> {});
        } catch (TemplateFault fault) {
            throw fault.problem(offset -> Position.NONE);
        }
    }

    /** As the library mergo. Without {@code overwrite}, only absent and empty values give way. */
    boolean merge(Dict other, boolean overwrite, Consumer<Dict> beforeChange) {
        boolean changed = false;
        for (Map.Entry<String, Object> entry : new TreeMap<>(other.entries).entrySet()) {
            Object old = entries.get(entry.getKey());
            Object value = entry.getValue();
            if (old instanceof Dict inner && inner.kind != Kind.NIL && value instanceof Dict more) {
                changed |= inner.merge(more, overwrite, beforeChange);
                if (!inner.entries.isEmpty()) {
                    continue;
                }
            }
            if (overwrite || (value != Nil.NULL && (old == null || !GoValues.isTrue(old)))) {
                if (kind == Kind.STRINGS && other.kind != Kind.STRINGS) {
                    throw TemplateFault.fails(
                            "Argo CD cannot merge the key " + Node.of(entry.getKey())
                                    + " into the values or labels that a generator gives",
                            "give the map another name in the list or file");
                }
                if (!value.equals(old)) {
                    beforeChange.accept(this);
                    changed = true;
                }
                entries.put(entry.getKey(), value);
            }
        }
        return changed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dict that && kind == that.kind && entries.equals(that.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }
}
