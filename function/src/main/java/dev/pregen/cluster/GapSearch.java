package dev.pregen.cluster;

import dev.pregen.diagnostic.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Searches with a test that throws a {@link Problem} where it falls on a gap. A definite answer for any item makes the
 * gaps irrelevant. Without one, the first gap is thrown.
 */
public final class GapSearch {
    private GapSearch() {}

    /** The first answer that an item gives. */
    public static <T, R> Optional<R> first(List<T> items, Function<T, Optional<R>> answer) {
        Problem unknown = null;
        for (T item : items) {
            try {
                Optional<R> found = answer.apply(item);
                if (found.isPresent()) {
                    return found;
                }
            } catch (Problem gap) {
                unknown = unknown == null ? gap : unknown;
            }
        }
        if (unknown != null) {
            throw unknown;
        }
        return Optional.empty();
    }

    public static <T> boolean any(List<T> items, Predicate<T> test) {
        return first(items, item -> Optional.of(item).filter(test)).isPresent();
    }

    public static <T> boolean all(List<T> items, Predicate<T> test) {
        return !any(items, test.negate());
    }
}
