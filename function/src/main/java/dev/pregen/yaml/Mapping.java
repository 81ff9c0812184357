package dev.pregen.yaml;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A map with string keys, in the order they were written. Most are tiny, so they are arrays and not hash tables. */
public final class Mapping implements Node {
    private static final int INDEXED_FROM = 12;
    private static final Mapping EMPTY = builder().build();

    private final String[] keys;
    private final Node[] values;
    private final @Nullable Map<String, Integer> index;
    private final Position at;
    private final KeyNotes notes;

    private Mapping(String[] keys, Node[] values, @Nullable Map<String, Integer> index, Position at, KeyNotes notes) {
        this.keys = keys;
        this.values = values;
        this.index = index;
        this.at = at;
        this.notes = notes;
    }

    public static Mapping empty() {
        return EMPTY;
    }

    public static Mapping of(String key, Node value) {
        return EMPTY.with(key, value);
    }

    public static Mapping of(String key, String value) {
        return EMPTY.with(key, value);
    }

    public static Builder builder() {
        return new Builder();
    }

    public Builder toBuilder() {
        return builder().putAll(this);
    }

    @Override
    public Position at() {
        return at;
    }

    /**
     * The error for text that was dropped in this map or below it: a key that was written twice, which only
     * {@link Yaml#readLeniently} lets by, or the start of a value that was read as a tag or an anchor.
     */
    public Optional<YamlException> repeatedKey() {
        return Optional.ofNullable(notes.repeat());
    }

    @Nullable
    String spellingOf(String key) {
        return notes.spellings().get(key);
    }

    public int size() {
        return keys.length;
    }

    public boolean isEmpty() {
        return keys.length == 0;
    }

    public String key(int i) {
        return keys[i];
    }

    public Node value(int i) {
        return values[i];
    }

    public List<String> keys() {
        return Collections.unmodifiableList(Arrays.asList(keys));
    }

    @Override
    public List<Node> children() {
        return Collections.unmodifiableList(Arrays.asList(values));
    }

    /** The value of a key, or Java's null when the key is absent. */
    public @Nullable Node get(String key) {
        int i = indexOf(key, keys, keys.length, index);
        return i < 0 ? null : values[i];
    }

    public boolean has(String key) {
        return get(key) != null;
    }

    /**
     * As {@link #get}, for a policy: it throws the refusal of a {@link Gap} at the key. A map of which no entry is known
     * is such a gap, since it may as well be absent.
     */
    public @Nullable Node read(String key) {
        Node value = get(key);
        Gap gap = value == null
                ? gaps().at(key)
                : value instanceof Mapping map && map.isEmpty() ? map.gaps().others() : null;
        if (gap != null) {
            throw gap.refusal();
        }
        return value;
    }

    /** Throws the refusal of a {@link Gap}, if the map may have more keys in a cluster. */
    public void requireAllKeys() {
        Gaps gaps = gaps();
        for (int i = 0; i < gaps.named().size(); i++) {
            Gaps.Named named = gaps.named().get(i);
            if (!has(named.key())) {
                throw named.gap().refusal();
            }
        }
        if (gaps.others() != null) {
            throw gaps.others().refusal();
        }
    }

    public Gaps gaps() {
        return notes.gaps();
    }

    /** A copy with these gaps as well. It shares its entries with this map. */
    public Mapping withGaps(Gaps more) {
        return more.isEmpty()
                ? this
                : new Mapping(
                        keys, values, index, at, new KeyNotes(notes.repeat(), notes.spellings(), gaps().and(more)));
    }

    public void forEach(BiConsumer<String, Node> action) {
        for (int i = 0; i < keys.length; i++) {
            action.accept(keys[i], values[i]);
        }
    }

    /** A copy with the key set: in its place if it is there, and last if not. */
    public Mapping with(String key, Node value) {
        int i = indexOf(key, keys, keys.length, index);
        if (i < 0) {
            if (keys.length >= INDEXED_FROM) {
                return toBuilder().put(key, value).build(at);
            }
            String[] moreKeys = copy(keys, keys.length + 1);
            Node[] moreValues = copy(values, keys.length + 1);
            moreKeys[keys.length] = key;
            moreValues[keys.length] = value;
            return new Mapping(moreKeys, moreValues, null, at, notes);
        }
        Node[] changed = copy(values, values.length);
        changed[i] = value;
        return new Mapping(keys, changed, index, at, notes);
    }

