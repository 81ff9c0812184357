package dev.pregen.lifecycle;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Clones;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Position;

/** An object that this set generated earlier, as it stands now, edits included. */
public interface PreviousTarget {
    ResourceId id();

    Marks marks();

    Position at();

    /** The object without the annotations of the host. A folder parses it again for each call. */
    Mapping tree();

    /** Whether it has the content of a target, in whatever layout. A clone must also spell its values as its source does. */
    default boolean isSameAs(RenderedTarget target) {
        Mapping stored = tree();
        Mapping wanted = target.tree();
        return HostKeys.unstamped(stored).equals(HostKeys.unstamped(wanted))
                && (target.origin().source() == null || Clones.isFaithful(stored, wanted));
    }
}
