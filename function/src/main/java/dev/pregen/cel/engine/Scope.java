package dev.pregen.cel.engine;

import dev.pregen.formats.Unfilled;
import org.jspecify.annotations.Nullable;

/** The names that an expression can read, and what is left to spend. */
public interface Scope {
    /** The value of a declared name; null for any other, such as that of a type. */
    @Nullable
    Object find(String name);

    Budget budget();

    default Unfilled unfilled() {
        return Unfilled.NONE;
    }
}