    public Mapping with(String key, String value) {
        return with(key, Node.of(value));
    }

    public Mapping without(String key) {
        return has(key) ? without(key::equals) : this;
    }

    /** This map less the keys that fit; the same instance when none does. */
    public Mapping without(Predicate<String> dropped) {
        Builder kept = null;
        for (int i = 0; i < keys.length; i++) {
            boolean drop = dropped.test(keys[i]);
            if (drop && kept == null) {
                kept = builder().note(notes);
                for (int j = 0; j < i; j++) {
                    kept.put(keys[j], values[j]);
                }
            } else if (!drop && kept != null) {
                kept.put(keys[i], values[i]);
            }
        }
        return kept == null ? this : kept.build(at);
    }

    /** The same keys with other values, one for each key. Cheaper than a builder. */
    public Mapping withValues(Node[] replaced) {
        if (replaced.length != keys.length) {
            throw new IllegalArgumentException("expected " + keys.length + " values");
        }
        return new Mapping(keys, copy(replaced, keys.length), index, at, notes);
    }

    /** The same keys, each with what the function makes of it and its value. */
    public Mapping map(BiFunction<String, Node, Node> change) {
        Node[] changed = new Node[keys.length];
        for (int i = 0; i < keys.length; i++) {
            changed[i] = change.apply(keys[i], values[i]);
        }
        return new Mapping(keys, changed, index, at, notes);
    }

    // Under the JVM's quick compiler, clone and Arrays.copyOf call native code, which took a tenth of a render.
    private static String[] copy(String[] keys, int length) {
        String[] copy = new String[length];
        System.arraycopy(keys, 0, copy, 0, Math.min(length, keys.length));
        return copy;
    }

    private static Node[] copy(Node[] values, int length) {
        Node[] copy = new Node[length];
        System.arraycopy(values, 0, copy, 0, Math.min(length, values.length));
        return copy;
    }

    @SuppressWarnings("ReferenceEquality") // Keys that were read are interned, as literals are.
    private static int indexOf(String key, String[] keys, int size, @Nullable Map<String, Integer> index) {
        if (index != null) {
            return index.getOrDefault(key, -1);
        }
        int length = key.length();
        for (int i = 0; i < size; i++) {
            String own = keys[i];
            if (own == key || (own.length() == length && own.equals(key))) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        // A patched tree shares most of its parts with the original.
        if (this == other) {
            return true;
        }
        if (!(other instanceof Mapping that) || that.size() != size()) {
            return false;
        }
        for (int i = 0; i < keys.length; i++) {
            if (!values[i].equals(that.get(keys[i]))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < keys.length; i++) {
            hash += keys[i].hashCode() ^ values[i].hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return Json.write(this);
    }

    /** Collects entries in order. A key that is put again keeps its place and takes the new value. */
    public static final class Builder {
        private String[] keys = new String[6];
        private Node[] values = new Node[6];
        private @Nullable Map<String, Integer> index;
        private int size;
        private KeyNotes notes = KeyNotes.NONE;

        private Builder() {}

        Builder note(KeyNotes more) {
            notes = notes.and(more);
            return this;
        }

        public boolean has(String key) {
            return indexOf(key, keys, size, index) >= 0;
        }

        public Builder put(String key, String value) {
            return put(key, Node.of(value));
        }

        public Builder put(String key, Node value) {
            int i = indexOf(key, keys, size, index);
            if (i < 0) {
                i = append(key);
            }
            values[i] = value;
            return this;
        }

        public Builder putAll(Mapping entries) {
            for (int i = 0; i < entries.size(); i++) {
                put(entries.key(i), entries.value(i));
            }
            return note(entries.notes);
        }

        private int append(String key) {
            if (size == keys.length) {
                keys = copy(keys, size * 2);
                values = copy(values, size * 2);
            }
            keys[size] = key;
            if (index != null) {
                index.put(key, size);
            } else if (size >= INDEXED_FROM) {
                index = new HashMap<>();
                for (int i = 0; i <= size; i++) {
                    index.put(keys[i], i);
                }
            }
            return size++;
        }

        public Mapping build() {
            return build(Position.NONE);
        }

        public Mapping build(Position at) {
            return new Mapping(
                    copy(keys, size), copy(values, size), index == null ? null : new HashMap<>(index), at, notes);
        }
    }
}
