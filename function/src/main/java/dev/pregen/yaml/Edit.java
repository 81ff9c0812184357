package dev.pregen.yaml;

import java.util.TreeMap;

/** Changes some entries of a block document in place, so that its comments and layout survive. */
public final class Edit {
    private final Source source;
    private final TreeMap<Integer, Replacement> replacements = new TreeMap<>();

    private record Replacement(int end, String text) {}

    private Edit(Source source) {
        this.source = source;
    }

    /** Text that reads as the wanted value. It is written anew if editing lines would not give that value. */
    public static String towards(String document, Mapping wanted) {
        Source source = new Source("", document);
        Node root = Yaml.read(source).get(0).root();
        if (Yaml.write(root).equals(document)) {
            return Yaml.writeAsSpelt(wanted);
        }
        Edit edit = new Edit(source);
        edit.compare(root.mapping(), wanted);
        String edited = edit.apply();
        return Yaml.readsAs(edited, wanted) ? edited : Yaml.writeAsSpelt(wanted);
    }

    private void compare(Mapping written, Mapping wanted) {
        for (int i = 0; i < written.size(); i++) {
            Node old = written.value(i);
            Node now = wanted.get(written.key(i));
            if (old instanceof Mapping inner && !inner.isEmpty() && now instanceof Mapping wantedInner) {
                compare(inner, wantedInner);
            } else if (!old.equals(now)) {
                Mapping entry = now == null ? Mapping.empty() : Mapping.of(written.key(i), now);
                replace(old, source.nextLine(old.at().offset()), entry);
            }
        }
        Mapping added = wanted.without(written::has);
        if (!added.isEmpty() && !written.isEmpty()) {
            replace(written.value(0), source.lineStart(written.value(0).at().offset()), added);
        }
    }

    /** Puts entries where the line of a value begins, at that line's indent. */
    private void replace(Node value, int end, Mapping entries) {
        int line = source.lineStart(value.at().offset());
        String text = entries.isEmpty() ? "" : Yaml.write(entries).indent(source.indent(line));
        replacements.merge(
                line,
                new Replacement(end, text),
                (a, b) -> new Replacement(Math.max(a.end(), b.end()), a.text() + b.text()));
    }

    private String apply() {
        StringBuilder out = new StringBuilder(source.text());
        replacements
                .descendingMap()
                .forEach((start, replacement) -> out.replace(start, replacement.end(), replacement.text()));
        return out.toString();
    }
}
