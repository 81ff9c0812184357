package dev.pregen.pipeline;

import dev.pregen.cluster.Cluster;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.render.Mutation;
import dev.pregen.render.TargetMutator;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import java.util.List;
import java.util.Optional;

/**
 * The inputs as a cluster would store them, after its mutate rules.
 *
 * @param targetMutator absent if no input has a mutate rule
 * @param mutations what the rules changed, in a run in detail. It grows while targets are rendered
 */
record AdmittedInputs(
        List<Resource> triggers, Cluster cluster, Optional<TargetMutator> targetMutator, List<Mutation> mutations) {

    /** Without a mutate rule this loads none of the code for one. */
    static AdmittedInputs of(
            Inputs inputs, Roles roles, List<Policy> policies, Mapping values, boolean detailed, RunLog log) {
        for (List<Resource> resources : List.of(roles.policies, roles.cluster.resources())) {
            for (Resource resource : resources) {
                if (PolicyKinds.mutates(resource)) {
                    return new Mutations(inputs, roles, values).admit(policies, detailed, log);
                }
            }
        }
        return new AdmittedInputs(roles.triggers, roles.cluster, Optional.empty(), List.of());
    }
}
