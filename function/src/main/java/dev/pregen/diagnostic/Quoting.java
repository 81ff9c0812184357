package dev.pregen.diagnostic;

import dev.pregen.yaml.Position;
import java.util.List;

/** How a YAML string is quoted. Text that a hint offers for pasting into that string must be escaped to suit it. */
public enum Quoting {
    /** A plain or a block scalar. */
    NONE,
    SINGLE,
    DOUBLE;

    /** The quoting of the string that starts at a position. */
    public static Quoting at(Position scalar) {
        String text = scalar.source().text();
        int offset = scalar.offset();
        // An anchor or a tag may come first.
        while (text.startsWith("&", offset) || text.startsWith("!", offset)) {
            offset = skip(text, skip(text, offset, false), true);
        }
        return text.startsWith("\"", offset) ? DOUBLE : text.startsWith("'", offset) ? SINGLE : NONE;
    }

    private static int skip(String text, int from, boolean space) {
        int offset = from;
        while (offset < text.length() && Character.isWhitespace(text.charAt(offset)) == space) {
            offset++;
        }
        return offset;
    }

    public String escape(String pasted) {
        return switch (this) {
            case NONE -> pasted;
            case SINGLE -> pasted.replace("'", "''");
            case DOUBLE -> pasted.replace("\\", "\\\\").replace("\"", "\\\"");
        };
    }

    /** Escapes text for strings that stand inside one another, the innermost first. */
    public static String escape(String pasted, List<Quoting> nested) {
        String escaped = pasted;
        for (Quoting quoting : nested) {
            escaped = quoting.escape(escaped);
        }
        return escaped;
    }
}
