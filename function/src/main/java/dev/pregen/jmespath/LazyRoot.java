package dev.pregen.jmespath;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import org.jspecify.annotations.Nullable;

/** The root object of an expression, whose entries are computed when they are read. What it throws passes through. */
public interface LazyRoot {
    /** The value of a name, or Java's null when there is none. */
    @Nullable
    Node get(String name);

    /** Every entry, for an expression that reads the root itself with {@code @} or {@code *}. */
    Mapping all();
}
