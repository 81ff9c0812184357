package dev.pregen.yaml;

import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import java.util.Optional;

/** Block YAML in kubectl's layout. Jackson's writer leaves strings such as 0o755 unquoted, and is three times slower. */
final class BlockWriter {
    /** A key that is written longer than 1,024 characters needs the "? " form. An escape takes six. */
    private static final int LONGEST_SIMPLE_KEY = 1000;

    private final StringBuilder out = new StringBuilder(512);

    private final int longest;
    private int levelsLeft;
    private boolean overflowed;

    private BlockWriter(int longest, int deepest) {
        this.longest = longest;
        this.levelsLeft = deepest;
    }

    static Optional<String> write(Node node, int longest, int deepest) {
        BlockWriter writer = new BlockWriter(longest, deepest);
        writer.value(node, 0);
        return writer.overflowed || writer.out.length() > longest
                ? Optional.empty()
                : Optional.of(writer.out.toString());
    }

    /** Writes a value that starts at the cursor, and whose further lines have the given indent. */
    private void value(Node node, int indent) {
        overflowed |= levelsLeft < 0 || out.length() > longest;
        if (!overflowed) {
            levelsLeft--;
            content(node, indent);
            levelsLeft++;
        }
    }

    private void content(Node node, int indent) {
        if (node instanceof Text text) {
            text(text.value(), indent);
        } else if (node instanceof Mapping map && !map.isEmpty()) {
            for (int i = 0; i < map.size(); i++) {
                indent(i == 0 ? 0 : indent);
                entry(map.key(i), map.value(i), indent);
            }
        } else if (node instanceof Sequence list && !list.items().isEmpty()) {
            for (int i = 0; i < list.items().size(); i++) {
                indent(i == 0 ? 0 : indent);
                out.append("- ");
                value(list.items().get(i), indent + 2);
            }
        } else {
            String scalar = node.toString();
            // YAML 1.1 takes 1e+21 for a number only if it has a point.
            boolean pointless = node instanceof Real && scalar.indexOf('.') < 0;
            out.append(pointless ? scalar.replace("e", ".0e") : scalar).append('\n');
        }
    }

    private void entry(String key, Node value, int indent) {
        int start = out.length();
        inline(key);
        if (out.length() - start > LONGEST_SIMPLE_KEY) {
            out.insert(start, "? ").append('\n');
            indent(indent);
        }
        out.append(':');
        boolean list = value instanceof Sequence sequence && !sequence.items().isEmpty();
        int inner = list ? indent : indent + 2;
        if (list || (value instanceof Mapping map && !map.isEmpty())) {
            out.append('\n');
            indent(inner);
        } else {
            out.append(' ');
        }
        value(value, inner);
    }

    private void text(String text, int indent) {
        if (indent == 0 || !fitsLiteralBlock(text)) {
            inline(text);
            out.append('\n');
            return;
        }
        out.append(text.endsWith("\n") ? "|\n" : "|-\n");
        for (String line : text.lines().toList()) {
            indent(line.isEmpty() ? 0 : indent);
            out.append(line).append('\n');
        }
    }

    /** Lines of text with no white space that an editor might trim, or a reader take for indentation. */
    private static boolean fitsLiteralBlock(String text) {
        if (text.indexOf('\n') < 0
                || text.charAt(0) <= ' '
                || text.endsWith("\n\n")
                || text.endsWith(" ")
                || text.contains(" \n")) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != '\n' && Scalars.needsEscape(text, i)) {
                return false;
            }
        }
        return true;
    }

    private void inline(String text) {
        if (Scalars.isSafePlain(text)) {
            out.append(text);
        } else {
            Json.quote(text, false, out);
        }
    }

    private void indent(int width) {
        for (int i = 0; i < width; i++) {
            out.append(' ');
        }
    }
}
