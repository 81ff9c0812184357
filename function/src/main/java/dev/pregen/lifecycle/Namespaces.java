package dev.pregen.lifecycle;

import dev.pregen.config.Allowance;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Renderer;
import dev.pregen.yaml.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which Namespaces exist after a run, and which have left the inputs. Each is named by its key. */
final class Namespaces {
    private final Ledger ledger;
    private final Set<String> present = new HashSet<>();
    private final Set<String> departed = new HashSet<>();

    Namespaces(Renderer.Setup setup, Ledger ledger) {
        this.ledger = ledger;
        for (Resource resource : setup.cluster().resources()) {
            note(resource.id());
        }
        setup.ownership().namespaces().forEach(this::note);
    }

    /** Takes note of an object that exists after the run, in case it is a Namespace. */
    void note(ResourceId id) {
        if (id.type().equals(GroupKind.NAMESPACE)) {
            present.add(id.key());
        }
    }

    /**
     * Whether the object's Namespace was among the inputs, and is not now. After a merge the ledger may not list it,
     * but the marks tell too if it was the object's trigger.
     */
    boolean hasLeft(PreviousTarget object) {
        String key = keyOf(object.id());
        return hasLeft(key) || (object.marks().trigger().equals(key) && !present.contains(key));
    }

    private boolean hasLeft(String key) {
        return !present.contains(key)
                && (ledger.triggers().contains(key) || ledger.departed().contains(key));
    }

    private static String keyOf(ResourceId object) {
        return ResourceId.ofNamespace(object.namespace()).key();
    }

    /** Warns once for each Namespace that has left while an object remains in it. */
    void reportStranded(List<Change> changes, RunLog log) {
        Set<String> seen = new HashSet<>();
        for (Change change : changes) {
            if (change.remains() && seen.add(change.id().namespace()) && hasLeft(keyOf(change.id()))) {
                departed.add(keyOf(change.id()));
                log.add(Diagnostic.of(
                                OutputCode.NAMESPACE_LEFT,
                                change.target() == null
                                        ? Position.NONE
                                        : change.target().origin().at(),
                                "Namespace " + change.id().namespace() + " has left the inputs, but a rule still gives "
                                        + change.id(),
                                "restore the Namespace, or remove the trigger or the rule")
                        .scopedTo(Allowance.nameOf(
                                ResourceId.ofNamespace(change.id().namespace()))));
            }
        }
    }

    Set<String> present() {
        return present;
    }

    Set<String> departed() {
        return departed;
    }
}
