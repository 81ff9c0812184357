package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pregen.host.process.InputBytes;
import dev.pregen.host.process.IoErrors;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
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
