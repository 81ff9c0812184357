package dev.pregen.input;

import dev.pregen.krm.Resource;
import dev.pregen.yaml.Mapping;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What following has found out about the resources.
 *
 * @param appliers the Flux object that applies each resource, by the identity of its body
 * @param unfilled the variables that are left in those. Any other {@code ${NAME}} in them is text
 * @param outOfSight the objects that Flux passes over, and the Flux objects whose own are not read
 */
public record Followed(IdentityHashMap<Mapping, Resource> appliers, Set<String> unfilled, List<Resource> outOfSight) {
    public static final Followed NOTHING = new Followed(new IdentityHashMap<>(), Set.of(), List.of());

    /** Whether the resources stand for all that a cluster gets. */
    public boolean any() {
        return !appliers.isEmpty();
    }

    public Optional<Resource> applierOf(Resource resource) {
        return Optional.ofNullable(appliers.get(resource.body()));
    }
}
