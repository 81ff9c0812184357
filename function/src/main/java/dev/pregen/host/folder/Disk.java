package dev.pregen.host.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** The steps that change an output folder. A run can be stopped between any two of them. */
public interface Disk {
    Disk REAL = new Disk() {};

    default void createFolder(Path folder) throws IOException {
        Files.createDirectory(folder);
    }

    /** Creates a file that does not exist, not even as a link. */
    default void create(Path file, byte[] bytes) throws IOException {
        Files.write(file, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    default void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    default void delete(Path path) throws IOException {
        Files.deleteIfExists(path);
    }
}
