package dev.pregen.output;

import dev.pregen.diagnostic.Problem;
import dev.pregen.lifecycle.PreviousTarget;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Node;
import org.jspecify.annotations.Nullable;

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
    non-sealed interface Generated extends StoredDocument, PreviousTarget {
        /** Whether its file has Argo CD's skip marker where writing the object again may not remove it. */
        boolean keepsSkipMarker();
    }

    /**
     * A file that looks like one generated object of the set that is rendered. Most have the very bytes of their
     * targets, and so are never parsed.
     */
    non-sealed interface Unread extends StoredDocument {
        /**
         * The object in the file. Throws a {@link Problem} if it holds anything else.
         *
         * @param likely the target that belongs at this path
         */
        Generated read(@Nullable RenderedTarget likely, String set);
    }

    /** Any other document: a ledger, a kustomization, or something that a user wrote. */
    record Unmarked(String path, int index, Node root, boolean mustBeRewritten) implements StoredDocument {
        public Unmarked(String path, int index, Node root) {
            this(path, index, root, false);
        }
    }
}
