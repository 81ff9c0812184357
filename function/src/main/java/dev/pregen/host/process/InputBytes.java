package dev.pregen.host.process;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Position;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a whole input, up to the limit on its size. */
public final class InputBytes {
    private static final int MOST_MEBIBYTES = 512;

    /** Decoding a text holds it three times over. */
    private static final int LARGEST_INPUT = (int) Math.min(MOST_MEBIBYTES, (Heap.BYTES / 4) >> 20) << 20;

    private InputBytes() {}

    public static byte[] file(Path path, String name) {
        try (InputStream in = new FileInputStream(path.toFile())) {
            if (Files.size(path) > LARGEST_INPUT) {
                throw tooLarge(name);
            }
            return limited(name, in);
        } catch (IOException failure) {
            throw IoErrors.reading(name, Files.exists(path) ? failure : new NoSuchFileException(name));
        }
    }

    /** As {@link #file}, in fewer system calls, for a regular file whose size is known. */
    public static byte[] regularFile(Path path, String name, long size) throws IOException {
        if (size > LARGEST_INPUT) {
            throw tooLarge(name);
        }
        byte[] bytes = new byte[(int) size];
        try (InputStream in = new FileInputStream(path.toFile())) {
            int read = in.readNBytes(bytes, 0, bytes.length);
            return read == size ? bytes : Arrays.copyOf(bytes, read);
        }
    }

    static byte[] limited(String name, InputStream in) throws IOException {
        // FileInputStream's own readNBytes seeks, which fails on a pipe.
        byte[] bytes = new BufferedInputStream(in).readNBytes(LARGEST_INPUT + 1);
        if (bytes.length > LARGEST_INPUT) {
            throw tooLarge(name);
        }
        return bytes;
    }

    private static Problem tooLarge(String name) {
        boolean lowered = (LARGEST_INPUT >> 20) < MOST_MEBIBYTES;
        return new Problem(
                InputCode.INPUT_TOO_LARGE,
                Position.NONE,
                name + " is larger than " + (LARGEST_INPUT >> 20) + " MiB" + (lowered ? ", a quarter of the heap" : ""),
                lowered ? "raise the heap with JDK_JAVA_OPTIONS=-Xmx4g" : "split it into several files");
    }
}
