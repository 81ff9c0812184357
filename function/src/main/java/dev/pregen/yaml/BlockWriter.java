package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.yaml.Node.Real;
import dev.pregen.yaml.Node.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Block YAML in kubectl's layout. Jackson's writer leaves strings such as 0o755 unquoted, and is slower. Keep an
 * instance for documents that share most of their strings: it remembers how it wrote the recent ones, and
 * the recent top-level values, such as the data of a clone.
 */
public final class BlockWriter {
    /** A key that is written longer than 1,024 characters needs the "? " form. */
    private static final int LONGEST_SIMPLE_KEY = 1000;

    private static final int REMEMBERED = 256;
    private static final int SECTIONS = 16;

    private final @Nullable Inline[] recent = new Inline[REMEMBERED];
    /** The latest first. */
    private final List<Section> sections = new ArrayList<>();

    private final int longest;
    private final int deepest;
    private byte[] out = new byte[512];
    private int size;
    private boolean overflowed;
    private PlainForms forms = PlainForms.NONE;

    /** Where the value of a top-level key stands in an earlier document. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy would defeat it.
    private record Section(Node value, PlainForms forms, byte[] document, int from, int to) {}

    /** A string as it is written on one line. */
    private static final class Inline {
        final String text;
        final byte[] bytes;
        final boolean hasLineBreak;

        Inline(String text) {
            this.text = text;
            this.bytes = (Scalars.isSafePlain(text) ? text : Json.write(Node.of(text))).getBytes(UTF_8);
            this.hasLineBreak = text.indexOf('\n') >= 0;
        }
    }

    /** A writer of documents up to so many bytes and levels. */
    public BlockWriter(int longest, int deepest) {
        this.longest = longest;
        this.deepest = deepest;
    }

    /**
     * One document in UTF-8, without {@code ---}; nothing if it is too long or too deep. Do not change the bytes.
     *
     * @param original the spelling that the scalars of a copied tree are to keep
     */
    public Optional<byte[]> write(Node node, PlainForms original) {
        forms = original;
        size = 0;
        overflowed = false;
        if (!(node instanceof Mapping map) || map.isEmpty()) {
            value(node, 0, 0);
            return written();
        }
        int[] bounds = new int[2 * map.size()];
        for (int i = 0; i < map.size() && !overflowed; i++) {
            int indent = key(map, i, 0);
            Node value = map.value(i);
            if (value instanceof Text || map.key(i).equals("metadata")) {
                value(value, indent, 1);
            } else if (!repeat(value)) {
                bounds[2 * i] = size;
                value(value, indent, 1);
                bounds[2 * i + 1] = size;
            }
        }
        Optional<byte[]> document = written();
        for (int i = 0; i < map.size() && document.isPresent(); i++) {
            if (bounds[2 * i + 1] > 0) {
                remember(new Section(map.value(i), forms, document.get(), bounds[2 * i], bounds[2 * i + 1]));
            }
        }
        return document;
    }

    private Optional<byte[]> written() {
        return overflowed || size > longest ? Optional.empty() : Optional.of(Arrays.copyOf(out, size));
    }

    /** Writes a top-level value by copying its bytes, if this very instance was written lately. */
    @SuppressWarnings("ReferenceEquality")
    private boolean repeat(Node value) {
        for (int i = 0; i < sections.size(); i++) {
            Section known = sections.get(i);
            if (known.value() == value && known.forms() == forms) {
                append(known.document(), known.from(), known.to());
                remember(sections.remove(i));
                return true;
            }
        }
        return false;
    }

    private void remember(Section section) {
        sections.add(0, section);
        if (sections.size() > SECTIONS) {
            sections.remove(SECTIONS);
        }
    }

    /** Writes a value that starts at the cursor, and whose further lines have the given indent. */
    private void value(Node node, int indent, int depth) {
        String form = forms.ofValue(node);
        if (depth > deepest || size > longest) {
            overflowed = true;
        } else if (form != null) {
            line(form);
        } else if (node instanceof Text text) {
            text(inline(text.value()), indent);
        } else if (node instanceof Mapping map && !map.isEmpty()) {
            for (int i = 0; i < map.size() && !overflowed; i++) {
                indent(i == 0 ? 0 : indent);
                value(map.value(i), key(map, i, indent), depth + 1);
            }
        } else if (node instanceof Sequence list && !list.items().isEmpty()) {
            for (int i = 0; i < list.items().size() && !overflowed; i++) {
                indent(i == 0 ? 0 : indent);
                append('-', ' ');
                value(list.items().get(i), indent + 2, depth + 1);
            }
        } else {
            String scalar = node.toString();
            // YAML 1.1 takes 1e+21 for a number only if it has a point.
            boolean pointless = node instanceof Real && scalar.indexOf('.') < 0;
            line(pointless ? scalar.replace("e", ".0e") : scalar);
        }
    }

    /** Writes all that comes before a value, and gives that value's indent. */
    private int key(Mapping map, int i, int indent) {
        Node value = map.value(i);
        String form = forms.ofKey(map, map.key(i));
        byte[] written = form == null ? inline(map.key(i)).bytes : form.getBytes(UTF_8);
        if (written.length > LONGEST_SIMPLE_KEY) {
            append('?', ' ');
            line(new String(written, UTF_8));
            indent(indent);
        } else {
            append(written);
        }
        boolean list = value instanceof Sequence sequence && !sequence.items().isEmpty();
        boolean below = list || !value.mapping().isEmpty();
        int inner = list ? indent : indent + 2;
        append(':', below ? '\n' : ' ');
        indent(below ? inner : 0);
        return inner;
    }

    private void text(Inline inline, int indent) {
        if (indent == 0 || !inline.hasLineBreak || !fitsLiteralBlock(inline.text)) {
            append(inline.bytes);
            out[size++] = '\n';
            return;
        }
        line(inline.text.endsWith("\n") ? "|" : "|-");
        for (String line : inline.text.lines().toList()) {
            indent(line.isEmpty() ? 0 : indent);
            line(line);
        }
    }

    /** Lines of text with no white space that an editor might trim, or a reader take for indentation. */
    private static boolean fitsLiteralBlock(String text) {
        if (text.charAt(0) <= ' ' || text.endsWith("\n\n") || text.endsWith(" ") || text.contains(" \n")) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != '\n' && Scalars.needsEscape(text, i)) {
                return false;
            }
        }
        return true;
    }

    private Inline inline(String text) {
        int slot = text.hashCode() & (REMEMBERED - 1);
        Inline known = recent[slot];
        if (known == null || !known.text.equals(text)) {
            known = new Inline(text);
            recent[slot] = known;
        }
        return known;
    }

    private void line(String text) {
        append(text.getBytes(UTF_8));
        out[size++] = '\n';
    }

    private void append(char first, char second) {
        reserve(2);
        out[size++] = (byte) first;
        out[size++] = (byte) second;
    }

    private void append(byte[] bytes) {
        append(bytes, 0, bytes.length);
    }

    private void append(byte[] bytes, int from, int to) {
        reserve(to - from);
        System.arraycopy(bytes, from, out, size, to - from);
        size += to - from;
    }

    private void indent(int width) {
        reserve(width);
        for (int i = 0; i < width; i++) {
            out[size++] = ' ';
        }
    }

    /** Makes room for so many bytes and a line break. */
    private void reserve(int count) {
        if (size + count >= out.length) {
            out = Arrays.copyOf(out, Math.max(size + count + 1, out.length * 2));
        }
    }
}
