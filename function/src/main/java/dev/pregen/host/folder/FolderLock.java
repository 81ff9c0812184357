package dev.pregen.host.folder;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.FileNames;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps two runs on one folder apart. The system drops the lock of a process that dies, so none is ever stale. */
final class FolderLock implements AutoCloseable {

    /** An attempt is lost when another run ends, or every time where the system lets no file be created. */
    private static final int MOST_ATTEMPTS = 10_000;

    private final Path file;
    private final FileChannel channel;
    private final List<Path> createdFolders;

    private FolderLock(Path file, FileChannel channel, List<Path> createdFolders) {
        this.file = file;
        this.channel = channel;
        this.createdFolders = createdFolders;
    }

    /** Whether a folder is absent or empty. */
    static boolean isUnused(UserPath folder) {
        String[] names = folder.path().toAbsolutePath().toFile().list();
        return names == null || names.length == 0;
    }

    /** Whether the lock's folder holds nothing else. */
    boolean isAlone() {
        String[] names = file.toAbsolutePath().resolveSibling(".").toFile().list();
        return names == null || names.length == 1;
    }

    /** Waits for the lock. */
    static FolderLock acquire(UserPath folder, ProcessContext process) {
        Diagnostic waiting =
                Diagnostic.of(OutputCode.WAITING, Position.NONE, "waiting for another run on " + folder.name(), "");
        return acquire(folder, () -> process.tell(List.of(waiting))).orElseThrow();
    }

    /** Nothing if another run has the lock. */
    static Optional<FolderLock> tryAcquire(UserPath folder) {
        return acquire(folder, (Runnable) null);
    }

    /** Creates the folder if it must. */
    private static Optional<FolderLock> acquire(UserPath folder, @Nullable Runnable waiting) {
        Path file = folder.path().resolve(FileNames.LOCK);
        List<Path> created = new ArrayList<>();
        for (Path path = folder.path().toAbsolutePath().normalize();
                path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
                path = path.getParent()) {
            created.add(path);
        }
        try {
            requireResolvable(folder.path());
            for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
                if (!Files.isDirectory(folder.path())) {
                    Files.createDirectories(folder.path());
                }
                FileChannel channel = lock(file, waiting);
                if (channel != null) {
                    return Optional.of(new FolderLock(file, channel, created));
                } else if (waiting == null && Files.exists(file)) {
                    return Optional.empty();
                }
            }
            throw new NoSuchFileException(file.toString());
        } catch (IOException failure) {
            throw IoErrors.writing("cannot write to", folder.name(), failure);
        }
    }

    /** For absent/../out, createDirectories would make a folder that the path does not lead to. */
    private static void requireResolvable(Path folder) throws IOException {
        for (Path path = folder; path != null; path = path.getParent()) {
            if (path.endsWith("..") && !Files.isDirectory(path)) {
                throw new NoSuchFileException(path.toString());
            }
        }
    }

    /** Null if it is held and not waited for, or its holder has deleted it: a lock on a deleted file keeps nobody out. */
    private static @Nullable FileChannel lock(Path file, @Nullable Runnable waiting) throws IOException {
        FileChannel channel = null;
        try {
            createIfAbsent(file);
            Object before = identity(file);
            channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            FileLock lock = channel.tryLock();
            if (lock == null && waiting != null) {
                waiting.run();
                lock = channel.lock();
            }
            if (lock != null && Objects.equals(before, identity(file))) {
                return channel;
            }
        } catch (NoSuchFileException deleted) {
            // The caller tries again.
        }
        if (channel != null) {
            channel.close();
        }
        return null;
    }

    private static void createIfAbsent(Path file) throws IOException {
        try {
            Files.createFile(file);
        } catch (FileAlreadyExistsException held) {
            // Another run holds it, or was killed.
        }
    }

    private static @Nullable Object identity(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                .fileKey();
    }

    /** Leaves no trace of the lock, nor of a folder that a failed run created. */
    @Override
    public void close() {
        try (channel) {
            Files.deleteIfExists(file);
            for (Path folder : createdFolders) {
                Files.delete(folder);
            }
        } catch (DirectoryNotEmptyException inUse) {
            // The run wrote to it.
        } catch (IOException failure) {
            throw IoErrors.writing("cannot remove", file.toString(), failure);
        }
    }
}
