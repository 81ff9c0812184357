package dev.pregen.lifecycle;

import dev.pregen.diagnostic.Problem;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The previous output, which stands in for the cluster.
 *
 * @param otherSets the rule ids in the ledgers of other sets, by set
 * @param unmarked the resources without marks that lie among the output, and are applied with it
 * @param foreign what other sets and subpackages generated, each with a phrase that names its owner
 */
public record Previous(
        Targets generated,
        Optional<Ledger> ledger,
        Map<String, Set<String>> otherSets,
        List<Resource> unmarked,
        Map<ResourceId, String> foreign) {

    /** What this set generated. It is worked out on the first call, which throws a {@link Problem} for damaged files. */
    public interface Targets {
        /** The targets. {@code rendered} spares parsing the files that have their bytes, and never changes the answer. */
        Map<ResourceId, PreviousTarget> byId(List<RenderedTarget> rendered);
    }

    /** A call before the planner has compared the targets with their files has to parse every file. */
    public Map<ResourceId, PreviousTarget> targets() {
        return generated.byId(List.of());
    }

    public boolean isEmpty() {
        return ledger.isEmpty() && targets().isEmpty();
    }
}
