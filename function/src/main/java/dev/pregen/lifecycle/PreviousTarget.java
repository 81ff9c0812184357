package dev.pregen.lifecycle;

import dev.pregen.krm.HostKeys;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.rule.Marks;
import dev.pregen.secrets.Sops;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.PlainForms;
import dev.pregen.yaml.Position;

/** An object that this set generated earlier, as it stands now, edits included. */
public interface PreviousTarget {
    ResourceId id();

    Marks marks();

    Position at();

    /** The object without the annotations of the host. A folder parses it again for each call. */
    Mapping tree();

    /**
     * Whether it means to every applier what a target does, in whatever layout. Equal trees may still differ in a
     * spelling, or in the order of a clone's values that a SOPS MAC covers.
     */
    default boolean isSameAs(RenderedTarget target) {
        Mapping stored = tree();
        Mapping wanted = target.tree();
        return HostKeys.unstamped(stored).equals(HostKeys.unstamped(wanted))
                && PlainForms.agree(stored, wanted)
                && (target.origin().source() == null || Sops.inSameOrder(stored, wanted));
    }
}
