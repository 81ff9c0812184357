package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Node.Text;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads the apiVersion, kind and metadata at the start of a document that {@link BlockWriter} wrote, without the
 * parser, which would take most of a render over a large output folder. It accepts only lines that YAML can read in
 * one way. It does not look at the rest, so the caller must still find out whether that is sound.
 */
public final class HeadReader {
    private final byte[] bytes;
    private final int end;
    private int at;

    private HeadReader(byte[] bytes, int from, int end) {
        this.bytes = bytes;
        this.at = from;
        this.end = end;
    }

    /** Where each document starts and ends, in pairs. Nothing if a line might part documents in another way than "---". */
    public static int @Nullable [] bounds(byte[] bytes) {
        int[] bounds = {0, bytes.length};
        int count = 2;
        for (int line = 0; line < bytes.length; line++) {
            if (bytes[line] == '-' && startsWith(bytes, line, "---\n")) {
                if (line > 0) {
                    bounds = count == bounds.length ? Arrays.copyOf(bounds, count * 2) : bounds;
                    bounds[count - 1] = line;
                    count += 2;
                    bounds[count - 1] = bytes.length;
                }
                bounds[count - 2] = line + 4;
            } else if (bytes[line] == '.'
                    || bytes[line] == '%'
                    || bytes[line] == '<'
                    || startsWith(bytes, line, "---")) {
                return null;
            }
            for (; line < bytes.length && bytes[line] != '\n'; line++) {
                // YAML has other line breaks too: CR, NEL, LS and PS.
                if (bytes[line] == '\r'
                        || bytes[line] == (byte) 0x85
                        || bytes[line] == (byte) 0xA8
                        || bytes[line] == (byte) 0xA9) {
                    return null;
                }
            }
        }
        return count == bounds.length ? bounds : Arrays.copyOf(bounds, count);
    }

    /** The three fields of the document between two offsets, without positions; nothing if they are not that plain. */
    public static Optional<Mapping> read(byte[] bytes, int from, int to) {
        return Optional.ofNullable(new HeadReader(bytes, from, to).head());
    }

    private @Nullable Mapping head() {
        Node apiVersion = skip("apiVersion: ") ? value() : null;
        Node kind = apiVersion != null && skip("kind: ") ? value() : null;
        Mapping metadata = kind != null && skip("metadata:\n") ? fields("  ") : null;
        // A line that starts with a letter ends the metadata for certain.
        if (apiVersion == null || kind == null || metadata == null || (at < end && !Character.isLetter(bytes[at]))) {
            return null;
        }
        return Mapping.builder()
                .put("apiVersion", apiVersion)
                .put("kind", kind)
                .put("metadata", metadata)
                .build();
    }

    private @Nullable Mapping fields(String indent) {
        Mapping.Builder fields = Mapping.builder();
        while (skip(indent)) {
            String key = word(false);
            Node value = skip(": ") ? value() : indent.length() == 2 && skip(":\n") ? fields("    ") : null;
            if (key.isEmpty() || value == null || !(Scalars.resolve(key, Position.NONE) instanceof Text)) {
                return null;
            }
            fields.put(key, value);
        }
        Mapping map = fields.build();
        return map.isEmpty() ? null : map;
    }

    /** The rest of a line, if it is one word or a string in double quotes without escapes. */
    private @Nullable Node value() {
        if (skip("\"")) {
            int from = at;
            while (at < end && bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\') {
                at++;
            }
            Node text = Node.of(new String(bytes, from, at - from, UTF_8));
            return skip("\"\n") ? text : null;
        }
        String word = word(true);
        return !word.isEmpty() && !word.endsWith(":") && skip("\n") ? Scalars.resolve(word, Position.NONE) : null;
    }

    private String word(boolean colons) {
        int from = at;
        for (; at < end; at++) {
            byte c = bytes[at];
            boolean alphanumeric = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
            if (!alphanumeric
                    && !(at > from && (c == '-' || c == '.' || c == '/' || c == '_' || (colons && c == ':')))) {
                break;
            }
        }
        return new String(bytes, from, at - from, UTF_8);
    }

    private boolean skip(String text) {
        boolean there = at + text.length() <= end && startsWith(bytes, at, text);
        at += there ? text.length() : 0;
        return there;
    }

    private static boolean startsWith(byte[] bytes, int at, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (at + i >= bytes.length || bytes[at + i] != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
