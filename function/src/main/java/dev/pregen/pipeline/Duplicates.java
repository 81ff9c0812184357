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
    private final RunLog findings;
    private final List<Twins> tolerated = new ArrayList<>();

    Duplicates(RunLog findings) {
        this.findings = findings;
    }

    /** Whether the second of two neighbours in id order must be left out. */
    boolean isDuplicate(Resource first, Resource second) {
        if (!first.id().equals(second.id()) || first.name().isEmpty()) {
            return false;
        }
        Twins twins = new Twins(first, second);
        boolean local = first.isLocalConfig() && second.isLocalConfig();
        if (first.stored().equals(second.stored())) {
            if (!local) {
                findings.add(Diagnostic.of(
                        InputCode.DUPLICATE_INPUT, second.at(), twins.message(), "remove one of the two"));
            }
        } else if (local && !countsUnread(first)) {
            tolerated.add(twins);
        } else {
            findings.add(twins.conflict());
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

    void check(RuleResult verdict, Renderer.Setup setup) {
        for (int i = tolerated.size() - 1; i >= 0; i--) {
            Twins twins = tolerated.get(i);
            if (twins.mayTrigger(verdict, setup) || verdict.reads().stream().anyMatch(twins::answer)) {
                findings.add(tolerated.remove(i).conflict());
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

        boolean mayTrigger(RuleResult verdict, Renderer.Setup setup) {
            if (!verdict.trigger().id().equals(kept.id())) {
                return false;
            }
            return !(verdict.outcome() instanceof Outcome.Skipped skipped)
                    || (skipped.stage() != Outcome.Stage.FILTER && !skipsDropped(verdict.rule(), setup));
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
