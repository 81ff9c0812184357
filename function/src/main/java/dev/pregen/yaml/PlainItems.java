package dev.pregen.yaml;

import java.util.ArrayList;
import java.util.List;

/** Finds the entries of a top-level {@code items} list that {@link PlainReader} can read. */
final class PlainItems {
    private static final String OPENING = "items:\n";

    /** An entry, from its first key to the line break that ends it. */
    record Item(int start, int end, Node tree) implements TextStreamReader.Gap {}

    private PlainItems() {}

    /** Only the parser can tell whether these really are entries, and not lines within a quoted string. */
    static List<Item> of(Source source) {
        String text = source.text();
        int opening = text.startsWith(OPENING) ? 0 : text.indexOf("\n" + OPENING) + 1;
        if (!text.startsWith(OPENING, opening)) {
            return List.of();
        }
        PlainReader reader = new PlainReader(source, new StringPool());
        List<Item> items = new ArrayList<>();
        int line = opening + OPENING.length();
        while (line < text.length() && (text.startsWith("- ", line) || " #\n".indexOf(text.charAt(line)) >= 0)) {
            Node tree = text.startsWith("- ", line) ? reader.mappingAt(line + 2, 2) : null;
            int end = reader.end();
            if (tree != null
                    && (end == text.length() || text.startsWith("- ", end) || PlainReader.isLetter(text.charAt(end)))) {
                items.add(new Item(line + 2, end - 1, tree));
                line = end;
            } else {
                line = source.nextLine(line);
            }
        }
        return items;
    }
}
