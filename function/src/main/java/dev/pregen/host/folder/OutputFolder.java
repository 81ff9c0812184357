package dev.pregen.host.folder;

import com.google.common.collect.Lists;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.Progress;
import dev.pregen.output.DocumentChange;
import dev.pregen.output.OutputPlan;
import dev.pregen.output.OutputTree;
import dev.pregen.output.StoredDocument;
import dev.pregen.tree.UserPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An output folder on disk, as it was read. Paths are relative to the folder. */
final class OutputFolder implements OutputTree {
    /** Fewer folders are read before a second thread has started. */
    private static final int FOLDERS_A_PART = 64;

    private final List<StoredDocument> documents = new ArrayList<>();
    private final Set<String> emptied = new HashSet<>();
    private final String name;
    private final List<FolderReader> parts;
    private @Nullable Map<String, Boolean> entries;

    /**
     * Reads a large folder on several threads. The parts are put together in the order of their names, so the number of
     * threads cannot matter. Throws a {@link Problem} if a generated file or the ledger cannot be read.
     */
    static OutputFolder read(UserPath folder, String set, Progress progress) {
        String name = folder.name().endsWith("/") ? folder.name() : folder.name() + "/";
        List<Path> children;
        try {
            children = Files.exists(folder.path()) ? DiskTree.children(folder.path()) : List.of();
        } catch (IOException failure) {
            throw IoErrors.reading(folder.name(), failure);
        }
        List<List<Path>> parts = Lists.partition(children, FOLDERS_A_PART);
        return new OutputFolder(
                name,
                (parts.size() > 1 ? parts.parallelStream() : parts.stream())
                        .map(part -> {
                            FolderReader reader = new FolderReader(name, set, progress);
                            reader.walk(part, "");
                            return reader;
                        })
                        .toList());
    }

    private OutputFolder(String name, List<FolderReader> parts) {
        this.name = name;
        this.parts = parts;
        List<Diagnostic> problems = new ArrayList<>();
        for (FolderReader part : parts) {
            documents.addAll(part.documents);
            emptied.addAll(part.emptied);
            problems.addAll(part.problems);
        }
        if (!problems.isEmpty()) {
            throw new Problem(problems);
        }
    }

    /** Every file, link and folder, and whether it is a folder. A check that finds no change never asks. */
    Map<String, Boolean> entries() {
        Map<String, Boolean> all = entries;
        if (all == null) {
            all = new HashMap<>();
            for (FolderReader part : parts) {
                for (String folder : part.folders) {
                    all.put(folder, true);
                }
                for (String file : part.files) {
                    all.put(file, false);
                }
            }
            entries = all;
        }
        return all;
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
        if (slash > 0 && !entries().getOrDefault(path.substring(0, slash), true)) {
            return Optional.of(path.substring(0, slash));
        }
        return entries().containsKey(path) ? Optional.of(path) : Optional.empty();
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
        Map<String, StoredFile> generatedFiles = new HashMap<>();
        for (StoredDocument document : documents) {
            if (document instanceof StoredFile.Stored stored && byFile.containsKey(stored.path())) {
                generatedFiles.put(stored.path(), stored.file());
            } else if (document instanceof UnreadFile unread && byFile.containsKey(unread.path())) {
                generatedFiles.put(unread.path(), unread.file());
            }
        }
        List<FileChange> changes = new ArrayList<>();
        byFile.forEach((path, edits) -> changes.add(changeOf(path, edits, generatedFiles.get(path))));
        changes.sort((a, b) -> rank(a) - rank(b));
        plan.records().forEach(change -> changes.add(changeOf(change.path(), List.of(change), null)));
        return changes;
    }

    private static int rank(FileChange change) {
        return change.content().isEmpty() ? 2 : change.existed() ? 1 : 0;
    }

    private FileChange changeOf(String path, List<DocumentChange> edits, @Nullable StoredFile file) {
        return new FileChange(
                path,
                entries().containsKey(path),
                file != null
                        ? file.after(edits)
                        : Optional.of(
                                () -> edits.stream().map(FileSplice::textOf).collect(Collectors.joining("---\n"))));
    }
}
