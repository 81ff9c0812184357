package dev.pregen.cluster.validation;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import org.jspecify.annotations.Nullable;

/**
 * Tells which parts of a target are as they were in one that passed. Unlike {@code equals}, it does not look into a part
 * that the two share, such as a rule's constant or a clone's data.
 */
@SuppressWarnings("ReferenceEquality")
final class Unchanged {
    private Unchanged() {}

    static boolean value(Node value, @Nullable Node passed) {
        if (value == passed) {
            return true;
        } else if (value instanceof Mapping map) {
            return passed instanceof Mapping old && entries(map, old, null);
        } else if (value instanceof Sequence list) {
            if (!(passed instanceof Sequence old)
                    || old.items().size() != list.items().size()) {
                return false;
            }
            for (int i = 0; i < list.items().size(); i++) {
                if (!value(list.items().get(i), old.items().get(i))) {
                    return false;
                }
            }
            return true;
        }
        return value.equals(passed);
    }

    /** Whether two objects differ only in their namespace. */
    static boolean butForNamespace(Mapping object, Mapping passed) {
        return entries(object, passed, "metadata")
                && entries(object.mapping("metadata"), passed.mapping("metadata"), "namespace");
    }

    private static boolean entries(Mapping map, Mapping old, @Nullable String ignored) {
        if (map.size() != old.size()) {
            return false;
        }
        for (int i = 0; i < map.size(); i++) {
            String key = map.key(i);
            if (!key.equals(old.key(i)) || !(key.equals(ignored) || value(map.value(i), old.value(i)))) {
                return false;
            }
        }
        return true;
    }
}
