package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of one input, and the name that messages call it by. */
public final class Source {
    private final String name;
    private final String text;
    private int @Nullable [] lineStarts;
    private @Nullable IntFunction<Optional<String>> origins;

    public Source(String name, String text) {
        this.name = name;
        this.text = text;
    }

    /** Decodes UTF-8, or UTF-16 with a byte order mark, as kubectl does. */
    public static Source decode(String name, byte[] bytes) {
        Source source = decodeByMark(name, bytes);
        int zero = source.text.indexOf('\0');
        if (zero >= 0) {
            throw new YamlException(
                    source.at(zero),
                    "this has a zero byte, as UTF-32 does, or UTF-16 without a byte order mark",
                    "save the file as UTF-8");
        }
        return source;
    }

    private static Source decodeByMark(String name, byte[] bytes) {
        if (starts(bytes, 0xFF, 0xFE) || starts(bytes, 0xFE, 0xFF)) {
            return new Source(name, strictly(name, ByteBuffer.wrap(bytes), StandardCharsets.UTF_16));
        }
        int mark = starts(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
        String text = new String(bytes, mark, bytes.length - mark, UTF_8);
        if (text.indexOf('\uFFFD') >= 0) {
            text = strictly(name, ByteBuffer.wrap(bytes, mark, bytes.length - mark), UTF_8);
        }
        // Files that were joined with cat each bring their own mark.
        return new Source(name, text.indexOf('\uFEFF') < 0 ? text : text.replaceAll("(?m)^\uFEFF+", ""));
    }

    private static boolean starts(byte[] bytes, int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i >= bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }

    private static String strictly(String name, ByteBuffer bytes, Charset charset) {
        CharBuffer chars = CharBuffer.allocate(bytes.remaining());
        CoderResult result = charset.newDecoder().decode(bytes, chars, true);
        String text = chars.flip().toString();
        if (result.isError()) {
            throw new YamlException(
                    new Source(name, text).at(text.length()),
                    "this is not " + charset + " text",
                    "save the file as UTF-8");
        }
        return text;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** For a text that a host put together: positions then name the file that each part came from. */
    public void setOrigins(IntFunction<Optional<String>> fileAt) {
        this.origins = fileAt;
    }

    /** The form {@code file:line[:column]}, or just a name where lines would mean nothing to the user. */
    String describe(int offset, boolean column) {
        Optional<String> origin = origins == null ? Optional.empty() : origins.apply(offset);
        if (origin.isPresent() || text.isEmpty()) {
            return origin.orElse(name);
        }
        return name + ":" + line(offset) + (column ? ":" + at(offset).column() : "");
    }

    String fileAt(int offset) {
        return origins == null ? name : origins.apply(offset).orElse(name);
    }

    public Position at(int offset) {
        return new Position(this, offset);
    }

    /** The line that holds an offset, counted from 1. */
    int line(int offset) {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(i -> startsLine(i))
                    .toArray();
            lineStarts = starts;
        }
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Where the line that holds an offset begins. */
    int lineStart(int offset) {
        int start = offset;
        while (!startsLine(start)) {
            start--;
        }
        return start;
    }

    /** The number of spaces that a line begins with. */
    int indent(int line) {
        int width = 0;
        while (text.startsWith(" ", line + width)) {
            width++;
        }
        return width;
    }

    /** Where the line after the one that holds an offset begins, or the end of the text. */
    int nextLine(int offset) {
        int next = Math.min(offset + 1, text.length());
        while (next < text.length() && !startsLine(next)) {
            next++;
        }
        return next;
    }

    /** YAML 1.1 has five kinds of line break. */
    boolean startsLine(int offset) {
        char before = offset == 0 ? '\n' : text.charAt(offset - 1);
        if (before > '\r' && before < '\u0085') {
            return false;
        }
        return before == '\n'
                || before == '\u0085'
                || before == '\u2028'
                || before == '\u2029'
                || (before == '\r' && !text.startsWith("\n", offset));
    }
}
