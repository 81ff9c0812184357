package dev.pregen.yaml;

import dev.pregen.yaml.Node.Null;

/**
 * One document of a text.
 *
 * @param start where its text begins, comments included and {@code ---} left out
 * @param end where its text ends
 * @param flow whether it is written in braces, as JSON is
 * @param items the text of each entry of its top-level {@code items} list
 */
public record Document(Node root, int start, int end, boolean flow, Items items) {
    public boolean isEmpty() {
        return root instanceof Null;
    }

    /** Block YAML that reads as this document and ends in a line break: its own text wherever that is possible. */
    public String standalone() {
        if (flow) {
            return Yaml.writeAsSpelt(root);
        }
        Source source = root.at().source();
        int firstLineEnd = Math.min(source.nextLine(start), end);
        boolean blank = source.text().substring(start, firstLineEnd).isBlank();
        String text = source.text()
                .substring(blank ? firstLineEnd : start, end)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        if (text.endsWith("\n") && text.indexOf('!') < 0 && (blank || source.startsLine(start))) {
            return text;
        }
        // A line break after a final block scalar would become part of its value, a tag may need its directive, and
        // what follows --- on its line moves to the left.
        String whole = text.endsWith("\n") ? text : text + "\n";
        return Yaml.readsAs(whole, root) ? whole : Yaml.writeAsSpelt(root);
    }
}
