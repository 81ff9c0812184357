package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.ResourceId;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file of the output folder that holds generated objects, perhaps beside documents that somebody else wrote. */
final class StoredFile {
    private final String folderName;
    private final String path;
    private final Supplier<byte[]> bytes;

    /** The documents of a file that has several, so that it is not parsed once for each. Otherwise none. */
    private final List<Document> several;

    /** Whether it has several documents, all of which Argo CD leaves out for a marker in one. */
    private final boolean sharesSkipMarker;

    /** The target whose bytes the file is known to have. A large file is read again for each comparison. */
    private @Nullable RenderedTarget copyOf;

    StoredFile(String folderName, String path, Supplier<byte[]> bytes, List<Document> parsed) {
        this.path = path;
        this.folderName = folderName;
        this.bytes = bytes;
        this.several = parsed.size() > 1 ? parsed : List.of();
        this.sharesSkipMarker = !several.isEmpty() && hasSkipMarker();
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
            return file.at();
        }

        @Override
        public Mapping tree() {
            return file.parse().get(index).root().mapping();
        }

        @Override
        public boolean isSameAs(RenderedTarget target) {
            return !mustBeRewritten
                    && (file.hasTextOf(target, index)
                            || (StoredDocument.Generated.super.isSameAs(target)
                                    && !(file.several.isEmpty() && file.hasSkipMarker())));
        }

        @Override
        public boolean keepsSkipMarker() {
            return file.sharesSkipMarker;
        }
    }

    private String name() {
        return folderName + path;
    }

    String path() {
        return path;
    }

    Position at() {
        return new Source(name(), "").at(0);
    }

    boolean hasTextOf(RenderedTarget target, int index) {
        if (!several.isEmpty()) {
            return several.get(index).standalone().equals(target.text());
        }
        if (!target.equals(copyOf) && target.isWrittenAs(bytes.get())) {
            copyOf = target;
        }
        return target.equals(copyOf);
    }

    private boolean hasSkipMarker() {
        return new String(bytes.get(), ISO_8859_1).contains(Scalars.ARGOCD_SKIP);
    }

    List<Document> parse() {
        try {
            return several.isEmpty() ? Yaml.read(Source.decode(name(), bytes.get())) : several;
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
        DocumentChange only = several.isEmpty() && edits.size() == 1 ? edits.get(0) : null;
        if (only instanceof DocumentChange.Remove) {
            return Optional.empty();
        } else if (only instanceof DocumentChange.Replace replace) {
            return Optional.of(replace.text());
        }
        return FileSplice.of(Source.decode(name(), bytes.get()), edits).map(text -> () -> text);
    }
}
