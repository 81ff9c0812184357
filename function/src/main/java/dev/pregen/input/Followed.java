package dev.pregen.input;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What following has found out about the resources.
 *
 * @param appliers the followed object that applies each resource, by the identity of its body
 * @param applications those of Argo CD that deploy to this cluster; nothing if the run does not follow
 * @param unfilled the variables that are left in the resources. Any other {@code ${NAME}} in them is text
 * @param skipped the objects that their applier passes over, by the identity of their bodies
 * @param doubts by the key of a followed object
 * @param objects all that were followed, which need not be in this cluster
 */
public record Followed(
        IdentityHashMap<Mapping, Resource> appliers,
        Optional<List<Resource>> applications,
        Set<String> unfilled,
        IdentityHashMap<Mapping, Resource> skipped,
        Map<String, List<Doubt>> doubts,
        List<Resource> objects) {
    /**
     * Why the cluster may keep what a followed object no longer shows. An object that has long been in this state may
     * still lose a Namespace on purpose, so the ledger records the state.
     *
     * @param reason the words that follow the object's id in a message
     */
    public record Doubt(String state, String reason) {}

    public static final Followed NOTHING = new Followed(
            new IdentityHashMap<>(), Optional.empty(), Set.of(), new IdentityHashMap<>(), Map.of(), List.of());

    /** Whether the resources stand for all that a cluster gets. */
    public boolean any() {
        return !appliers.isEmpty();
    }

    public Optional<Resource> applierOf(Resource resource) {
        return Optional.ofNullable(appliers.get(resource.body()));
    }
}
