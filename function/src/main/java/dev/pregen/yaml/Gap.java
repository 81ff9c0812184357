package dev.pregen.yaml;

/** A part of an object that a cluster has and the inputs do not tell. Whatever needs it must stop. */
@FunctionalInterface
public interface Gap {
    /** What to throw at a reader. */
    RuntimeException refusal();

    /** Throws the refusal of a gap, if the value has one at any depth. */
    static void requireNone(Node value) {
        if (value instanceof Mapping map) {
            map.requireAllKeys();
            for (int i = 0; i < map.size(); i++) {
                requireNone(map.value(i));
            }
        } else if (value instanceof Sequence list) {
            for (Node item : list.items()) {
                requireNone(item);
            }
        }
    }
}
