package dev.pregen.yaml;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a map's keys that JSON cannot hold. It stays with the map through edits.
 *
 * @param repeat the first key that was written twice or value that lost its start, in the map or at any depth below it
 * @param spellings how the keys were written that the reader has changed: {@code y} for the key "true"
 */
record KeyNotes(@Nullable YamlException repeat, Map<String, String> spellings, Gaps gaps) {
    static final KeyNotes NONE = new KeyNotes(null, Map.of(), Gaps.NONE);

    KeyNotes and(KeyNotes other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        Map<String, String> both = new HashMap<>(spellings);
        both.putAll(other.spellings);
        return new KeyNotes(repeat != null ? repeat : other.repeat, both, gaps.and(other.gaps));
    }

    private boolean isEmpty() {
        return repeat == null && spellings.isEmpty() && gaps.isEmpty();
    }
}
