package dev.pregen.host.process;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Puts a fault of the file system into one line. */
public final class IoErrors {
    private IoErrors() {}

    public static Problem reading(String name, IOException failure) {
        return new Problem(InputCode.CANNOT_READ, Position.NONE, "cannot read " + name + ": " + reason(failure), "");
    }

    /** The action is a phrase such as "cannot remove". */
    public static Problem writing(String action, String name, IOException failure) {
        return new Problem(OutputCode.CANNOT_WRITE, Position.NONE, action + " " + name + ": " + reason(failure), "");
    }

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
