package dev.pregen.render;

import dev.pregen.cluster.Lookups;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Trigger;
import java.util.List;
import java.util.Optional;

/** Runs one rule on one trigger, which need not be among the inputs. Nothing is claimed, chained or reported. */
public final class Rehearsal {
    private final Renderer.Setup setup;
    private final TargetBuilder builder;

    public Rehearsal(Renderer.Setup setup) {
        this.setup = setup;
        this.builder = new TargetBuilder(setup, new RunLog());
    }

    /** With {@code fromSecret}, the trigger may hold a Secret's values, whatever its kind. */
    public RuleResult run(Rule rule, Resource resource, Optional<Resource> namespace, boolean fromSecret) {
        Trigger trigger = new Trigger(
                resource, namespace, setup.requester(), setup.cluster().kinds());
        Lookups lookups = new Lookups(
                setup.cluster(),
                resource,
                fromSecret
                        || (setup.mutator().isPresent() && setup.mutator().get().triggersHoldSecrets()));
        lookups.assumeNamespace(namespace);
        return builder.finish(rule, resource, rule.evaluate(trigger, lookups), lookups, false);
    }

    /** The result for a trigger of a kind that the rule does not watch. */
    public static RuleResult unwatched(Rule rule, Resource resource) {
        Outcome skipped = new Outcome.Skipped(Outcome.Stage.MATCH, rule.at(), () -> "it is of another kind");
        return new RuleResult(rule, resource, skipped, List.of(), List.of(), List.of(), List.of(), false, false);
    }
}
