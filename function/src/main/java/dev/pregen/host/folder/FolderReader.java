package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.InputBytes;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.Progress;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.Layout;
import dev.pregen.output.StoredDocument;
import dev.pregen.rule.Marks;
import dev.pregen.tree.FileNames;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Scalars;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads a part of an output folder into documents. It follows no symbolic link. */
final class FolderReader {
    /** A larger file of one object is read again when it is needed, so that many clones of it do not fill the memory. */
    private static final int LARGEST_KEPT = 16 * 1024;

    final List<String> folders = new ArrayList<>();

    /** All that is no folder, links included. */
    final List<String> files = new ArrayList<>();

    final List<StoredDocument> documents = new ArrayList<>();
    final List<String> emptied = new ArrayList<>();
    final List<Diagnostic> problems = new ArrayList<>();

    private final String folderName;
    private final String set;
    private final String ledgerPath;
    private final Progress progress;

    FolderReader(String folderName, String set, Progress progress) {
        this.folderName = folderName;
        this.set = set;
        this.ledgerPath = Layout.ledger(set);
        this.progress = progress;
    }

    /** Reads these files and folders, whose paths in the output folder start with the prefix. */
    void walk(List<Path> children, String prefix) {
        for (Path child : children) {
            String fileName = String.valueOf(child.getFileName());
            try {
                if (!fileName.startsWith(".")) {
                    visit(child, fileName, prefix + fileName);
                }
            } catch (IOException failure) {
                problems.add(IoErrors.reading(folderName + prefix + fileName, failure)
                        .first());
            } catch (Problem problem) {
                problems.addAll(problem.diagnostics());
            }
        }
    }

    private void visit(Path child, String fileName, String path) throws IOException {
        BasicFileAttributes attributes =
                Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        (attributes.isDirectory() ? folders : files).add(path);
        if (attributes.isDirectory()) {
            walk(DiskTree.children(child), path + "/");
        } else if (attributes.isRegularFile()
                && (FileNames.isManifest(fileName) || Kustomizations.isPathOfOne(fileName))) {
            progress.step("reading files");
            byte[] bytes = InputBytes.regularFile(child, folderName + path, attributes.size());
            if (UnreadFile.looksGenerated(path, bytes, set)) {
                documents.add(new UnreadFile(stored(child, path, bytes, List.of())));
            } else {
                parse(child, path, bytes);
            }
        }
    }

    private StoredFile stored(Path file, String path, byte[] bytes, List<Document> parsed) {
        Supplier<byte[]> content = bytes.length > LARGEST_KEPT && parsed.size() <= 1
                ? () -> InputBytes.file(file, folderName + path)
                : () -> bytes;
        return new StoredFile(folderName, path, content, parsed);
    }

    private void parse(Path file, String path, byte[] bytes) {
        Source source;
        try {
            source = Source.decode(folderName + path, bytes);
        } catch (YamlException notText) {
            // The marks are ASCII, so they show in any encoding that has no zero bytes.
            unreadable(path, new String(bytes, ISO_8859_1), notText);
            return;
        }
        try {
            List<Document> found = Yaml.read(source);
            if (path.equals(ledgerPath)
                    || (!found.isEmpty() && LedgerFormat.isLedger(found.get(0).root()))) {
                addLedger(path, source, found);
            } else if (found.isEmpty() && Kustomizations.isPathOfOne(path)) {
                documents.add(new StoredDocument.Unmarked(path, 0, Null.NULL));
            } else if (source.text().isBlank()) {
                emptied.add(path);
            } else {
                addObjects(path, stored(file, path, bytes, found), found);
            }
        } catch (YamlException unreadable) {
            if (!settle(path, source.text())) {
                unreadable(path, source.text(), unreadable);
            }
        }
    }

    private void addLedger(String path, Source source, List<Document> found) {
        List<Document> filled =
                found.stream().filter(document -> !document.isEmpty()).toList();
        if (filled.size() != 1) {
            throw LedgerFormat.damaged(
                    new Source(source.name(), "").at(0),
                    filled.isEmpty() ? "it is empty" : "it holds more than one document");
        }
        // Without its marker, Argo CD would apply the ledger.
        documents.add(new StoredDocument.Unmarked(
                path, 0, filled.get(0).root(), !source.text().contains(Scalars.ARGOCD_SKIP)));
    }

    private void addObjects(String path, StoredFile file, List<Document> found) {
        for (int i = 0; i < found.size(); i++) {
            Node root = found.get(i).root();
            Optional<Marks> marks = Marks.of(root);
            documents.add(
                    marks.isPresent()
                            ? new StoredFile.Stored(file, i, Resource.of(root).id(), marks.get(), false)
                            : new StoredDocument.Unmarked(path, i, root));
        }
    }

    /** Takes a ledger or a file of one generated object from the two sides of a merge conflict, if it can. */
    private boolean settle(String path, String conflicted) {
        List<Source> sides = GitConflict.in(conflicted).stream()
                .flatMap(both -> Stream.of(both.ours(), both.theirs()))
                .map(text -> new Source(folderName + path, text))
                .toList();
        List<Node> roots = sides.stream().flatMap(side -> single(side).stream()).toList();
        if (roots.size() == 2 && roots.stream().allMatch(LedgerFormat::isLedger)) {
            documents.add(new StoredDocument.Unmarked(path, 0, LedgerFormat.union(roots.get(0), roots.get(1)), true));
        } else if (roots.size() == 2
                && roots.stream().allMatch(root -> Marks.of(root).isPresent())) {
            // Git takes similar files for renames, so the two sides may be different objects.
            int taken = Layout.file(Resource.of(roots.get(1)).id()).equals(path) ? 1 : 0;
            Source side = sides.get(taken);
            StoredFile file = new StoredFile(folderName, path, () -> side.text().getBytes(UTF_8), List.of());
            documents.add(new StoredFile.Stored(
                    file,
                    0,
                    Resource.of(roots.get(taken)).id(),
                    Marks.of(roots.get(taken)).orElseThrow(),
                    true));
        } else {
            return false;
        }
        return true;
    }

    private static Optional<Node> single(Source side) {
        try {
            List<Document> found = Yaml.read(side);
            return found.size() == 1 ? Optional.of(found.get(0).root()) : Optional.empty();
        } catch (YamlException unreadable) {
            return Optional.empty();
        }
    }

    /** A file that pregen did not write may hold any text. Zero bytes could hide the marks of one that it did write. */
    private void unreadable(String path, String text, YamlException failure) {
        if (path.equals(ledgerPath)) {
            throw LedgerFormat.damaged(failure.at(), failure.reason());
        } else if (text.contains(Marks.RULE) || text.contains("\0")) {
            throw StoredFile.damaged(failure);
        } else if (path.endsWith(Kustomizations.FILE_NAME) && text.contains(Kustomizations.MARK + ":")) {
            // Our own list says nothing that the files do not, so a conflict in it is settled by writing it again.
            documents.add(new StoredDocument.Unmarked(path, 0, Kustomizations.listing(List.of()), true));
        }
    }
}
