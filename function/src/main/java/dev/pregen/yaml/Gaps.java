package dev.pregen.yaml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The keys that a map lacks here and may have in a cluster. A key that the map has is known, whatever this says.
 *
 * @param named in the order in which a reader of the whole map is told of them
 * @param others stands for every other key, or is null if the map has no others
 */
public record Gaps(List<Named> named, @Nullable Gap others) {
    public static final Gaps NONE = new Gaps(List.of(), null);

    /** The gap at one key. */
    public record Named(String key, Gap gap) {}

    public static Gaps ofAnyKey(Gap gap) {
        return new Gaps(List.of(), gap);
    }

    public Gaps and(String key, Gap gap) {
        return and(new Gaps(List.of(new Named(key, gap)), null));
    }

    Gaps and(Gaps more) {
        if (isEmpty() || more.isEmpty()) {
            return isEmpty() ? more : this;
        }
        List<Named> both = new ArrayList<>(named);
        for (Named each : more.named) {
            if (namedAt(each.key()) == null) {
                both.add(each);
            }
        }
        return new Gaps(List.copyOf(both), others != null ? others : more.others);
    }

    /** The gap that is named at one key, if any, at another. */
    public Gaps moved(String from, String to) {
        Gap gap = namedAt(from);
        return gap == null ? NONE : NONE.and(to, gap);
    }

    public boolean isEmpty() {
        return named.isEmpty() && others == null;
    }

    @Nullable
    Gap at(String key) {
        Gap own = namedAt(key);
        return own != null ? own : others;
    }

    private @Nullable Gap namedAt(String key) {
        for (Named each : named) {
            if (each.key().equals(key)) {
                return each.gap();
            }
        }
        return null;
    }
}
