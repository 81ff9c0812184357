package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Node.Null;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Reads back what {@link BlockWriter} wrote, several times faster than the parser, which would otherwise take most of
 * a render over a large output folder. It only guesses, line by line. A guess counts if writing it gives the same
 * bytes, so no text can be misread.
 */
public final class BlockReader {
    private final BlockWriter writer = new BlockWriter(Integer.MAX_VALUE, Yaml.MAX_DEPTH);
    private String text = "";
    private int at;

    /** The document, without positions; nothing if the bytes are not exactly the writer's. */
    public Optional<Node> read(byte[] bytes) {
        text = new String(bytes, UTF_8);
        at = 0;
        if (!text.endsWith("\n")) {
            return Optional.empty();
        }
        try {
            Node guess = collection(0, 0);
            return writer.write(guess)
                    .filter(written -> Arrays.equals(written, bytes))
                    .map(written -> guess);
        } catch (YamlException notTheWriters) {
            return Optional.empty();
        }
    }

    /** The value at the cursor, which is at the given column. */
    private Node collection(int indent, int depth) {
        if (depth > Yaml.MAX_DEPTH || at >= text.length()) {
            return Null.NULL;
        }
        if (text.startsWith("- ", at)) {
            List<Node> items = new ArrayList<>();
            do {
                at += 2;
                items.add(collection(indent + 2, depth + 1));
            } while (nextLineAt(indent, true));
            return Sequence.of(items);
        }
        if (keyEnd() < 0) {
            return scalar(indent);
        }
        Mapping.Builder map = Mapping.builder();
        for (int colon = keyEnd(); colon >= 0; colon = nextLineAt(indent, false) ? keyEnd() : -1) {
            String key = inline(text.substring(at, colon)).text();
            at = colon + 2;
            if (text.charAt(colon + 1) == ' ') {
                map.put(key, scalar(indent + 2));
            } else {
                int inner = spaces();
                at += inner;
                map.put(key, collection(inner, depth + 1));
            }
        }
        return map.build();
    }

    /** Where the colon after a key is, or -1 if the rest of the line is a scalar. */
    private int keyEnd() {
        boolean quoted = false;
        for (int i = at; i < text.length() && text.charAt(i) != '\n'; i += text.charAt(i) == '\\' ? 2 : 1) {
            quoted ^= text.charAt(i) == '"';
            if (!quoted && text.charAt(i) == ':') {
                return i;
            }
        }
        return -1;
    }

    /** Moves to the content of the line at the cursor, if that has this indent and is or is not a list item. */
    private boolean nextLineAt(int indent, boolean item) {
        boolean fits = at + indent < text.length() && spaces() == indent && text.startsWith("- ", at + indent) == item;
        at += fits ? indent : 0;
        return fits;
    }

    private Node scalar(int indent) {
        String rest = restOfLine();
        if (!rest.startsWith("|")) {
            return inline(rest);
        }
        StringJoiner lines = new StringJoiner("\n", "", rest.equals("|") ? "\n" : "");
        while (at < text.length() && (text.charAt(at) == '\n' || spaces() >= indent)) {
            at += text.charAt(at) == '\n' ? 0 : indent;
            lines.add(restOfLine());
        }
        return Node.of(lines.toString());
    }

    private static Node inline(String written) {
        if (written.length() > 1 && written.startsWith("\"") && written.indexOf('\\') < 0) {
            return Node.of(written.substring(1, written.length() - 1));
        }
        boolean json = written.startsWith("\"") || written.equals("{}") || written.equals("[]");
        return json ? Json.parse(written) : Scalars.resolve(written, Position.NONE);
    }

    private String restOfLine() {
        int end = text.indexOf('\n', at);
        String rest = end < 0 ? "" : text.substring(at, end);
        at = end < 0 ? text.length() : end + 1;
        return rest;
    }

    private int spaces() {
        int end = at;
        while (end < text.length() && text.charAt(end) == ' ') {
            end++;
        }
        return end - at;
    }
}
