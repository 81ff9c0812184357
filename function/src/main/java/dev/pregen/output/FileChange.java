package dev.pregen.output;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * One file to write or delete.
 *
 * @param path relative to the output folder
 * @param content the new text; none for a deletion
 */
public record FileChange(String path, boolean existed, Optional<Supplier<String>> content) {
    static FileChange writing(String path, boolean existed, String text) {
        return new FileChange(path, existed, Optional.of(() -> text));
    }

    /** What a render would do, as a verb. */
    public String verb() {
        return content.isEmpty() ? "delete" : existed ? "update" : "create";
    }
}
