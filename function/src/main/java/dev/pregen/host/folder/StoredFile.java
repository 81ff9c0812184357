package dev.pregen.host.folder;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ResourceId;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.HeadReader;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A file of the output folder that holds generated objects, perhaps beside documents that somebody else wrote. Most
 * turn out to have the very bytes of their targets, and those are never parsed.
 */
final class StoredFile {
    private final String folderName;
    private final String path;
    private final Supplier<byte[]> bytes;
    private final int documents;

    /** Where each document starts and ends, if only the head of each was read. */
    private final int @Nullable [] bounds;

    /** How many documents are not yet known to be sound YAML. */
    private int unchecked;

    /** Kept for a file of several documents, so that it is not parsed once for each. */
    private @Nullable List<Document> parsed;

    private StoredFile(String folderName, String path, Supplier<byte[]> bytes, int documents, int @Nullable [] bounds) {
        this.path = path;
        this.folderName = folderName;
        this.bytes = bytes;
        this.documents = documents;
        this.bounds = bounds;
    }

    /** A file whose documents are known only by their {@linkplain HeadReader heads}. */
    static StoredFile skimmed(String folderName, String path, Supplier<byte[]> bytes, int[] bounds) {
        StoredFile file = new StoredFile(folderName, path, bytes, bounds.length / 2, bounds);
        file.unchecked = file.documents;
        return file;
    }

    static StoredFile parsed(String folderName, String path, Supplier<byte[]> bytes, List<Document> documents) {
        StoredFile file = new StoredFile(folderName, path, bytes, documents.size(), null);
        file.parsed = documents.size() > 1 ? documents : null;
        return file;
    }

    /** One generated object in the file. */
    record Stored(StoredFile file, int index, ResourceId id, Marks marks, boolean mustBeRewritten)
            implements StoredDocument.Generated {
        @Override
        public String path() {
            return file.path;
        }

        @Override
        public Position at() {
            return new Source(file.name(), "").at(0);
        }

        @Override
        public Mapping tree() {
            return file.parse().get(index).root().mapping();
        }

        @Override
        public boolean isSameAs(RenderedTarget target) {
            return !mustBeRewritten
                    && (file.hasTextOf(target, index) || StoredDocument.Generated.super.isSameAs(target));
        }
    }

    private String name() {
        return folderName + path;
    }

    private boolean hasTextOf(RenderedTarget target, int index) {
        if (bounds == null && parsed != null) {
            return parsed.get(index).standalone().equals(target.text());
        }
        byte[] text = bytes.get();
        boolean same = bounds == null
                ? target.isWrittenAs(text, 0, text.length)
                : bounds[2 * index + 1] <= text.length
                        && target.isWrittenAs(text, bounds[2 * index], bounds[2 * index + 1]);
        unchecked -= same ? 1 : 0;
        return same;
    }

    /** The error, if the file is not sound YAML. */
    Optional<Diagnostic> damage() {
        try {
            if (unchecked > 0) {
                parse();
            }
            return Optional.empty();
        } catch (Problem unreadable) {
            return Optional.of(unreadable.first());
        }
    }

    private List<Document> parse() {
        try {
            List<Document> all = parsed != null ? parsed : Yaml.read(Source.decode(name(), bytes.get()));
            parsed = documents > 1 ? all : null;
            unchecked = 0;
            return all;
        } catch (YamlException unreadable) {
            throw damaged(unreadable);
        }
    }

    static Problem damaged(YamlException unreadable) {
        return new Problem(
                OutputCode.DAMAGED_FILE,
                unreadable.at(),
                "a generated file cannot be read: " + unreadable.reason(),
                "mend it or restore it from version control, and render again");
    }

    /** The file's text after changes to its documents; nothing if no document is left. */
    Optional<Supplier<String>> after(List<DocumentChange> edits) {
        DocumentChange only = documents == 1 && edits.size() == 1 ? edits.get(0) : null;
        if (only instanceof DocumentChange.Remove) {
            return Optional.empty();
        } else if (only instanceof DocumentChange.Replace replace) {
            return Optional.of(replace.text());
        }
        return FileSplice.of(Source.decode(name(), bytes.get()), edits).map(text -> () -> text);
    }
}
