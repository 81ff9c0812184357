package dev.pregen.host.folder;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * One file to write or delete.
 *
 * @param content the new text; none for a deletion
 */
public record FileChange(String path, boolean existed, Optional<Supplier<String>> content) {
    /** What a render would do, as a verb. */
    public String verb() {
        return content.isEmpty() ? "delete" : existed ? "update" : "create";
    }
}
