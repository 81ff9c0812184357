package dev.pregen.lifecycle;

import dev.pregen.krm.ResourceId;
import dev.pregen.render.Marks;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/** An object that this set generated earlier, as it stands now, edits included. */
public interface PreviousTarget {
    ResourceId id();

    Marks marks();

    Position at();

    /** The object without the annotations of the host. A folder parses it again for each call. */
    Mapping tree();

    /** Whether it has the content of a target, in whatever layout. */
    default boolean isSameAs(RenderedTarget target) {
        return tree().equals(target.tree());
    }
}
