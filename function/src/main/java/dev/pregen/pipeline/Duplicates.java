package dev.pregen.pipeline;

import dev.pregen.cluster.Cluster;
import dev.pregen.cluster.Lookups;
import dev.pregen.config.PolicyKinds;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Renderer;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Trigger;
import dev.pregen.secrets.SecretWrapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Deals with inputs that share an id. Packages may each have a function's settings under one name, and those are never
 * applied. So local-config objects that differ are an error only once a rule depends on which of them it gets.
 */
final class Duplicates {
    private final RunLog log;
    private final List<Twins> tolerated = new ArrayList<>();

    Duplicates(RunLog log) {
        this.log = log;
    }

    /** Takes two neighbours in the order of ids. If they share one, it reports that and the second is to be left out. */
    boolean isDuplicate(Resource first, Resource second) {
        if (!first.id().equals(second.id()) || first.name().isEmpty()) {
            return false;
        }
        Twins twins = new Twins(first, second);
        boolean local = first.isLocalConfig() && second.isLocalConfig();
        if (first.stored().equals(second.stored())) {
            if (!local) {
                log.add(Diagnostic.of(
                        InputCode.DUPLICATE_INPUT, second.at(), twins.message(), "remove one of the two"));
            }
        } else if (local && !countsUnread(first)) {
            tolerated.add(twins);
        } else {
            log.add(twins.conflict());
        }
        return true;
    }

    private static boolean countsUnread(Resource resource) {
        return resource.isNamespace()
                || resource.isSecret()
                || SecretWrapper.of(resource).isPresent()
                || PolicyKinds.isPolicy(resource)
                || PolicyKinds.isException(resource);
    }

    /** Whether a result may depend on which of two tolerated twins its rule got. */
    boolean concern(RuleResult result) {
        for (Twins twins : tolerated) {
            if (result.trigger().id().equals(twins.kept().id())
                    || result.reads().stream().anyMatch(twins::answer)) {
                return true;
            }
        }
        return false;
    }

    void check(RuleResult result, Renderer.Setup setup) {
        for (int i = tolerated.size() - 1; i >= 0; i--) {
            Twins twins = tolerated.get(i);
            if (twins.mayTrigger(result, setup) || result.reads().stream().anyMatch(twins::answer)) {
                log.add(tolerated.remove(i).conflict());
            }
        }
    }

    private record Twins(Resource kept, Resource dropped) {
        String message() {
            return dropped.id() + " is also defined at " + kept.at();
        }

        Diagnostic conflict() {
            return Diagnostic.of(
                    InputCode.CONFLICTING_INPUTS,
                    dropped.at(),
                    message() + ", with other content",
                    "remove one of the two; if one is a patch, pipe kustomize build into pregen");
        }

        boolean mayTrigger(RuleResult result, Renderer.Setup setup) {
            if (!result.trigger().id().equals(kept.id())) {
                return false;
            }
            return !(result.outcome() instanceof Outcome.Skipped skipped)
                    || (skipped.stage() != Outcome.Stage.FILTER && !skipsDropped(result.rule(), setup));
        }

        private boolean skipsDropped(Rule rule, Renderer.Setup setup) {
            Cluster cluster = setup.cluster();
            Optional<Resource> namespace = cluster.get(ResourceId.ofNamespace(dropped.namespace()));
            return rule.evaluate(
                            new Trigger(dropped, namespace, setup.requester(), cluster.kinds()),
                            new Lookups(cluster, dropped))
                    instanceof Outcome.Skipped;
        }

        boolean answer(Lookups.Read read) {
            ResourceId id = kept.id();
            return read.type().equals(id.type())
                    && (read.namespace().isEmpty()
                            || id.namespace().isEmpty()
                            || read.namespace().equals(id.namespace()))
                    && (read.name().isEmpty() || read.name().equals(id.name()))
                    && (read.selector().matches(kept.labels())
                            || read.selector().matches(dropped.labels()));
        }
    }
}
