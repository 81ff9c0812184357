package dev.pregen.host.folder;

import dev.pregen.krm.ResourceId;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Edit;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A file of the output folder that holds generated objects, perhaps beside documents that somebody else wrote. */
public final class StoredFile {
    private final String path;
    private final String name;
    private final byte[] bytes;
    private final int documents;

    StoredFile(String path, String name, byte[] bytes, int documents) {
        this.path = path;
        this.name = name;
        this.bytes = bytes;
        this.documents = documents;
    }

    /** One generated object in the file. Only the bytes are kept: most objects turn out to be unchanged. */
    public record Stored(StoredFile file, int index, ResourceId id, Marks marks, boolean mustBeRewritten)
            implements StoredDocument.Generated {
        @Override
        public String path() {
            return file.path;
        }

        @Override
        public Position at() {
            return new Source(file.name, "").at(0);
        }

        @Override
        public Mapping tree() {
            return file.parse().get(index).root().mapping();
        }

        @Override
        public boolean isSameAs(RenderedTarget target) {
            return !mustBeRewritten
                    && (target.isWrittenAs(file.bytes) || StoredDocument.Generated.super.isSameAs(target));
        }
    }

    public String path() {
        return path;
    }

    private List<Document> parse() {
        return Yaml.read(Source.decode(name, bytes));
    }

    /**
     * The file after changes to its objects, and with new ones at its end. Other documents keep their text.
     *
     * @return nothing if no document is left
     */
    public Optional<Supplier<String>> after(List<DocumentChange> edits) {
        DocumentChange only = documents == 1 && edits.size() == 1 ? edits.get(0) : null;
        if (only instanceof DocumentChange.Remove) {
            return Optional.empty();
        } else if (only instanceof DocumentChange.Replace replace) {
            return Optional.of(replace.text());
        }
        Map<Integer, DocumentChange> changes = new HashMap<>();
        List<String> added = new ArrayList<>();
        for (DocumentChange edit : edits) {
            if (edit instanceof DocumentChange.Existing existing) {
                changes.put(existing.old().index(), edit);
            } else {
                added.add(textOf(edit));
            }
        }
        return spliced(changes, added).map(text -> () -> text);
    }

    private Optional<String> spliced(Map<Integer, DocumentChange> changes, List<String> added) {
        String text = Source.decode(name, bytes).text();
        List<Document> parsed = parse();
        StringBuilder out = new StringBuilder();
        boolean anyLeft = !added.isEmpty();
        int from = 0;
        for (int i = 0; i < parsed.size(); i++) {
            Document document = parsed.get(i);
            DocumentChange change = changes.get(i);
            String lead = text.substring(from, document.start());
            String own = text.substring(document.start(), document.end());
            if (change == null) {
                // A document of comments alone keeps the file too: a user wrote them.
                anyLeft |= !own.isBlank();
                out.append(lead)
                        .append(
                                own.endsWith("\n") || added.isEmpty()
                                        ? own
                                        : (lead.isEmpty() ? "" : "\n") + document.standalone());
            } else if (!(change instanceof DocumentChange.Remove)) {
                anyLeft = true;
                out.append(lead).append(lead.endsWith("---") ? "\n" : "").append(rewritten(document, change));
            } else if (lead.endsWith("---")) {
                out.append(lead, 0, lead.length() - "---".length());
            }
            from = document.end();
        }
        out.append(text, from, text.length());
        for (String target : added) {
            out.append(out.isEmpty() ? "" : "---\n").append(target);
        }
        return anyLeft ? Optional.of(out.toString()) : Optional.empty();
    }

    private static String rewritten(Document document, DocumentChange change) {
        return change instanceof DocumentChange.Remark remark
                ? Edit.towards(document.standalone(), remark.tree())
                : textOf(change);
    }

    /** The text of a document that is added or replaced. */
    static String textOf(DocumentChange change) {
        return (change instanceof DocumentChange.Add add ? add.text() : ((DocumentChange.Replace) change).text()).get();
    }
}
