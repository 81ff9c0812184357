package dev.pregen.report.explain;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.krm.Resource;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.rule.MutateRule;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** What came of each rule and trigger: a table of all, or the reasons for those that are asked about. */
public final class Explanation implements Report {
    private final Run run;
    private final ExplainQuery query;
    private final List<ExplainedRule> explanations;
    private final MutationIndex mutations;
    private final boolean detailed;
    private final boolean foldable;

    /** The trigger and the rule are names from the user, as {@link ExplainQuery#of} takes them. */
    public Explanation(Run run, List<RuleResult> results, String trigger, String rule) {
        this.run = run;
        this.query = ExplainQuery.of(run, results, trigger, rule);
        Set<String> rules = query.rules().stream().map(Rule::id).collect(Collectors.toSet());
        this.explanations = ExplainedRule.all(
                run,
                results.stream()
                        .filter(result -> rules.contains(result.rule().id())
                                && query.trigger().test(result.trigger().id()))
                        .toList());
        this.mutations = new MutationIndex(run);
        this.detailed = !trigger.isEmpty() || !rule.isEmpty();
        this.foldable = trigger.isEmpty();
    }

    @Override
    public String text(Ansi ansi) {
        if (!detailed) {
            return mutations.table(run.result().rendering().results(), ansi)
                    + ExplainTable.text(query.rules(), explanations, ansi);
        }
        boolean folded = foldable && explanations.size() > ExplainTable.FOLDED_ABOVE;
        Map<Object, List<ExplainedRule>> groups = new LinkedHashMap<>();
        for (ExplainedRule explained : explanations) {
            groups.computeIfAbsent(folded ? likeness(explained) : groups.size(), alike -> new ArrayList<>())
                    .add(explained);
        }
        StringJoiner blocks = new StringJoiner("\n");
        groups.values().forEach(group -> blocks.add(block(group, ansi)));
        for (ExplainedMutation mutation : mutations.explain(query.mutations().stream())) {
            blocks.add(mutation.text()
                    .lines()
                    .map(line -> ansi.line(Ansi.Tone.NORMAL, line))
                    .collect(Collectors.joining()));
        }
        if (!query.notes().isEmpty()) {
            blocks.add(query.notes().stream()
                    .map(note -> ansi.line(Ansi.Tone.NORMAL, note))
                    .collect(Collectors.joining()));
        }
        return blocks.toString();
    }

    /** Results share a block if the same clause decided them, even if it compared different values. */
    private List<?> likeness(ExplainedRule explained) {
        return List.of(
                explained.rule().id(),
                explained.state(),
                explained.stage(),
                explained.at().offset(),
                cause(explained),
                explained.fates().stream().map(TargetFate::word).distinct().toList(),
                explained.diagnostics().stream()
                        .map(diagnostic -> diagnostic.at().offset())
                        .distinct()
                        .toList());
    }

    private String block(List<ExplainedRule> group, Ansi ansi) {
        ExplainedRule explained = group.get(0);
        StringBuilder out = new StringBuilder()
                .append(ansi.paint(
                        Ansi.Tone.STRONG,
                        Phrases.name(explained.trigger().id()) + ", "
                                + explained.rule().id() + ": "))
                .append(ansi.line(explained.state().tone, explained.state().word));
        BiConsumer<String, String> detail = (label, text) -> {
            String margin = label;
            for (String line : text.lines().toList()) {
                out.append("  ")
                        .append(ansi.paint(Ansi.Tone.FAINT, margin))
                        .append(" ".repeat(Math.max(1, 14 - margin.length())))
                        .append(ansi.line(Ansi.Tone.NORMAL, line));
                margin = "";
            }
        };
        applier(explained).ifPresent(name -> detail.accept("applied by", name));
        detail.accept(
                explained.stage().isEmpty() ? "because" : explained.stage(),
                (explained.stage().isEmpty() ? "" : where(explained.at())) + explained.reason());
        if (!cause(explained).isEmpty()) {
            detail.accept(
                    "because",
                    "of the mutate rule " + cause(explained) + ": before its change, this rule would have applied");
        }
        mutations.around(explained.result()).forEach(mutation -> detail.accept("mutated", mutation.text()));
        explained.lookups().forEach(lookup -> detail.accept("lookup", lookup));
        for (TargetFate fate : explained.fates()) {
            detail.accept(
                    "target",
                    fate.id() + ": " + fate.word() + (fate.reason().isEmpty() ? "" : ", as " + fate.reason()));
        }
        for (Diagnostic diagnostic : explained.diagnostics()) {
            detail.accept(
                    diagnostic.severity().word(),
                    where(diagnostic.at()) + diagnostic.message() + " ["
                            + diagnostic.code().id() + "]");
            detail.accept("hint", diagnostic.hint());
        }
        detail.accept(
                "likewise",
                Phrases.some(group.stream()
                        .skip(1)
                        .map(other -> Phrases.name(other.trigger().id()))
                        .toList()));
        return out.toString();
    }

    /** The Flux object that the trigger came through. */
    private Optional<String> applier(ExplainedRule explained) {
        return run.result().inputs().followed().applierOf(explained.trigger()).map(Resource::toString);
    }

    /** The mutate rule that caused a skip, or "". */
    private String cause(ExplainedRule explained) {
        return mutations.causeOfSkip(explained.result()).map(MutateRule::id).orElse("");
    }

    private Mapping json(ExplainedRule explained) {
        Mapping own = withMutations(explained.json(), mutations.around(explained.result()));
        Mapping json =
                applier(explained).map(name -> own.with("appliedBy", name)).orElse(own);
        return cause(explained).isEmpty() ? json : json.with("causedBy", cause(explained));
    }

    private static Mapping withMutations(Mapping json, List<ExplainedMutation> changes) {
        return changes.isEmpty() ? json : json.with("mutations", Sequence.of(changes, ExplainedMutation::json));
    }

    private static String where(Position at) {
        return at.known() ? at + ": " : "";
    }

    @Override
    public Node json() {
        Mapping json = Mapping.of("failed", Node.of(run.failed()))
                .with(
                        "rules",
                        Sequence.ofTexts(query.rules().stream().map(Rule::id).toList()))
                .with("pairs", Sequence.of(explanations, this::json))
                .with("notes", Sequence.ofTexts(query.notes()))
                .with(
                        "errors",
                        Sequence.of(run.diagnostics().stream()
                                .filter(Diagnostic::isError)
                                .map(ExplainedRule::json)
                                .toList()));
        return withMutations(json, mutations.explain(query.mutations().stream()));
    }
}
