package dev.pregen.output;

import dev.pregen.yaml.Mapping;
import java.util.function.Supplier;

/** One change to an {@link OutputTree}. New text is one block document without {@code ---}, made when it is needed. */
public sealed interface DocumentChange {
    String path();

    /** A change to a document that is there. */
    sealed interface Existing extends DocumentChange {
        StoredDocument old();

        @Override
        default String path() {
            return old().path();
        }
    }

    /** A new document at the end of a file, which may be new too. */
    record Add(String path, Supplier<String> text) implements DocumentChange {}

    record Replace(StoredDocument old, Supplier<String> text) implements Existing {}

    /** Only the marks change. A user may have edited the document, so its comments and layout should stay. */
    record Remark(StoredDocument old, Mapping tree) implements Existing {}

    record Remove(StoredDocument old) implements Existing {}
}
