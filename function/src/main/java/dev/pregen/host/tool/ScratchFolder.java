package dev.pregen.host.tool;

import dev.pregen.host.process.IoErrors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder that only this user can read. It may hold Secrets, so an interrupted run removes it too. */
final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final Thread onExit = new Thread(this::remove);

    ScratchFolder() {
        try {
            path = Files.createTempDirectory("pregen-").toRealPath();
        } catch (IOException failure) {
            throw IoErrors.writing("cannot create a folder in", System.getProperty("java.io.tmpdir"), failure);
        }
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path path() {
        return path;
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onExit);
        remove();
    }

    private void remove() {
        try (Stream<Path> all = Files.walk(path)) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException failure) {
            throw IoErrors.writing("cannot remove", path.toString(), failure);
        }
    }
}
