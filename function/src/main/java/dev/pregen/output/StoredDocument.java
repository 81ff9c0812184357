package dev.pregen.output;

import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.yaml.Node;

/** One document of an {@link OutputTree}. */
public sealed interface StoredDocument {
    String path();

    /** The number by which its tree knows it. */
    int index();

    /** Whether its file must be written again even if the content is right, as when it has Git's conflict markers. */
    default boolean mustBeRewritten() {
        return false;
    }

    /** An object with pregen's marks. A tree has many, and most turn out to be unchanged, so it is parsed on demand. */
    non-sealed interface Generated extends StoredDocument, PreviousTarget {}

    /** Any other document: a ledger, a kustomization, or something that a user wrote. */
    record Unmarked(String path, int index, Node root, boolean mustBeRewritten) implements StoredDocument {
        public Unmarked(String path, int index, Node root) {
            this(path, index, root, false);
        }
    }
}
