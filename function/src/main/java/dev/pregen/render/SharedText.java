package dev.pregen.render;

import java.util.Arrays;
import java.util.Map;

/**
 * The bytes of a target. Large targets of one rule mostly differ in a few names, so they share the start and the end of
 * the first one's bytes, and a thousand clones of a large source take little more memory than one.
 */
final class SharedText {
    private static final int SMALLEST_SHARED = 4096;

    private final byte[] model;
    private final int start;
    private final byte[] own;
    private final int end;

    private SharedText(byte[] model, int start, byte[] own, int end) {
        this.model = model;
        this.start = start;
        this.own = own;
        this.end = end;
    }

    /** The models are the first large texts by what they were made from, and may gain this one. */
    static SharedText of(byte[] text, Object madeFrom, Map<Object, byte[]> models) {
        byte[] model = text.length < SMALLEST_SHARED ? null : models.putIfAbsent(madeFrom, text);
        if (model == null) {
            return new SharedText(text, 0, text, 0);
        }
        int mismatch = Arrays.mismatch(model, text);
        int start = mismatch < 0 ? text.length : mismatch;
        int end = 0;
        int longest = Math.min(model.length, text.length) - start;
        // What differs is mostly in the metadata, so try the longest end that starts soon after the first difference.
        for (int own = 256; own < longest && end == 0; own *= 2) {
            int tail = longest - own;
            if (Arrays.equals(model, model.length - tail, model.length, text, text.length - tail, text.length)) {
                end = tail;
            }
        }
        return new SharedText(model, start, Arrays.copyOfRange(text, start, text.length - end), end);
    }

    int ownLength() {
        return own.length;
    }

    /** The caller must not change them. */
    byte[] bytes() {
        if (start == 0 && end == 0) {
            return own;
        }
        byte[] text = Arrays.copyOf(model, start + own.length + end);
        System.arraycopy(own, 0, text, start, own.length);
        System.arraycopy(model, model.length - end, text, start + own.length, end);
        return text;
    }
}
