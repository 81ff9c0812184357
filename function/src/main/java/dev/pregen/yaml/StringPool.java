package dev.pregen.yaml;

import org.jspecify.annotations.Nullable;

/** Most keys and values of a text recur, so a tree shares the recent ones. */
final class StringPool {
    private static final int SLOTS = 512;

    private final @Nullable String[] keys = new String[SLOTS];
    private final @Nullable String[] values = new String[SLOTS];

    /** A key is interned, so that {@link Mapping} finds it by identity. */
    String key(String text) {
        return shared(keys, text, true);
    }

    String value(String text) {
        return shared(values, text, false);
    }

    private static String shared(@Nullable String[] recent, String text, boolean interned) {
        int slot = text.hashCode() & (SLOTS - 1);
        String known = recent[slot];
        if (known == null || !known.equals(text)) {
            known = interned ? text.intern() : text;
            recent[slot] = known;
        }
        return known;
    }
}
