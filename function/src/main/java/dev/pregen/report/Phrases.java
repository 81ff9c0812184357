package dev.pregen.report;

import dev.pregen.krm.ResourceId;
import java.util.List;

/** Counts and lists in a sentence. */
public final class Phrases {
    private static final int EXAMPLES = 3;

    private Phrases() {}

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The first few items, and how many others there are. */
    public static String some(List<String> items) {
        return some(items, EXAMPLES);
    }

    public static String some(List<String> items, int shown) {
        return items.size() <= shown + 1
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, shown)) + " and " + (items.size() - shown) + " more";
    }

    /** An object as --trigger takes it. */
    public static String name(ResourceId id) {
        return id.kind() + "/" + place(id);
    }

    /** {@code namespace/name}, or the name of a cluster-scoped object. */
    public static String place(ResourceId id) {
        return id.namespace().isEmpty() ? id.name() : id.namespace() + "/" + id.name();
    }
}
