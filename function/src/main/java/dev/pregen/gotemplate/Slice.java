package dev.pregen.gotemplate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Go slice.
 *
 * @param own whether the running template made it, and so may change it
 */
public record Slice(List<Object> items, Kind kind, boolean own) {
    static final Slice NIL = new Slice(List.of(), Kind.NIL, false);

    /** Go's type of the slice, as far as it shows. */
    public enum Kind {
        ANY,
        /** Empty, and null in JSON. */
        NIL,
        STRINGS,
        /** Of another type, such as {@code []int}. */
        TYPED,
        /** The keys or values of a map, which Go gives in a random order. */
        UNORDERED
    }

    /** One that a generator gives. */
    public static Slice given(Kind kind, List<?> items) {
        return new Slice(List.copyOf(items), kind, false);
    }

    static Slice of(List<?> items) {
        return of(Kind.ANY, items);
    }

    static Slice of(Kind kind, List<?> items) {
        return new Slice(new ArrayList<>(items), kind, true);
    }

    /** The items, for whatever depends on their order. */
    List<Object> ordered() {
        if (kind == Kind.UNORDERED && items.size() > 1) {
            throw TemplateFault.unsupported(
                    "the order of keys or values, which is random", "pipe them into sortAlpha, or range over the map");
        }
        return items;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slice that && ordered().equals(that.ordered()) && kind == that.kind;
    }

    @Override
    public int hashCode() {
        return items.hashCode();
    }
}
