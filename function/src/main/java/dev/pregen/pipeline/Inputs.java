package dev.pregen.pipeline;

import dev.pregen.config.Options;
import dev.pregen.krm.Resource;
import dev.pregen.lifecycle.Previous;
import dev.pregen.rule.Requester;
import java.util.List;
import java.util.Optional;

/**
 * Everything that a run depends on.
 *
 * @param resources triggers, clone sources and lookup targets
 * @param context for lookups and cloning only
 * @param policies the documents that were given as policies
 * @param previous the previous output; a stateless run has none
 */
public record Inputs(
        String set,
        Options options,
        List<Resource> resources,
        List<Resource> context,
        List<Resource> policies,
        Optional<Requester> requester,
        Optional<Previous> previous) {

    public Inputs with(Previous output) {
        return new Inputs(set, options, resources, context, policies, requester, Optional.of(output));
    }
}
