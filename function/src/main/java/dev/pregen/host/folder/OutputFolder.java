package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.input.FileTree;
import dev.pregen.host.input.InputBytes;
import dev.pregen.host.input.IoErrors;
import dev.pregen.host.input.Progress;
import dev.pregen.host.input.UserPath;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.LedgerFormat;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.Kustomizations;
import dev.pregen.output.Layout;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputTree;
import dev.pregen.output.StoredDocument;
import dev.pregen.render.Marks;
import dev.pregen.yaml.BlockReader;
import dev.pregen.yaml.Document;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Null;
import dev.pregen.yaml.Scalars;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An output folder on disk, as it was read. It follows no symbolic link. Paths are relative to the folder. */
final class OutputFolder implements OutputTree {
    /** Every file, link and folder, and whether it is a folder. */
    final Map<String, Boolean> entries = new HashMap<>();

    private final Map<String, StoredFile> generatedFiles = new HashMap<>();
    private final List<StoredDocument> documents = new ArrayList<>();
    private final List<Diagnostic> problems = new ArrayList<>();
    private final Set<String> emptied = new HashSet<>();
    private final BlockReader quickReader = new BlockReader();
    private final String name;
    private final String ledgerPath;
    private final Progress progress;

    /** Throws a {@link Problem} if a generated file or the ledger cannot be read. */
    OutputFolder(UserPath folder, String set, Progress progress) {
        this.name = folder.name().endsWith("/") ? folder.name() : folder.name() + "/";
        this.ledgerPath = Layout.ledger(set);
        this.progress = progress;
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
    }

    @Override
    public String folder() {
        return "";
    }

    @Override
    public List<StoredDocument> documents() {
        return documents;
    }

    @Override
    public Optional<String> obstacle(String path) {
        int slash = path.indexOf('/');
        if (slash > 0 && !entries.getOrDefault(path.substring(0, slash), true)) {
            return Optional.of(path.substring(0, slash));
        }
        return entries.containsKey(path) ? Optional.of(path) : Optional.empty();
    }

    @Override
    public boolean isEmptied(String path) {
        return emptied.contains(path);
    }

    @Override
    public String nameOf(String path) {
        return name + path;
    }

    /** The plan as whole files. New files come before deletions, so that no moment lacks both the old and the new. */
    List<FileChange> changesFor(OutputPlan plan) {
        SortedMap<String, List<DocumentChange>> byFile = new TreeMap<>();
        for (DocumentChange change : plan.objects()) {
            byFile.computeIfAbsent(change.path(), path -> new ArrayList<>(1)).add(change);
        }
        List<FileChange> changes = new ArrayList<>();
        byFile.forEach((path, edits) -> changes.add(changeOf(path, edits, generatedFiles.get(path))));
        changes.sort(Comparator.comparingInt(change -> change.content().isEmpty() ? 2 : change.existed() ? 1 : 0));
        plan.records().forEach(change -> changes.add(changeOf(change.path(), List.of(change), null)));
        return changes;
    }

