package dev.pregen.host.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.Progress;
import dev.pregen.krm.Names;
import dev.pregen.output.Layout;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Carries out changes to files. Each file is written under another name and then renamed, so it is always whole. */
final class FolderWriter {
    private static final String DRAFT = ".pregen.tmp";

    private final Path root;
    private final Disk disk;
    private final OutputFolder scan;
    private final Set<String> folders = new HashSet<>();

    FolderWriter(Path root, OutputFolder scan, Disk disk) {
        this.root = root;
        this.scan = scan;
        this.disk = disk;
    }

    void apply(List<FileChange> changes, Progress progress) {
        Path draft = root.resolve(DRAFT);
        String current = DRAFT;
        try {
            disk.delete(draft);
            for (FileChange change : changes) {
                progress.step("writing files");
                current = change.path();
                if (change.content().isPresent()) {
                    write(change, change.content().get().get(), draft);
                } else {
                    disk.delete(root.resolve(change.path()));
                }
            }
            current = "";
            removeEmptyFolders(changes);
        } catch (IOException failure) {
            throw new Problem(
                    OutputCode.CANNOT_WRITE,
                    Position.NONE,
                    "cannot write " + scan.nameOf(current) + ": " + IoErrors.reason(failure) + discard(draft)
                            + "; every file is whole, and the next render finishes the work",
                    "");
        }
    }

    private String discard(Path draft) {
        try {
            disk.delete(draft);
            return "";
        } catch (IOException failure) {
            return ", nor delete " + scan.nameOf(DRAFT);
        }
    }

    private void write(FileChange change, String text, Path draft) throws IOException {
        Path file = root.resolve(change.path());
        String folder = Layout.folderOf(change.path());
        if (!change.existed()
                && !folder.isEmpty()
                && folders.add(folder)
                && !Files.isDirectory(root.resolve(folder), LinkOption.NOFOLLOW_LINKS)) {
            disk.createFolder(root.resolve(folder));
        }
        disk.create(draft, text.getBytes(UTF_8));
        PosixFileAttributeView old =
                change.existed() ? Files.getFileAttributeView(file, PosixFileAttributeView.class) : null;
        if (old != null) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        disk.rename(draft, file);
    }

    /** Removes the folders that this run emptied, and those that an interrupted run left empty. */
    private void removeEmptyFolders(List<FileChange> changes) throws IOException {
        Set<String> candidates = new TreeSet<>();
        scan.entries().forEach((path, isFolder) -> {
            if (isFolder && (path.equals("_cluster") || Names.isDnsLabel(path))) {
                candidates.add(path + "/");
            }
        });
        scan.entries().keySet().forEach(path -> candidates.remove(Layout.folderOf(path)));
        changes.stream()
                .filter(change -> change.content().isEmpty())
                .forEach(change -> candidates.add(Layout.folderOf(change.path())));
        for (String folder : candidates) {
            if (!folder.isEmpty() && DiskTree.children(root.resolve(folder)).isEmpty()) {
                disk.delete(root.resolve(folder));
            }
        }
    }
}
