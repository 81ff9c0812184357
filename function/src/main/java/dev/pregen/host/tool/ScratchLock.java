package dev.pregen.host.tool;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.pregen.host.process.DiskTree;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a scratch folder in use from one that a killed run has left: the system drops the lock of a dead process. */
final class ScratchLock {
    static final String PREFIX = "pregen-";
    private static final String NAME = "in-use";

    /** Closing a file drops every lock of the process on it, so each place is swept once, before it has any. */
    private static final Set<Path> SWEPT = new HashSet<>();

    private ScratchLock() {}

    /** Locks a new folder, and removes the abandoned ones beside it. The lock gets its name only once it is held. */
    static synchronized FileChannel take(Path folder) throws IOException {
        Path parent = requireNonNull(folder.getParent());
        if (SWEPT.add(parent)) {
            try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, PREFIX + "*")) {
                others.forEach(other -> removeIfAbandoned(other, folder));
            } catch (IOException unlisted) {
                // A shared temporary folder need not be readable.
            }
        }
        Path file = folder.resolve(NAME + ".new");
        FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE);
        // Unlike lock, this is not undone by an interrupt. Nobody else knows the file yet.
        channel.tryLock();
        Files.move(file, folder.resolve(NAME));
        return channel;
    }

    private static void removeIfAbandoned(Path other, Path own) {
        try {
            if (Files.isDirectory(other, NOFOLLOW_LINKS)
                    && Files.getOwner(other, NOFOLLOW_LINKS).equals(Files.getOwner(own))) {
                try (FileChannel channel = FileChannel.open(other.resolve(NAME), WRITE, NOFOLLOW_LINKS)) {
                    if (channel.tryLock() != null) {
                        remove(other);
                    }
                }
            }
        } catch (IOException notOurs) {
            // It is no scratch folder, or another run is removing it.
        }
    }

    /** The lock goes last, so that a later run can finish a removal that was cut short. */
    static void remove(Path folder) throws IOException {
        Path lock = folder.resolve(NAME);
        for (Path child : DiskTree.children(folder)) {
            if (!child.equals(lock)) {
                MoreFiles.deleteRecursively(child, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
        Stream.of(lock, folder).map(Path::toFile).forEach(File::delete);
    }
}
