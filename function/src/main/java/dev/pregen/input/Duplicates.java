package dev.pregen.input;

import dev.pregen.cluster.Lookups;
import dev.pregen.cluster.OfflineCluster;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.krm.GroupKind;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.render.RuleResult;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Trigger;
import dev.pregen.secrets.SecretWrapper;
import dev.pregen.yaml.YamlException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Deals with inputs that can be read in two ways, because they share an id, repeat a key or have an unknown tag. Charts
 * are full of them, such as an install hook and an upgrade hook of one name. So they are reported only once a rule depends
 * on which one it gets.
 */
public final class Duplicates {
    private final RunLog log;

    /** By the kind and id that a rule would ask for. */
    private final Map<GroupKind, Map<ResourceId, List<Doubt>>> doubts = new HashMap<>();

    /**
     * @param kept what the rules see
     * @param other its twin, or itself if it repeats a key or has a tag
     */
    private record Doubt(Resource kept, Resource other, Diagnostic report) {}

    Duplicates(RunLog log) {
        this.log = log;
    }

    /** Takes two neighbours in the order of ids. If they share one, the second is to be left out. */
    @SuppressWarnings("ReferenceEquality") // One document that came in twice is no duplicate.
    boolean isDuplicate(Resource first, Resource second) {
        if (!first.id().equals(second.id()) || first.name().isEmpty()) {
            return false;
        }
        String message = second.id() + " is also defined at " + first.at();
        if (!first.stored().equals(second.stored())) {
            doubt(
                    new Doubt(
                            first,
                            second,
                            Diagnostic.of(
                                    InputCode.CONFLICTING_INPUTS,
                                    second.at(),
                                    message + ", with other content",
                                    "keep one of the two; if they are a base and an overlay, list only the overlay, and leave option build on")));
        } else if (first.body() != second.body() && !(first.isLocalConfig() && second.isLocalConfig())) {
            doubt(new Doubt(first, second, Diagnostic.of(InputCode.DUPLICATE_INPUT, second.at(), message, "")));
        }
        return true;
    }

    void noteRepeatedKey(Resource resource) {
        Optional<YamlException> repeat = resource.body().repeatedKey();
        if (repeat.isPresent()) {
            doubt(new Doubt(resource, resource, Diagnostic.of(repeat.get())));
        }
    }

    private void doubt(Doubt doubt) {
        // A rule sees the Namespace of its trigger without asking for it.
        if (doubt.kept().isNamespace()) {
            log.add(doubt.report());
            return;
        }
        index(doubt.kept().id(), doubt);
        for (Resource resource : List.of(doubt.kept(), doubt.other())) {
            SecretWrapper.of(resource).ifPresent(wrapper -> index(wrapper.secret(), doubt));
        }
    }

    private void index(ResourceId id, Doubt doubt) {
        doubts.computeIfAbsent(id.type(), type -> new LinkedHashMap<>())
                .computeIfAbsent(id, key -> new ArrayList<>())
                .add(doubt);
    }

    private List<Doubt> about(ResourceId id) {
        return doubts.getOrDefault(id.type(), Map.of()).getOrDefault(id, List.of());
    }

    /** Reports the doubts about the policies and exceptions that are to be compiled. */
    void checkPolicies(List<Resource> documents) {
        for (Resource document : documents) {
            for (Doubt doubt : about(document.id())) {
                log.add(doubt.report());
            }
        }
    }

    /** Whether a result may depend on an input that is in doubt. */
    public boolean concern(RuleResult result) {
        if (doubts.isEmpty()) {
            return false;
        }
        return !about(result.trigger().id()).isEmpty()
                || result.reads().stream().anyMatch(read -> !answering(read).isEmpty());
    }

    /** Reports the doubts that the rules have turned out to depend on. */
    public void check(Rendering rendering, Renderer.Setup setup) {
        rendering.results().stream().filter(this::concern).forEach(result -> check(result, setup));
    }

    private void check(RuleResult result, Renderer.Setup setup) {
        for (Doubt doubt : about(result.trigger().id())) {
            if (mayTrigger(doubt, result, setup)) {
                log.add(doubt.report());
            }
        }
        for (Lookups.Read read : result.reads()) {
            answering(read).forEach(doubt -> log.add(doubt.report()));
        }
    }

    private List<Doubt> answering(Lookups.Read read) {
        if (!read.name().isEmpty()) {
            List<Doubt> named = about(new ResourceId(read.type(), read.namespace(), read.name()));
            return named.isEmpty() ? about(new ResourceId(read.type(), "", read.name())) : named;
        }
        List<Doubt> listed = new ArrayList<>();
        doubts.getOrDefault(read.type(), Map.of()).forEach((id, all) -> {
            if (read.namespace().isEmpty()
                    || id.namespace().isEmpty()
                    || read.namespace().equals(id.namespace())) {
                all.stream().filter(doubt -> mayBeListed(doubt, read)).forEach(listed::add);
            }
        });
        return listed;
    }

    /** The labels of a wrapper are not those of its Secret, and a repeated key may have hidden some. */
    private static boolean mayBeListed(Doubt doubt, Lookups.Read read) {
        return !doubt.kept().type().equals(read.type())
                || doubt.kept() == doubt.other()
                || read.selector().matches(doubt.kept().labels())
                || read.selector().matches(doubt.other().labels());
    }

    private static boolean mayTrigger(Doubt doubt, RuleResult result, Renderer.Setup setup) {
        return !(result.outcome() instanceof Outcome.Skipped skipped)
                || (skipped.stage() != Outcome.Stage.FILTER
                        && (doubt.kept() == doubt.other() || !skips(result.rule(), doubt.other(), setup)));
    }

    private static boolean skips(Rule rule, Resource other, Renderer.Setup setup) {
        OfflineCluster cluster = setup.cluster();
        Optional<Resource> namespace = cluster.namespace(other.namespace());
        return !rule.watches(other.apiVersion(), other.type())
                || rule.evaluate(
                                new Trigger(other, namespace, setup.requester(), cluster.kinds()),
                                new Lookups(cluster, other))
                        instanceof Outcome.Skipped;
    }
}
