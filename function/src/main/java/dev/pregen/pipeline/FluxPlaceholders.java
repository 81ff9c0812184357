package dev.pregen.pipeline;

import dev.pregen.cluster.Cluster;
import dev.pregen.cluster.Lookups;
import dev.pregen.config.FluxVariables;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.formats.Envsubst;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.Renderer;
import dev.pregen.render.Rendering;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Policy;
import dev.pregen.rule.Rule;
import dev.pregen.rule.Target;
import dev.pregen.rule.Trigger;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Node.Text;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Under Flux: warns where a {@code ${NAME}} that is left for postBuild makes the output wrong or unsafe. */
final class FluxPlaceholders {
    private static final int MOST_PROBES = 200;

    private final Renderer.Setup setup;
    private final Cluster cluster;
    private final RunLog log;
    private final Map<String, Set<String>> ownNames = new HashMap<>();
    private final Map<String, List<String>> probes = new HashMap<>();

    /** Whether a rule decides on a variable, for triggers that have it in the same fields and end the same way. */
    private final Map<List<Object>, Boolean> decided = new HashMap<>();

    FluxPlaceholders(Renderer.Setup setup, RunLog log) {
        this.setup = setup;
        this.cluster = setup.cluster();
        this.log = log;
    }

    void check(Rendering rendering) {
        for (Resource trigger : rendering.watched()) {
            if (hasPlaceholder(trigger.body())
                    || namespaceOf(trigger)
                            .filter(namespace -> hasPlaceholder(namespace.body()))
                            .isPresent()) {
                checkDecisions(trigger);
            }
        }
        for (RenderedTarget target : rendering.targets()) {
            // A clone is meant to be what its source is in the cluster, filled in.
            if (target.origin().source() == null && target.text().contains("${")) {
                checkCopies(target);
            }
        }
    }

    private static boolean hasPlaceholder(Node node) {
        if (node instanceof Mapping map) {
            for (int i = 0; i < map.size(); i++) {
                if (hasPlaceholder(map.value(i))) {
                    return true;
                }
            }
        }
        for (Node item : node.list()) {
            if (hasPlaceholder(item)) {
                return true;
            }
        }
        return node instanceof Text text && text.value().contains("${");
    }

    private Optional<Resource> namespaceOf(Resource trigger) {
        return trigger.isNamespace() ? Optional.of(trigger) : cluster.get(ResourceId.ofNamespace(trigger.namespace()));
    }

    private static Set<String> namesIn(Node node) {
        return new TreeSet<>(Envsubst.names(Json.write(node)));
    }

    /** Names and labels are too short and plain to hold a secret, and whoever writes them is trusted with them. */
    private void checkCopies(RenderedTarget target) {
        Mapping tree = target.tree();
        Set<String> copied = FluxVariables.optsOut(tree) ? new TreeSet<>() : namesIn(tree);
        copied.removeAll(ownNames.computeIfAbsent(target.rule().id(), id -> namesInPolicyOf(target.rule())));
        List<Resource> holders = new ArrayList<>(List.of(target.trigger()));
        namespaceOf(target.trigger()).ifPresent(holders::add);
        for (Resource holder : holders) {
            copied.removeAll(Envsubst.names(holder.id().key()));
            copied.removeAll(namesIn(holder.labels()));
        }
        if (!copied.isEmpty()) {
            log.add(
                    target.blame(Diagnostic.of(
                            InputCode.PLACEHOLDER_COPIED,
                            target.origin().at(),
                            "the rule copies "
                                    + Sensitive.mark("${" + copied.iterator().next() + "}")
                                    + " from an input into its target, where Flux's postBuild would fill it in",
                            "list it under variables; or, to keep the text, give the target the annotation "
                                    + FluxVariables.SUBSTITUTE + ": disabled")),
                    target.origin().sensitive());
        }
    }

    private Set<String> namesInPolicyOf(Rule rule) {
        Set<String> names = new HashSet<>();
        setup.policies().stream()
                .filter(policy -> policy.rules().contains(rule))
                .forEach(policy -> names.addAll(namesIn(LabelReads.textOf(policy, rule))));
        return names;
    }

    private void checkDecisions(Resource trigger) {
        if (setup.options().resourceFilters().find(trigger).isPresent()) {
            return;
        }
        Optional<Resource> namespace = namespaceOf(trigger);
        Map<String, List<String>> places = new TreeMap<>();
        locate(FluxVariables.optsOut(trigger.body()) ? Mapping.empty() : trigger.body(), "", places);
        namespace.ifPresent(found -> locate(found.labels(), "namespace", places));
        for (Policy policy : setup.policies()) {
            for (Rule rule : policy.rules()) {
                if (!(rule instanceof NamespaceRule) && rule.watches(trigger.apiVersion(), trigger.type())) {
                    places.forEach((name, fields) -> checkDecision(policy, rule, trigger, name, fields));
                }
            }
        }
    }

