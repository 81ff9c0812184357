package dev.pregen.yaml;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.reader.UnicodeReader;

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
        UnicodeReader reader = new UnicodeReader(new ByteArrayInputStream(bytes));
        StringWriter read = new StringWriter(bytes.length);
        try {
            reader.transferTo(read);
        } catch (IOException malformed) {
            Charset charset = Charset.forName(reader.getEncoding());
            throw notText(name, new String(bytes, charset), '\uFFFD', "this is not " + charset + " text");
        }
        String text = read.toString();
        if (text.indexOf('\0') >= 0) {
            throw notText(
                    name, text, '\0', "this has a zero byte, as UTF-32 does, or UTF-16 without a byte order mark");
        }
        // Files that were joined with cat each bring their own mark.
        return new Source(name, text.indexOf('\uFEFF') < 0 ? text : text.replaceAll("(?m)^\uFEFF+", ""));
    }

    private static YamlException notText(String name, String text, char wrong, String reason) {
        return new YamlException(new Source(name, text).at(text.indexOf(wrong)), reason, "save the file as UTF-8");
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
