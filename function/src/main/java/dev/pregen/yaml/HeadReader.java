package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads documents only as far as the end of their metadata, which is enough to tell whose objects they are. It does not
 * look at the rest, so the caller must still find out whether that is sound. Keep an instance for many files.
 */
public final class HeadReader {
    private final StringPool strings = new StringPool();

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

    /** The start of the document between two offsets; nothing if {@link PlainReader} cannot read it. */
    public Optional<Mapping> read(byte[] bytes, int from, int to) {
        int end = from;
        while (end < to && !startsWith(bytes, end, "metadata:\n")) {
            end = nextLine(bytes, end, to);
        }
        do {
            end = nextLine(bytes, end, to);
        } while (end < to && (bytes[end] == ' ' || bytes[end] == '\n'));
        // A line that starts with a letter ends the metadata for certain.
        if (end < to && !PlainReader.isLetter((char) bytes[end])) {
            return Optional.empty();
        }
        String text = new String(bytes, from, end - from, UTF_8);
        PlainReader reader = new PlainReader(new Source("", text), strings);
        Mapping head = reader.mappingAt(0, 0);
        return reader.end() == text.length() ? Optional.ofNullable(head) : Optional.empty();
    }

    private static int nextLine(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != '\n') {
            at++;
        }
        return Math.min(at + 1, to);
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
