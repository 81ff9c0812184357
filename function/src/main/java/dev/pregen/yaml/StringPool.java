package dev.pregen.yaml;

import org.jspecify.annotations.Nullable;

/** Cuts strings out of a text. Most keys and values recur, so the recent ones are shared. */
final class StringPool {
    private static final int SLOTS = 512;

    private final @Nullable String[] keys = new String[SLOTS];
    private final @Nullable String[] values = new String[SLOTS];

    /** A key is interned, so that {@link Mapping} finds it by identity. */
    String key(String text, int from, int to) {
        return cut(keys, text, from, to, true);
    }

    String value(String text, int from, int to) {
        return cut(values, text, from, to, false);
    }

    private static String cut(@Nullable String[] recent, String text, int from, int to, boolean interned) {
        int hash = to - from;
        for (int i = Math.max(from, to - 6); i < to; i++) {
            hash = 31 * hash + text.charAt(i);
        }
        int slot = (hash ^ (hash >>> 9)) & (SLOTS - 1);
        String known = recent[slot];
        if (known == null || known.length() != to - from || !text.startsWith(known, from)) {
            known = interned ? text.substring(from, to).intern() : text.substring(from, to);
            recent[slot] = known;
        }
        return known;
    }
}
