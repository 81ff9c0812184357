package dev.pregen.yaml;

import java.util.HexFormat;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * SnakeYAML's view of a whole text. The stock reader is quadratic in the length of a scalar, and its marks count code
 * points, so they cannot be used to cut the text.
 */
final class TextStreamReader extends StreamReader {
    private static final int[] NO_SNIPPET = {};

    private final Source source;
    private final String text;
    private int index;
    private int line;
    private int column;
    private int lastTab = -2;
    private boolean lastTabIndents;

    TextStreamReader(Source source) {
        super("");
        this.source = source;
        this.text = source.text();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < ' ' || c > '~') && !Character.isSurrogate(c) && !isPrintable(c)) {
                throw new YamlException(
                        source.at(i),
                        "control character U+" + HexFormat.of().withUpperCase().toHexDigits(c)
                                + " is not allowed in YAML",
                        c == 0
                                ? "if the file is UTF-16, save it as UTF-8"
                                : "remove it, or escape it in double quotes");
            }
        }
    }

    @Override
    public Mark getMark() {
        return new Mark(source.name(), index, line, column, NO_SNIPPET, 0);
    }

    @Override
    public void forward() {
        forward(1);
    }

    @Override
    public void forward(int length) {
        for (int i = 0; i < length && index < text.length(); i++) {
            char c = text.charAt(index++);
            if (source.startsLine(index)) {
                line++;
                column = 0;
            } else if (c != '\uFEFF') {
                column++;
            }
        }
    }

    @Override
    public int peek() {
        return peek(0);
    }

    @Override
    public int peek(int ahead) {
        int at = index + ahead;
        char c = at < text.length() ? text.charAt(at) : 0;
        return c == '\t' && !indents(at) ? ' ' : c;
    }

    /** kubectl takes a tab for a space after the first word of a line, as in "key:", where SnakeYAML refuses it. */
    private boolean indents(int tab) {
        if (tab != lastTab + 1 && tab != lastTab) {
            int start = tab;
            while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t')) {
                start--;
            }
            lastTabIndents = source.startsLine(start);
        }
        lastTab = tab;
        return lastTabIndents;
    }

    @Override
    public String prefix(int length) {
        return text.substring(index, Math.min(text.length(), index + length));
    }

    @Override
    public String prefixForward(int length) {
        String prefix = prefix(length);
        index += prefix.length();
        column += prefix.length();
        return prefix;
    }

    @Override
    public int getColumn() {
        return column;
    }

    /** SnakeYAML uses this only for its limit on the size of a document, which a ResourceList may well pass. */
    @Override
    public int getDocumentIndex() {
        return 0;
    }

    @Override
    public int getIndex() {
        return index;
    }

    @Override
    public int getLine() {
        return line;
    }
}
