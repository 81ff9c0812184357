package dev.pregen.render;

import dev.pregen.krm.ResourceId;
import dev.pregen.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that a rendering asked about single objects of the previous output. Any output with the same ledger that gives
 * the same answers would have led to the same rendering.
 */
public final class Questions {
    private final Ownership ownership;
    private final History history;
    private final List<ResourceId> ofOwner = new ArrayList<>();
    private final List<ResourceId> ofHistory = new ArrayList<>();

    Questions(Ownership ownership, History history) {
        this.ownership = ownership;
        this.history = history;
    }

    Optional<String> generator(ResourceId id) {
        note(id);
        return ownership.generator(id);
    }

    Optional<Position> handWritten(ResourceId id) {
        note(id);
        return ownership.handWritten(id);
    }

    private void note(ResourceId id) {
        if (ofOwner.isEmpty() || !ofOwner.get(ofOwner.size() - 1).equals(id)) {
            ofOwner.add(id);
        }
    }

    boolean gave(ResourceId id) {
        ofHistory.add(id);
        return history.gave(id);
    }

    public boolean areAnsweredAlikeBy(Ownership otherOwnership, History otherHistory) {
        for (ResourceId id : ownership.equals(otherOwnership) ? List.<ResourceId>of() : ofOwner) {
            if (!ownership.generator(id).equals(otherOwnership.generator(id))
                    || !ownership.handWritten(id).equals(otherOwnership.handWritten(id))) {
                return false;
            }
        }
        for (ResourceId id : ofHistory) {
            if (history.gave(id) != otherHistory.gave(id)) {
                return false;
            }
        }
        return true;
    }
}
