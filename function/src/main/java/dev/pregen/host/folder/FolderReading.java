package dev.pregen.host.folder;

import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.Progress;
import dev.pregen.output.Layout;
import dev.pregen.output.OutputScan;
import dev.pregen.tree.UserPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/**
 * An output folder that is being read. The ledger is read at once, and a large folder's other files on other threads.
 * The parts are put together in the order of their names, so the number of threads cannot matter.
 */
final class FolderReading {
    /** Fewer folders are read before a second thread has started. */
    private static final int FOLDERS_A_PART = 64;

    private final String name;
    private final String set;
    private final List<FolderReader> parts = new ArrayList<>();
    private final List<ForkJoinTask<?>> tasks = new ArrayList<>();
    private final FolderReader ledger;
    private @Nullable Finished finished;

    record Finished(OutputFolder folder, OutputScan scan) {}

    FolderReading(UserPath folder, String set, Progress progress) {
        this.name = folder.name().endsWith("/") ? folder.name() : folder.name() + "/";
        this.set = set;
        this.ledger = new FolderReader(name, Layout.ledger(set), progress);
        List<Path> children;
        try {
            children = Files.exists(folder.path()) ? DiskTree.children(folder.path()) : List.of();
        } catch (IOException failure) {
            throw IoErrors.reading(folder.name(), failure);
        }
        int at = children.indexOf(folder.path().resolve(Layout.ledger(set)));
        boolean large = children.size() > FOLDERS_A_PART;
        start(children.subList(0, Math.max(at, 0)), large, progress);
        parts.add(ledger);
        start(children.subList(at + 1, children.size()), large, progress);
        ledger.walk(children.subList(Math.max(at, 0), at + 1), "");
    }

    private void start(List<Path> children, boolean elsewhere, Progress progress) {
        for (int from = 0; from < children.size(); from += FOLDERS_A_PART) {
            List<Path> part = children.subList(from, Math.min(from + FOLDERS_A_PART, children.size()));
            FolderReader reader = new FolderReader(name, Layout.ledger(set), progress);
            parts.add(reader);
            if (elsewhere) {
                tasks.add(ForkJoinTask.adapt(() -> reader.walk(part, "")).fork());
            } else {
                reader.walk(part, "");
            }
        }
    }

    /** Waits for the other threads. Throws a {@link Problem} if a generated file or the ledger cannot be read. */
    Finished finish() {
        if (finished == null) {
            // From the last, which this thread then reads itself: the others start at the first.
            for (int i = tasks.size() - 1; i >= 0; i--) {
                tasks.get(i).join();
            }
            OutputFolder folder = new OutputFolder(name, parts);
            finished = new Finished(folder, OutputScan.of(folder, set));
        }
        return finished;
    }
}
