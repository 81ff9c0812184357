package dev.pregen.lifecycle;

import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The previous output, which stands in for the cluster.
 *
 * @param targets what this set generated, by id
 * @param otherSets the rule ids in the ledgers of other sets, by set
 * @param unmarked the resources without marks that lie among the output, and are applied with it
 * @param foreign what other sets and subpackages generated, each with a phrase that names its owner
 */
public record Previous(
        Map<ResourceId, PreviousTarget> targets,
        Optional<Ledger> ledger,
        Map<String, Set<String>> otherSets,
        List<Resource> unmarked,
        Map<ResourceId, String> foreign) {

    public boolean isEmpty() {
        return targets.isEmpty() && ledger.isEmpty();
    }
}
