package dev.pregen.cluster.validation;

import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Some valid targets from one place in a policy. Many triggers give the same content, such as the quota of a tier. */
final class PassedTargets {
    private static final int KEPT = 256;

    private final Mapping first;
    private final Map<Integer, Mapping> byContent = new HashMap<>();

    PassedTargets(Mapping first) {
        this.first = first;
    }

    /** One that probably has the same content, or else one that at least has the same constant parts. */
    Mapping like(Mapping target) {
        return byContent.getOrDefault(hash(target, first), first);
    }

    void add(Mapping target) {
        if (byContent.size() < KEPT) {
            byContent.put(hash(target, first), target);
        }
    }

    /** Leaves out metadata, and does not look into what the two values share. */
    @SuppressWarnings("ReferenceEquality")
    private static int hash(Node value, @Nullable Node other) {
        int hash = 0;
        if (value == other) {
            return hash;
        } else if (value instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                if (!map.key(i).equals("metadata")) {
                    hash = 31 * hash
                            + hash(map.value(i), other instanceof Mapping old && i < old.size() ? old.value(i) : null);
                }
            }
            return hash;
        } else if (value instanceof Sequence list) {
            List<Node> others = other instanceof Sequence old ? old.items() : List.of();
            for (int i = 0; i < list.items().size(); i++) {
                hash = 31 * hash + hash(list.items().get(i), i < others.size() ? others.get(i) : null);
            }
            return hash;
        }
        return value.hashCode();
    }
}