    /** Collects the fields in which each variable stands. */
    private static void locate(Node node, String path, Map<String, List<String>> places) {
        node.mapping().forEach((key, value) -> locate(value, path + "/" + key, places));
        node.list().forEach(item -> locate(item, path, places));
        for (String name : Envsubst.names(node.text())) {
            places.computeIfAbsent(name, key -> new ArrayList<>()).add(path);
        }
    }

    /**
     * A rule that only copies a variable gives the same whether it is filled in before or after. So the rule is run
     * again with each word of its own text as the value, since those are the values that it can be looking for.
     */
    private void checkDecision(Policy policy, Rule rule, Resource trigger, String name, List<String> fields) {
        Lookups lookups = new Lookups(cluster, trigger);
        Outcome outcome = evaluate(rule, trigger, FluxVariables.NONE, lookups);
        // What it found under the unfilled name would not be there under a filled one.
        if (outcome instanceof Outcome.Failed
                || lookups.reads().stream()
                        .anyMatch(read -> read.found() > 0
                                && !read.forClone()
                                && Envsubst.names(read.namespace() + read.name())
                                        .contains(name))) {
            return;
        }
        int ending = outcome instanceof Outcome.Skipped skipped ? skipped.at().offset() : -1;
        if (decided.computeIfAbsent(
                List.of(rule.id(), name, fields, ending),
                key -> probes.computeIfAbsent(rule.id(), id -> words(policy, rule)).stream()
                        .anyMatch(word -> differs(rule, trigger, outcome, new FluxVariables(Map.of(name, word)))))) {
            log.add(
                    Diagnostic.of(
                                    InputCode.PLACEHOLDER_DECIDES,
                                    rule.at(),
                                    "what the rule gives depends on " + Sensitive.mark("${" + name + "}")
                                            + ", which Flux fills in only after pregen has run",
                                    "give its value under variables in the PolicySet, for each cluster")
                            .about(rule.id())
                            .forTrigger(trigger.ref()),
                    trigger.isSecret());
        }
    }

    private boolean differs(Rule rule, Resource trigger, Outcome unfilled, FluxVariables probe) {
        try {
            Outcome filled = evaluate(rule, trigger, probe, new Lookups(cluster, trigger));
            return !(filled instanceof Outcome.Failed)
                    && !probe.applyToStrings(targets(filled)).equals(probe.applyToStrings(targets(unfilled)));
        } catch (Problem nameless) {
            return false;
        }
    }

    private Outcome evaluate(Rule rule, Resource trigger, FluxVariables values, Lookups lookups) {
        Optional<Resource> namespace = namespaceOf(trigger).map(found -> filled(found, values));
        return rule.evaluate(
                new Trigger(filled(trigger, values), namespace, setup.requester(), cluster.kinds()), lookups);
    }

    /** What rules see of the object has defaults and mutations too, which must stay. */
    private static Resource filled(Resource resource, FluxVariables values) {
        Resource replaced = values.applyTo(resource);
        return replaced == resource
                ? resource
                : replaced.seenAs(values.applyToStrings(resource.seen()).mapping());
    }

    private static Node targets(Outcome outcome) {
        List<Node> targets = new ArrayList<>();
        for (Target target : outcome instanceof Outcome.Generated made ? made.targets() : List.<Target>of()) {
            if (target instanceof Target.Clone clone) {
                targets.add(Sequence.ofTexts(List.of(clone.source().key(), clone.namespace(), clone.name())));
            } else if (target instanceof Target.Data data) {
                targets.add(data.object());
            }
        }
        return Sequence.of(targets);
    }

    /** Whole strings that could be a label's value first, and then their parts. */
    private static List<String> words(Policy policy, Rule rule) {
        Set<String> words = new LinkedHashSet<>(List.of("x"));
        for (String separator : List.of("[^\\w.-]+", "[^A-Za-z0-9]+")) {
            LabelReads.all(LabelReads.textOf(policy, rule))
                    .filter(Text.class::isInstance)
                    .forEach(text -> words.addAll(List.of(text.text().split(separator, -1))));
        }
        words.remove("");
        return words.stream().limit(MOST_PROBES).toList();
    }
}
