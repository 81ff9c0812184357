package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.FileTree;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.IoErrors;
import dev.pregen.host.input.ManifestReader;
import dev.pregen.host.input.Progress;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.lifecycle.Previous;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.Layout;
import dev.pregen.render.Marks;
import dev.pregen.yaml.BlockReader;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import dev.pregen.yaml.Yaml;
import dev.pregen.yaml.YamlException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an output folder holds. It follows no symbolic link. Paths are relative to the folder. */
public final class FolderScan {
    /** Every file, link and folder, and whether it is a folder. */
    public final Map<String, Boolean> entries = new HashMap<>();

    /** The files with a generated object of any set. */
    public final Map<String, StoredFile> generated = new HashMap<>();

    /** The files with an object that is not this set's, and which is generated or not. */
    public final Set<String> ofOtherSets = new HashSet<>();

    final Set<String> handWritten = new HashSet<>();
    public final Map<String, Node> kustomizations = new HashMap<>();
    public final Previous previous;
    public String ledgerPath;

    @Nullable
    public Node ledger;

    private final String name;
    private final Previous.Collector collector;
    private final List<Diagnostic> problems = new ArrayList<>();
    private final Progress progress;
    private final String expectedLedger;
    private final BlockReader ownLayout = new BlockReader();

    /** Throws a {@link Problem} if a generated file or the ledger cannot be read. */
    FolderScan(UserPath folder, String set, Progress progress) {
        this.name = folder.name().endsWith("/") ? folder.name() : folder.name() + "/";
        this.collector = new Previous.Collector(set);
        this.progress = progress;
        this.expectedLedger = Layout.ledger(set);
        this.ledgerPath = expectedLedger;
        try {
            if (Files.exists(folder.path())) {
                walk(folder.path(), "");
            }
        } catch (IOException failure) {
            throw IoErrors.reading(
                    failure instanceof FileSystemException system ? String.valueOf(system.getFile()) : name, failure);
        }
        if (!problems.isEmpty()) {
            throw new Problem(problems);
        }
        this.previous = collector.build();
    }

    /** What messages call a path. */
    public String nameOf(String path) {
        return name + path;
    }

    private void walk(Path folder, String prefix) throws IOException {
        for (Path child : FileTree.children(folder)) {
            String fileName = String.valueOf(child.getFileName());
            if (fileName.startsWith(".")) {
                continue;
            }
            BasicFileAttributes attributes =
                    Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            String path = prefix + fileName;
            entries.put(path, attributes.isDirectory());
            if (attributes.isDirectory()) {
                walk(child, path + "/");
            } else if (attributes.isRegularFile()
                    && (FileTree.isManifestName(fileName) || Kustomizations.FILE_NAMES.contains(fileName))) {
                progress.step("reading files");
                read(path, InputBytes.file(child, nameOf(path)), Kustomizations.FILE_NAMES.contains(fileName));
            }
        }
    }

    private void read(String path, byte[] bytes, boolean kustomization) {
        try {
            Optional<Node> untouched = kustomization || path.equals(expectedLedger)
                    ? Optional.empty()
                    : ownLayout.read(bytes).filter(FolderScan::isGenerated);
            if (untouched.isPresent()) {
                readObjects(new StoredFile(path, nameOf(path), bytes, 1), List.of(untouched.get()));
                return;
            }
            List<Document> documents = Yaml.read(Source.decode(nameOf(path), bytes));
            if (kustomization) {
                kustomizations.put(
                        Layout.folderOf(path),
                        documents.isEmpty() ? Null.NULL : documents.get(0).root());
            } else if (path.equals(expectedLedger)
                    || (!documents.isEmpty()
                            && LedgerFormat.isLedger(documents.get(0).root()))) {
                readLedger(path, documents);
            } else {
                readObjects(
                        new StoredFile(path, nameOf(path), bytes, documents.size()),
                        documents.stream().map(Document::root).toList());
            }
        } catch (YamlException unreadable) {
            unreadable(path, bytes, unreadable);
        } catch (Problem problem) {
            problems.addAll(problem.diagnostics());
        }
    }

    private void unreadable(String path, byte[] bytes, YamlException failure) {
        // Without its zero bytes, ASCII reads the same in every Unicode encoding.
        String text = new String(bytes, UTF_8).replace("\0", "");
        if (path.equals(expectedLedger)) {
            problems.add(LedgerFormat.damaged(failure.at(), failure.reason()).first());
        } else if (text.contains(Marks.RULE)) {
            problems.add(
                    Diagnostic.of(
                            OutputCode.DAMAGED_FILE,
                            failure.at(),
                            "a generated file cannot be read: " + failure.reason(),
                            "mend it or restore it from version control, then render again; a synchronized file may also be deleted"));
        } else if (path.endsWith(Kustomizations.FILE_NAME) && text.contains(Kustomizations.MARK + ":")) {
            // Our own list says nothing that the files do not, so a conflict in it is settled by writing it again.
            kustomizations.put(
                    Layout.folderOf(path), Kustomizations.listing(List.of()).without("resources"));
        }
    }

    private void readLedger(String path, List<Document> documents) {
        List<Node> roots = documents.stream()
                .filter(document -> !document.isEmpty())
                .map(Document::root)
                .toList();
        Position start = new Source(nameOf(path), "").at(0);
        if (roots.size() != 1) {
            throw LedgerFormat.damaged(start, roots.isEmpty() ? "it is empty" : "it holds more than one document");
        }
        if (collector.ledger(roots.get(0))) {
            String below = Layout.folderOf(path);
            if (!below.isEmpty()) {
                throw Layout.ledgerElsewhere(start, nameOf(below), name);
            }
            ledgerPath = path;
            ledger = roots.get(0);
        } else if (path.equals(expectedLedger)) {
            throw LedgerFormat.damaged(start, "it has the name of another set");
        }
    }

    /** Whether nothing could be said about the object, for which it would need its positions. */
    private static boolean isGenerated(Node object) {
        try {
            return Marks.of(Resource.of(object).body()).isPresent();
        } catch (Problem noResource) {
            return false;
        }
    }

    private void readObjects(StoredFile file, List<Node> documents) {
        for (int i = 0; i < documents.size(); i++) {
            Node root = documents.get(i);
            Optional<Marks> marks = Marks.of(root);
            if (marks.isPresent()) {
                generated.put(file.path(), file);
                if (!collector.generated(
                        new StoredFile.Stored(file, i, Resource.of(root).id(), marks.get()))) {
                    ofOtherSets.add(file.path());
                }
            } else {
                ManifestReader.opened(root).forEach(object -> readHandWritten(file, object));
            }
        }
    }

    private void readHandWritten(StoredFile file, Node object) {
        if (!object.text("kind").isEmpty() && !object.text("metadata", "name").isEmpty()) {
            GroupKind type = GroupKind.of(object.text("apiVersion"), object.text("kind"));
            collector.handWritten(
                    new ResourceId(type, object.text("metadata", "namespace"), object.text("metadata", "name")),
                    object.at());
            handWritten.add(file.path());
        }
    }
}
