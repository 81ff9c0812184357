package dev.pregen.report.explain;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.pregen.admission.Mutation;
import dev.pregen.cluster.Lookups;
import dev.pregen.krm.Resource;
import dev.pregen.krm.ResourceId;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RenderedTarget;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Table;
import dev.pregen.report.diff.Redaction;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Outcome;
import dev.pregen.rule.Trigger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the mutate rules of a run changed, by object, and which skips came of it. */
final class MutationIndex {
    private final Run run;
    private final Map<ResourceId, List<Mutation>> byObject;
    private final Supplier<Redaction> redaction;

    MutationIndex(Run run) {
        this.run = run;
        this.byObject = run.result().admitted().mutations().stream().collect(Collectors.groupingBy(Mutation::object));
        this.redaction = Suppliers.memoize(() -> new Redaction(run.result()));
    }

    /** The changes to a result's trigger, to the Namespace that it is in, and to its targets. */
    List<ExplainedMutation> around(RuleResult result) {
        return explain(Stream.concat(
                        Stream.of(
                                ResourceId.ofNamespace(result.trigger().namespace()),
                                result.trigger().id()),
                        result.manifests().stream().map(RenderedTarget::id))
                .flatMap(id -> of(id).stream()));
    }

    List<ExplainedMutation> explain(Stream<Mutation> mutations) {
        return mutations
                .map(mutation -> ExplainedMutation.of(mutation, redaction.get()))
                .filter(explained -> !explained.fields().isEmpty())
                .distinct()
                .toList();
    }

    private List<Mutation> of(ResourceId object) {
        return byObject.getOrDefault(object, List.of());
    }

    /** The last mutate rule before which a rule that skipped its trigger would not have. */
    Optional<MutateRule> causeOfSkip(RuleResult result) {
        if (byObject.isEmpty()
                || !(result.outcome() instanceof Outcome.Skipped skip)
                || skip.stage() == Outcome.Stage.FILTER
                || skip.stage() == Outcome.Stage.EARLIER_RULE) {
            return Optional.empty();
        }
        Resource trigger = result.trigger();
        ResourceId home = ResourceId.ofNamespace(trigger.namespace());
        Optional<Resource> namespace = run.result().cluster().namespace(home.name());
        for (Mutation mutation : Lists.reverse(
                Stream.concat(of(home).stream(), of(trigger.id()).stream()).toList())) {
            if (mutation.object().equals(home)) {
                namespace = namespace.map(stored -> stored.seenAs(mutation.before()));
            } else {
                trigger = trigger.seenAs(mutation.before());
            }
            Trigger earlier = new Trigger(
                    trigger,
                    namespace,
                    run.result().inputs().requester(),
                    run.result().cluster().kinds());
            if (!(result.rule().evaluate(earlier, new Lookups(run.result().cluster(), trigger))
                    instanceof Outcome.Skipped)) {
                return Optional.of(mutation.rule());
            }
        }
        return Optional.empty();
    }

    /** How many objects each mutate rule changed, and how many skips it caused. "" if none changed any. */
    String table(List<RuleResult> results, Ansi ansi) {
        if (byObject.isEmpty()) {
            return "";
        }
        Map<String, Long> skips = results.stream()
                .flatMap(result -> causeOfSkip(result).stream())
                .collect(Collectors.groupingBy(MutateRule::id, Collectors.counting()));
        Table table = new Table();
        table.head(List.of("MUTATE RULE", "CHANGED"));
        run.result().admitted().mutations().stream()
                .collect(Collectors.groupingBy(
                        mutation -> mutation.rule().id(),
                        LinkedHashMap::new,
                        Collectors.mapping(Mutation::object, Collectors.toSet())))
                .forEach((rule, objects) -> table.add(List.of(
                        Table.Cell.of(rule),
                        Table.Cell.of(Phrases.count(objects.size(), "object")
                                + (skips.containsKey(rule)
                                        ? ", which caused " + Phrases.count(skips.get(rule), "skip")
                                        : "")))));
        return table.text(ansi) + "\n";
    }
}
