package dev.pregen.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The documents of a text that {@link PlainReader} can read. A line of {@code ---} ends a document wherever it stands,
 * so each is read on its own. The parser sees an empty document in the place of each series of them.
 */
final class PlainDocuments {
    private static final String DASHES = "---\n";

    private final String text;
    private final PlainReader reader;
    private final List<Document> documents = new ArrayList<>();
    private final List<Series> series = new ArrayList<>();
    private boolean anyOther;

    /** Documents that follow each other. */
    private record Series(List<Document> documents) implements TextStreamReader.Gap {
        /** After the line break of the first one's dashes. */
        @Override
        public int start() {
            return documents.get(0).start() + 1;
        }

        @Override
        public int end() {
            return documents.get(documents.size() - 1).end();
        }
    }

    PlainDocuments(Source source) {
        this.text = source.text();
        this.reader = new PlainReader(source, new StringPool());
        Series last = null;
        int from = text.startsWith(DASHES) ? DASHES.length() : 0;
        while (from <= text.length()) {
            int next = text.indexOf("\n" + DASHES, Math.max(from - 1, 0));
            int to = next < 0 ? text.length() : next + 1;
            Document document = document(from, to);
            if (document == null) {
                anyOther = true;
                last = null;
            } else {
                documents.add(document);
                // A first document without dashes would leave the parser no empty one, so it belongs to no series.
                last = from == 0 ? null : extended(last, document);
            }
            from = to + DASHES.length();
        }
    }

    private Series extended(@Nullable Series last, Document document) {
        if (last == null) {
            series.add(new Series(new ArrayList<>()));
        }
        Series open = series.get(series.size() - 1);
        open.documents().add(document);
        return open;
    }

    private @Nullable Document document(int from, int to) {
        Mapping root = reader.mappingAt(afterComments(from, to), 0);
        // Only the parser can cut a list of items into pieces.
        return root == null || root.has("items") || afterComments(reader.end(), to) != to
                ? null
                : new Document(root, Math.max(from - 1, 0), to, false, Items.NONE);
    }

    /** Passes over empty lines, and over comments in ASCII that have a line to themselves. */
    private int afterComments(int from, int to) {
        int line = from;
        for (int at = from; at < to && (text.charAt(line) == '#' || text.charAt(line) == '\n'); at++) {
            char c = text.charAt(at);
            if (c == '\n') {
                line = at + 1;
            } else if (c < ' ' || c > '~') {
                break;
            }
        }
        return line;
    }

    /** Every document of the text, if all are plain. */
    Optional<List<Document>> all() {
        return anyOther ? Optional.empty() : Optional.of(documents);
    }

    /** What the parser need not read. */
    List<? extends TextStreamReader.Gap> gaps() {
        return series;
    }

    /** The documents that the parser found around the {@link #gaps}, with the plain ones in their places. */
    List<Document> among(List<Document> parsed) {
        List<Document> all = new ArrayList<>();
        int next = 0;
        for (Document document : parsed) {
            if (next < series.size() && document.start() + 1 == series.get(next).start()) {
                all.addAll(series.get(next++).documents());
            } else {
                all.add(document);
            }
        }
        if (next < series.size()) {
            throw new IllegalStateException("the parser saw no document after a line of dashes");
        }
        return all;
    }
}
