package dev.pregen.cel.lookup;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map of which only some entries are known. Any question that they do not answer runs the refusal, which throws. */
class PartialMap extends AbstractMap<String, Object> {
    private final Map<String, Object> known;
    private final Runnable refusal;

    PartialMap(Map<String, Object> known, Runnable refusal) {
        this.known = known;
        this.refusal = refusal;
    }

    /** Every other method of a map comes down to this one. */
    @Override
    public Set<Entry<String, Object>> entrySet() {
        refusal.run();
        return known.entrySet();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return (key != null && known.containsKey(key)) || super.containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        return containsKey(key) ? known.get(key) : null;
    }
}
