package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.pregen.host.process.ExitHook;
import dev.pregen.host.process.InputBytes;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/**
 * A temporary folder that only this user can read. It may hold Secrets. So a run that is told to end interrupts the
 * thread that uses it, which stops its program and removes it; and the next run removes one that a killed run left.
 */
final class ScratchFolder implements AutoCloseable {
    private static final int SECONDS_TO_END = 10;

    private final CountDownLatch removed = new CountDownLatch(1);
    private final ExitHook onExit;
    private final Path path;
    private final FileChannel lock;

    ScratchFolder(ProcessContext process) {
        String given = process.environment().getOrDefault("TMPDIR", "");
        String parent = given.isEmpty() ? System.getProperty("java.io.tmpdir") : given;
        Thread user = Thread.currentThread();
        CountDownLatch done = removed;
        onExit = new ExitHook(() -> {
            user.interrupt();
            var unused = Uninterruptibles.awaitUninterruptibly(done, Duration.ofSeconds(SECONDS_TO_END));
        });
        try {
            path = Files.createTempDirectory(process.folder().resolve(parent), ScratchLock.PREFIX)
                    .toRealPath();
            lock = ScratchLock.take(path);
        } catch (IOException failure) {
            removed.countDown();
            onExit.close();
            throw IoErrors.writing(
                    given.isEmpty() ? "cannot create a folder in" : "cannot create a folder in TMPDIR,",
                    parent,
                    failure);
        }
    }

    Path path() {
        return path;
    }

    /** A new folder in this one. */
    Path folder() {
        try {
            return Files.createTempDirectory(path, "build");
        } catch (IOException failure) {
            throw IoErrors.writing("cannot create a folder in", path.toString(), failure);
        }
    }

    static Path write(Path file, byte[] content) {
        try {
            if (!requireNonNull(file.getParent()).toFile().isDirectory()) {
                Files.createDirectories(file.getParent());
            }
            return Files.write(file, content);
        } catch (IOException failure) {
            throw IoErrors.writing("cannot write", file.toString(), failure);
        }
    }

    static Path write(Path file, Node document) {
        return write(file, Yaml.writeAsSpelt(document).getBytes(UTF_8));
    }

    static void copy(UserPath file, Path to) {
        write(to, InputBytes.file(file.onDisk().path(), file.name()));
    }

    @Override
    public void close() {
        try (lock) {
            ScratchLock.remove(path);
        } catch (IOException failure) {
            throw IoErrors.writing("cannot remove", path.toString(), failure);
        } finally {
            removed.countDown();
            onExit.close();
        }
    }
}
