package dev.pregen.lifecycle;

import dev.pregen.cluster.ServerDefaults;
import dev.pregen.krm.Resource;
import dev.pregen.render.RenderedTarget;
import dev.pregen.yaml.Mapping;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps an upgrade from changing files. The release of ledger format 1 showed rules their inputs as written, so a target
 * that copies a port or a quantity may now be spelt another way, though a cluster would store the same object.
 */
final class Upgrade {
    private Upgrade() {}

    /** The plan without its updates, if it has a ledger of format 1 and nothing but such respellings. */
    static Plan spare(Plan plan, ServerDefaults defaults) {
        if (plan.ledger().orElseThrow().format() > 1) {
            return plan;
        }
        List<Change> changes = new ArrayList<>(plan.changes().size());
        for (Change change : plan.changes()) {
            RenderedTarget written = change.written();
            PreviousTarget before = change.before();
            if (written == null && change.remarked() == null && change.action() != Change.Action.DELETE) {
                changes.add(change);
            } else if (written != null && before != null && isRespelt(before.tree(), written, defaults)) {
                changes.add(Change.following(Change.Action.UNCHANGED, before, written));
            } else {
                return plan;
            }
        }
        return new Plan(changes, plan.ledger(), plan.withheld());
    }

    private static boolean isRespelt(Mapping before, RenderedTarget target, ServerDefaults defaults) {
        Mapping after = target.tree();
        Resource resource = Resource.of(after);
        return target.origin().source() == null
                && !before.equals(after)
                && defaults.on(resource, before).equals(defaults.on(resource, after));
    }
}
