package dev.pregen.yaml;

import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a map in the plain block style of pregen and kubectl, several times faster than the parser. It gives the tree
 * and the positions that the parser would. A map with anything else, such as a comment, an anchor, an escape or a
 * repeated key, is left to the parser.
 */
final class PlainReader {
    private static final int DEEPEST = 50;
    private static final int LONGEST_KEY = 500;

    private final Source source;
    private final String text;
    private final StringPool strings;
    private final int length;
    private int at;
    private int measured = -1;
    private int spaces;

    PlainReader(Source source, StringPool strings) {
        this.source = source;
        this.text = source.text();
        this.length = text.length();
        this.strings = strings;
    }

    /**
     * The map whose first key is at an offset and in a column, or null if it is not plain. The caller must make sure
     * that what follows its {@link #end} does not continue it.
     */
    @Nullable
    Mapping mappingAt(int offset, int column) {
        at = offset;
        return mapping(column, source.at(at), 0);
    }

    /** Where the line after the last map begins. */
    int end() {
        return at;
    }

    /** The map whose first key is at the cursor. Like each method here, it gives null for text that is not plain. */
    private @Nullable Mapping mapping(int column, Position position, int depth) {
        Mapping.Builder map = Mapping.builder();
        do {
            int colon = keyEnd();
            Position keyAt = source.at(at);
            String key = colon < 0 ? null : key(colon);
            if (key == null || depth > DEEPEST || map.has(key)) {
                return null;
            }
            at = colon + 2;
            Node value = text.charAt(colon + 1) == ' ' ? scalar(column, keyAt) : below(column, keyAt, depth + 1);
            if (value == null || indent() > column) {
                return null;
            }
            map.put(key, value);
        } while (movesTo(column, false));
        return map.build(position);
    }

    /** The map or list on the lines below a key. */
    private @Nullable Node below(int keyColumn, Position keyAt, int depth) {
        int column = indent();
        if (column >= keyColumn && movesTo(column, true)) {
            return sequence(column, keyAt, depth);
        }
        return column > keyColumn && movesTo(column, false) ? mapping(column, keyAt, depth) : null;
    }

    private @Nullable Node sequence(int column, Position position, int depth) {
        List<Node> items = new ArrayList<>();
        do {
            at += 2;
            Node item = keyEnd() < 0 ? scalar(column, source.at(at)) : mapping(column + 2, source.at(at), depth + 1);
            if (item == null || indent() > column) {
                return null;
            }
            items.add(item);
        } while (movesTo(column, true));
        return new Sequence(items, position);
    }

    /** The value that takes the rest of the line. An empty map or list has the given position. */
    private @Nullable Node scalar(int parentColumn, Position owner) {
        char first = charAt(at);
        if (isLetter(first) || isDigit(first)) {
            int start = at;
            int end = wordEnd();
            at = end + 1;
            return charAt(end) == '\n' ? Scalars.resolve(strings.value(text, start, end), source.at(start)) : null;
        }
        int end = text.indexOf('\n', at);
        if (end <= at) {
            return null;
        }
        if (first == '|') {
            return literal(parentColumn, end);
        }
        Node value = first == '{' && text.startsWith("{}\n", at)
                ? Mapping.builder().build(owner)
                : first == '[' && text.startsWith("[]\n", at) ? new Sequence(List.of(), owner) : quoted(end);
        at = end + 1;
        return value;
    }

    /** A block of lines that starts and ends with one that is not blank. */
    private @Nullable Node literal(int parentColumn, int headerEnd) {
        Position position = source.at(at);
        boolean stripped = text.startsWith("|-\n", at);
        if (!stripped && headerEnd != at + 1) {
            return null;
        }
        at = headerEnd + 1;
        int column = indent();
        StringBuilder lines = new StringBuilder();
        boolean blank = true;
        while (column > parentColumn && (indent() >= column || charAt(at) == '\n')) {
            int end = text.indexOf('\n', at);
            blank = end == at;
            if (end < 0 || (!blank && (at + indent() == end || !isPrintable(at, end, '\n')))) {
                return null;
            }
            lines.append(text, blank ? end : at + column, end + 1);
            at = end + 1;
        }
        return blank ? null : new Text(lines.substring(0, lines.length() - (stripped ? 1 : 0)), position);
    }

    /** The key from the cursor to its colon. Only a short word, or one with a digit first, can be other than a string. */
    private @Nullable String key(int colon) {
        if (colon - at > "false".length() && isLetter(text.charAt(at))) {
            return strings.key(text, at, colon);
        }
        char first = text.charAt(at);
        Node key = isLetter(first) || isDigit(first)
                ? Scalars.resolve(strings.key(text, at, colon), Position.NONE)
                : quoted(colon);
        return key instanceof Text word ? word.value() : null;
    }

    /** The string in quotes from the cursor to an offset. */
    private @Nullable Node quoted(int end) {
        char first = text.charAt(at);
        boolean closed = (first == '"' || first == '\'')
                && end - at >= 2
                && text.charAt(end - 1) == first
                && isPrintable(at + 1, end - 1, first);
        return closed ? new Text(strings.value(text, at + 1, end - 1), source.at(at)) : null;
    }

    /** Where the colon is that ends a key at the cursor, or -1. */
    private int keyEnd() {
        int end = charAt(at) == '"' ? text.indexOf('"', at + 1) + 1 : wordEnd();
        boolean colon = end > at && charAt(end) == ':' && (charAt(end + 1) == ' ' || charAt(end + 1) == '\n');
        return colon && end - at < LONGEST_KEY ? end : -1;
    }

    /** A word may hold a colon, as system:reader does. */
    private int wordEnd() {
        for (int end = at; end < length; end++) {
            char c = text.charAt(end);
            if (!(c >= 'a' && c <= 'z') && !isInWord(c) && !(c == ':' && isLetter(charAt(end + 1)))) {
                return end;
            }
        }
        return length;
    }

    /** Whether a stretch of text stands for itself between these quotes. */
    private boolean isPrintable(int from, int to, char quote) {
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c == quote || (c == '\\' && quote == '"') || ((c < ' ' || c > '~') && Scalars.needsEscape(text, i))) {
                return false;
            }
        }
        return true;
    }

    /** Moves to the content of the line at the cursor, if that is in this column and starts with a dash, or as a key does. */
    private boolean movesTo(int column, boolean dash) {
        char first = charAt(at + column);
        boolean fits =
                indent() == column && (dash ? isDash(at + column) : isLetter(first) || isDigit(first) || first == '"');
        at += fits ? column : 0;
        return fits;
    }

    /** The spaces at the cursor. Each level of nesting asks for those of a line, so the last answer is kept. */
    private int indent() {
        if (measured != at) {
            measured = at;
            spaces = 0;
            while (charAt(at + spaces) == ' ') {
                spaces++;
            }
        }
        return spaces;
    }

    private boolean isDash(int offset) {
        return charAt(offset) == '-' && charAt(offset + 1) == ' ';
    }

    private char charAt(int offset) {
        return offset < length ? text.charAt(offset) : 0;
    }

    private static boolean isInWord(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '-' && c <= '9') || c == '_';
    }

    static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