    private FileChange changeOf(String path, List<DocumentChange> edits, @Nullable StoredFile file) {
        return new FileChange(
                path,
                entries.containsKey(path),
                file != null
                        ? file.after(edits)
                        : Optional.of(
                                () -> edits.stream().map(StoredFile::textOf).collect(Collectors.joining("---\n"))));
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
                    && (FileTree.isManifestName(fileName) || Kustomizations.isPathOfOne(fileName))) {
                progress.step("reading files");
                try {
                    read(path, InputBytes.file(child, nameOf(path)));
                } catch (Problem problem) {
                    problems.addAll(problem.diagnostics());
                }
            }
        }
    }

    private void read(String path, byte[] bytes) {
        try {
            Optional<Node> untouched = path.equals(ledgerPath)
                    ? Optional.empty()
                    : quickReader.read(bytes).filter(OutputFolder::isGenerated);
            List<Node> roots = untouched.isPresent()
                    ? List.of(untouched.get())
                    : Yaml.read(Source.decode(nameOf(path), bytes)).stream()
                            .map(Document::root)
                            .toList();
            if (path.equals(ledgerPath) || (!roots.isEmpty() && LedgerFormat.isLedger(roots.get(0)))) {
                addLedger(path, roots);
            } else if (roots.isEmpty() && Kustomizations.isPathOfOne(path)) {
                documents.add(new StoredDocument.Unmarked(path, 0, Null.NULL));
            } else if (roots.isEmpty() && Source.decode(path, bytes).text().isBlank()) {
                emptied.add(path);
            } else {
                addObjects(new StoredFile(path, nameOf(path), bytes, roots.size()), roots);
            }
        } catch (YamlException unreadable) {
            if (!settle(path, bytes)) {
                unreadable(path, bytes, unreadable);
            }
        }
    }

    /** Takes a ledger or a file of one generated object from the two sides of a merge conflict, if it can. */
    private boolean settle(String path, byte[] bytes) {
        Optional<GitConflict> conflict = GitConflict.in(new String(bytes, UTF_8));
        List<Node> sides = conflict.stream()
                .flatMap(both -> Stream.of(both.ours(), both.theirs()))
                .flatMap(side -> single(path, side).stream())
                .toList();
        if (sides.size() == 2 && sides.stream().allMatch(LedgerFormat::isLedger)) {
            documents.add(new StoredDocument.Unmarked(path, 0, LedgerFormat.union(sides.get(0), sides.get(1)), true));
        } else if (sides.size() == 2 && sides.stream().allMatch(OutputFolder::isGenerated)) {
            // Git takes similar files for renames, so the two sides may be different objects.
            Node side = sides.get(Layout.file(Resource.of(sides.get(1)).id()).equals(path) ? 1 : 0);
            StoredFile file =
                    new StoredFile(path, nameOf(path), Yaml.write(side).getBytes(UTF_8), 1);
            generatedFiles.put(path, file);
            documents.add(new StoredFile.Stored(
                    file, 0, Resource.of(side).id(), Marks.of(side).orElseThrow(), true));
        } else {
            return false;
        }
        return true;
    }

    private Optional<Node> single(String path, String text) {
        try {
            List<Document> found = Yaml.read(new Source(nameOf(path), text));
            return found.size() == 1 ? Optional.of(found.get(0).root()) : Optional.empty();
        } catch (YamlException unreadable) {
            return Optional.empty();
        }
    }

    /** Whether the object is a valid generated one. Only those may use the quick reader, which keeps no positions. */
    private static boolean isGenerated(Node object) {
        return Marks.of(object).isPresent() && Resource.tryOf(object).isPresent();
    }

    private void addLedger(String path, List<Node> all) {
        List<Node> roots = all.stream().filter(root -> !(root instanceof Null)).toList();
        if (roots.size() != 1) {
            throw LedgerFormat.damaged(
                    new Source(nameOf(path), "").at(0),
                    roots.isEmpty() ? "it is empty" : "it holds more than one document");
        }
        Node ledger = roots.get(0);
        // Without its marker, Argo CD would apply the ledger.
        boolean unmarked = !ledger.at().source().text().contains(Scalars.ARGOCD_SKIP);
        documents.add(new StoredDocument.Unmarked(path, 0, ledger, unmarked));
    }

    private void addObjects(StoredFile file, List<Node> roots) {
        for (int i = 0; i < roots.size(); i++) {
            Optional<Marks> marks = Marks.of(roots.get(i));
            if (marks.isPresent()) {
                generatedFiles.put(file.path(), file);
                documents.add(
                        new StoredFile.Stored(file, i, Resource.of(roots.get(i)).id(), marks.get(), false));
            } else {
                documents.add(new StoredDocument.Unmarked(file.path(), i, roots.get(i)));
            }
        }
    }

    private void unreadable(String path, byte[] bytes, YamlException failure) {
        // Without its zero bytes, ASCII reads the same in every Unicode encoding.
        String text = new String(bytes, UTF_8).replace("\0", "");
        if (path.equals(ledgerPath)) {
            problems.add(LedgerFormat.damaged(failure.at(), failure.reason()).first());
        } else if (text.contains(Marks.RULE)) {
            problems.add(Diagnostic.of(
                    OutputCode.DAMAGED_FILE,
                    failure.at(),
                    "a generated file cannot be read: " + failure.reason(),
                    "mend it or restore it from version control, and render again"));
        } else if (path.endsWith(Kustomizations.FILE_NAME) && text.contains(Kustomizations.MARK + ":")) {
            // Our own list says nothing that the files do not, so a conflict in it is settled by writing it again.
            documents.add(new StoredDocument.Unmarked(path, 0, Kustomizations.listing(List.of()), true));
        }
    }
}
