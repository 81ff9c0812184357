package dev.pregen.report.explain;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.pipeline.Run;
import dev.pregen.render.RuleResult;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.rule.Rule;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** What came of each rule and trigger: a grid of all, or the reasons for those that are asked about. */
public final class Explanation implements Report {
    private final Run run;
    private final ExplainQuery question;
    private final List<ExplainedRule> pairings;
    private final boolean detailed;
    private final boolean foldable;

    /** The trigger and the rule are names from the user, or "" for all. One that fits nothing is a {@link Problem}. */
    public Explanation(Run run, List<RuleResult> verdicts, String trigger, String rule) {
        this.run = run;
        this.question = ExplainQuery.of(run, verdicts, trigger, rule);
        Set<String> rules = question.rules().stream().map(Rule::id).collect(Collectors.toSet());
        this.pairings = Pairings.of(
                run,
                verdicts.stream()
                        .filter(verdict -> rules.contains(verdict.rule().id())
                                && question.trigger().test(verdict.trigger().id()))
                        .toList());
        this.detailed = !trigger.isEmpty() || !rule.isEmpty();
        this.foldable = trigger.isEmpty();
    }

    @Override
    public String text(Ansi ink) {
        if (!detailed) {
            return ExplainTable.text(question.rules(), pairings, ink);
        }
        boolean folded = foldable && pairings.size() > ExplainTable.FOLDED_ABOVE;
        Map<Object, List<ExplainedRule>> groups = new LinkedHashMap<>();
        for (ExplainedRule pairing : pairings) {
            groups.computeIfAbsent(folded ? likeness(pairing) : groups.size(), alike -> new ArrayList<>())
                    .add(pairing);
        }
        StringJoiner blocks = new StringJoiner("\n");
        groups.values().forEach(group -> blocks.add(block(group, ink)));
        if (!question.notes().isEmpty()) {
            blocks.add(question.notes().stream()
                    .map(note -> ink.line(Ansi.Tone.NORMAL, note))
                    .collect(Collectors.joining()));
        }
        return blocks.toString();
    }

    /** Pairs are alike if the same clause decided them, whatever values it compared. */
    private static List<?> likeness(ExplainedRule pairing) {
        return List.of(
                pairing.rule().id(),
                pairing.state(),
                pairing.stage(),
                pairing.at().offset(),
                pairing.fates().stream()
                        .map(ExplainedRule.Fate::word)
                        .distinct()
                        .toList(),
                pairing.diagnostics().stream()
                        .map(diagnostic -> diagnostic.at().offset())
                        .distinct()
                        .toList());
    }

    private static String block(List<ExplainedRule> group, Ansi ink) {
        ExplainedRule pairing = group.get(0);
        StringBuilder out = new StringBuilder()
                .append(ink.paint(
                        Ansi.Tone.STRONG,
                        Phrases.name(pairing.trigger().id()) + ", "
                                + pairing.rule().id() + ": "))
                .append(ink.line(pairing.state().tone, pairing.state().word));
        BiConsumer<String, String> detail = (label, text) -> {
            String margin = label;
            for (String line : text.lines().toList()) {
                out.append("  ")
                        .append(ink.paint(Ansi.Tone.FAINT, margin))
                        .append(" ".repeat(Math.max(1, 14 - margin.length())))
                        .append(ink.line(Ansi.Tone.NORMAL, line));
                margin = "";
            }
        };
        detail.accept(
                pairing.stage().isEmpty() ? "because" : pairing.stage(),
                (pairing.stage().isEmpty() ? "" : where(pairing.at())) + pairing.reason());
        pairing.lookups().forEach(lookup -> detail.accept("lookup", lookup));
        for (ExplainedRule.Fate fate : pairing.fates()) {
            detail.accept(
                    "target",
                    fate.id() + ": " + fate.word() + (fate.reason().isEmpty() ? "" : ", as " + fate.reason()));
        }
        for (Diagnostic diagnostic : pairing.diagnostics()) {
            detail.accept(diagnostic.severity().word(), where(diagnostic.at()) + diagnostic.message());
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

    private static String where(Position at) {
        return at.known() ? at + ": " : "";
    }

    @Override
    public Node json() {
        return Mapping.builder()
                .put("failed", Node.of(run.failed()))
                .put(
                        "rules",
                        Sequence.ofTexts(question.rules().stream().map(Rule::id).toList()))
                .put(
                        "pairs",
                        Sequence.of(pairings.stream().map(ExplainedRule::json).toList()))
                .put("notes", Sequence.ofTexts(question.notes()))
                .put(
                        "errors",
                        Sequence.of(run.diagnostics().stream()
                                .filter(Diagnostic::isError)
                                .map(ExplainedRule::json)
                                .toList()))
                .build();
    }
}
