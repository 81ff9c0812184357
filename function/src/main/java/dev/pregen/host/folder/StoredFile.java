package dev.pregen.host.folder;

import static java.util.Objects.requireNonNull;

import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Change;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Edit;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
    public record Stored(StoredFile file, int index, ResourceId id, Marks marks) implements PreviousTarget {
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
            return target.isWrittenAs(file.bytes) || PreviousTarget.super.isSameAs(target);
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
    public Optional<String> after(Map<Integer, Change> changes, List<RenderedTarget> added) {
        Change only = documents == 1 && added.isEmpty() ? changes.get(0) : null;
        if (only != null && only.remarked() == null) {
            return Optional.ofNullable(only.written()).map(RenderedTarget::text);
        }
        String text = Source.decode(name, bytes).text();
        List<Document> parsed = parse();
        StringBuilder out = new StringBuilder();
        boolean anyLeft = !added.isEmpty();
        int from = 0;
        for (int i = 0; i < parsed.size(); i++) {
            Document document = parsed.get(i);
            Change change = changes.get(i);
            String lead = text.substring(from, document.start());
            String own = text.substring(document.start(), document.end());
            if (change == null) {
                // Comments in a document of their own are somebody's too.
                anyLeft |= !own.isBlank();
                out.append(lead)
                        .append(
                                own.endsWith("\n") || added.isEmpty()
                                        ? own
                                        : (lead.isEmpty() ? "" : "\n") + document.standalone());
            } else if (change.remains()) {
                anyLeft = true;
                out.append(lead).append(lead.endsWith("---") ? "\n" : "").append(rewritten(document, change));
            } else if (lead.endsWith("---")) {
                out.append(lead, 0, lead.length() - "---".length());
            }
            from = document.end();
        }
        out.append(text, from, text.length());
        for (RenderedTarget target : added) {
            out.append(out.isEmpty() ? "" : "---\n").append(target.text());
        }
        return anyLeft ? Optional.of(out.toString()) : Optional.empty();
    }

    private static String rewritten(Document document, Change change) {
        Mapping remarked = change.remarked();
        return remarked != null
                ? Edit.towards(document.standalone(), remarked)
                : requireNonNull(change.written()).text();
    }
}
