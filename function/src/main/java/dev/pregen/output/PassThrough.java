package dev.pregen.output;

import dev.pregen.check.Result;
import dev.pregen.config.PolicyKinds;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.rule.Marks;
import dev.pregen.rule.Policy;
import dev.pregen.yaml.Mapping;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides what a stateless run passes on of its input resources. */
public final class PassThrough {
    private final Result run;
    private final Map<ResourceId, Policy> ran = new HashMap<>();
    private final Set<ResourceId> taken = new HashSet<>();

    public PassThrough(Result run) {
        this.run = run;
        for (Policy policy : run.policies()) {
            if (!policy.rules().isEmpty()) {
                ran.put(policy.document().id(), policy);
            }
        }
    }

    /**
     * What is printed for an input, if anything. A policy loses the rules that pregen ran, so that a live Kyverno does
     * not run them again. An object that pregen generated earlier is dropped if a new target or a hand-written
     * resource has its id. Any other input passes unchanged.
     */
    public Optional<Mapping> of(Resource resource) {
        Optional<Marks> marks = Marks.of(resource.body());
        if (marks.isPresent()) {
            if (taken.isEmpty()) {
                run.plan().changes().forEach(change -> taken.add(change.id()));
                run.triggers().forEach(handWritten -> taken.add(handWritten.id()));
            }
            return taken.contains(run.idOf(resource)) ? Optional.empty() : Optional.of(resource.body());
        }
        Policy policy = PolicyKinds.isPolicy(resource) ? ran.get(run.idOf(resource)) : null;
        if (policy == null
                || !policy.document().body().find("spec").equals(resource.body().find("spec"))) {
            return Optional.of(resource.body());
        }
        return policy.remainder().map(rest -> resource.body().with("spec", rest.find("spec")));
    }
}
