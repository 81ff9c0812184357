package dev.pregen.output;

import java.util.List;
import java.util.Optional;

/** A tree of files that holds generated output: a folder on disk, or the items of a package. Paths use slashes. */
public interface OutputTree {
    /** Where new files and the ledger go: "" for the top, or a path that ends in a slash. */
    String folder();

    /** Every document in the tree, generated or not. */
    List<StoredDocument> documents();

    /** The path that keeps a new file from being created at this one, if any does. */
    Optional<String> obstacle(String path);

    /** Whether there is a file without content at this path, as a failed write or a shell redirection leaves. */
    default boolean isEmptied(String path) {
        return false;
    }

    /** What messages call a path. */
    String nameOf(String path);

    /** Whether the document belongs to a subpackage, which renders its own output. */
    default boolean isInSubpackage(StoredDocument document) {
        return false;
    }
}
