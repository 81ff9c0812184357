package dev.pregen.host.folder;

import dev.pregen.output.DocumentChange;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Edit;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Edits some documents of a file's text. The others, and the comments between them, keep their bytes. */
final class FileSplice {
    private FileSplice() {}

    /** The text after the changes, with new documents at its end; nothing if no document is left. */
    static Optional<String> of(Source source, List<DocumentChange> edits) {
        Map<Integer, DocumentChange> changes = new HashMap<>();
        List<String> added = new ArrayList<>();
        for (DocumentChange edit : edits) {
            if (edit instanceof DocumentChange.Existing existing) {
                changes.put(existing.old().index(), edit);
            } else {
                added.add(textOf(edit));
            }
        }
        String text = source.text();
        List<Document> parsed = Yaml.read(source);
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
