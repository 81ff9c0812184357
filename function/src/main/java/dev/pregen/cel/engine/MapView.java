package dev.pregen.cel.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A YAML map as CEL sees it, without a copy. Loops take its keys in sorted order, however they were written. A question
 * that falls on one of its gaps is a {@link Halt}.
 */
public class MapView extends AbstractMap<String, Object> {
    private final Mapping mapping;

    public MapView(Mapping mapping) {
        this.mapping = mapping;
    }

    public final Mapping mapping() {
        return mapping;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        Node value = read(key);
        return value == null ? null : CelValues.of(value);
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return read(key) != null;
    }

    private @Nullable Node read(@Nullable Object key) {
        if (!(key instanceof String name)) {
            return null;
        }
        try {
            return mapping.read(name);
        } catch (Problem gap) {
            throw new Halt(gap.first(), name);
        }
    }

    @Override
    public final boolean isEmpty() {
        return mapping.isEmpty() && size() == 0;
    }

    @Override
    public final int size() {
        Halt.check(mapping::requireAllKeys);
        return mapping.size();
    }

    @Override
    public final Set<Entry<String, Object>> entrySet() {
        Halt.check(mapping::requireAllKeys);
        Map<String, String> keys = new TreeMap<>(Json.KEY_ORDER);
        mapping.keys().forEach(key -> keys.put(key, key));
        // A loop over the keys must not read the values, which may be encrypted.
        return Maps.transformValues(keys, key -> requireNonNull(get(key))).entrySet();
    }
}
