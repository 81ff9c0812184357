package dev.pregen.check;

import dev.pregen.admission.Admission;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.input.Inputs;
import dev.pregen.input.Roles;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.lifecycle.Plan;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import java.util.List;

/**
 * What the steps of a run have made, before its messages are judged.
 *
 * @param policies those that compiled
 */
public record Result(
        Inputs inputs,
        Roles roles,
        List<Policy> policies,
        Admission admitted,
        Renderer.Setup setup,
        Rendering rendering,
        Plan plan) {
    public Result with(Plan planned) {
        return new Result(inputs, roles, policies, admitted, setup, rendering, planned);
    }

    public Options options() {
        return inputs.options();
    }

    /** The resources as a cluster would store them, in the order of their ids. */
    public List<Resource> triggers() {
        return admitted.triggers();
    }

    public OfflineCluster cluster() {
        return admitted.cluster();
    }

    /** The rules that ran, in the order of their policies. */
    public List<Rule> rules() {
        return policies.stream().flatMap(policy -> policy.rules().stream()).toList();
    }

    /** Whether some rule matches this kind. */
    public boolean watches(String apiVersion, GroupKind type) {
        return rules().stream().anyMatch(rule -> rule.watches(apiVersion, type));
    }

    /** The id of an input, in the namespace where the API server would put it. */
    public ResourceId idOf(Resource input) {
        return roles.place(input).id();
    }

    /** Whether what has been said so far will stop the run. */
    public boolean isStoppedBy(RunLog log) {
        return Diagnostic.anyError(options().strictness().judge(log.list()));
    }
}
