package dev.pregen.report.explain;

import static java.util.Objects.requireNonNull;

import dev.pregen.krm.ResourceId;
import dev.pregen.report.Ansi;
import dev.pregen.report.Phrases;
import dev.pregen.report.Table;
import dev.pregen.rule.Rule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row for each trigger and a column for each rule. In a long table, triggers of one kind with equal cells share a row. */
final class ExplainTable {
    static final int FOLDED_ABOVE = 20;
    private static final int WIDEST_IN_WORDS = 7;

    private ExplainTable() {}

    static String text(List<Rule> rules, List<ExplainedRule> explanations, Ansi ansi) {
        Map<ResourceId, Map<String, ExplainedRule.State>> rows = new LinkedHashMap<>();
        Map<String, Map<ExplainedRule.State, Integer>> totals = new HashMap<>();
        for (ExplainedRule explained : explanations) {
            ExplainedRule.State state = explained.state();
            rows.computeIfAbsent(explained.trigger().id(), id -> new HashMap<>())
                    .put(explained.rule().id(), state);
            totals.computeIfAbsent(explained.rule().id(), id -> new EnumMap<>(ExplainedRule.State.class))
                    .merge(state, 1, Integer::sum);
        }
        if (rules.isEmpty()) {
            return "No rule ran.\n";
        }
        return legend(rules, totals).text(ansi) + (rows.isEmpty() ? "" : "\n" + cells(rules, rows, ansi));
    }

    private static Table legend(List<Rule> rules, Map<String, Map<ExplainedRule.State, Integer>> totals) {
        Table table = new Table();
        table.head(List.of("#", "RULE", "TRIGGERS"));
        for (int i = 0; i < rules.size(); i++) {
            StringJoiner counts = new StringJoiner(", ").setEmptyValue("no resource is of a kind that it matches");
            totals.getOrDefault(rules.get(i).id(), Map.of())
                    .forEach((state, count) -> counts.add(count + " " + state.word));
            table.add(Stream.of(String.valueOf(i + 1), rules.get(i).id(), counts.toString())
                    .map(Table.Cell::of)
                    .toList());
        }
        return table;
    }

    private static String cells(List<Rule> rules, Map<ResourceId, Map<String, ExplainedRule.State>> rows, Ansi ansi) {
        Map<List<?>, List<ResourceId>> groups = new LinkedHashMap<>();
        rows.forEach((id, states) -> groups.computeIfAbsent(
                        rows.size() > FOLDED_ABOVE ? List.of(id.type(), states) : List.of(id),
                        alike -> new ArrayList<>())
                .add(id));
        boolean letters = rules.size() > WIDEST_IN_WORDS;
        Table table = new Table();
        table.head(IntStream.rangeClosed(0, rules.size())
                .mapToObj(i -> i == 0 ? "TRIGGER" : String.valueOf(i))
                .toList());
        for (List<ResourceId> group : groups.values()) {
            List<Table.Cell> row = new ArrayList<>();
            row.add(Table.Cell.of(
                    Phrases.name(group.get(0)) + (group.size() > 1 ? " and " + (group.size() - 1) + " more" : "")));
            for (Rule rule : rules) {
                ExplainedRule.State state =
                        requireNonNull(rows.get(group.get(0))).get(rule.id());
                row.add(
                        state == null
                                ? new Table.Cell(Ansi.Tone.FAINT, "-")
                                : new Table.Cell(state.tone, letters ? state.word.substring(0, 1) : state.word));
            }
            table.add(row);
        }
        String key = Stream.of(ExplainedRule.State.values())
                .map(state -> state.word.charAt(0) + " " + state.word)
                .collect(Collectors.joining(", "));
        return table.text(ansi) + "\n" + (letters ? ansi.line(Ansi.Tone.FAINT, key) : "")
                + ansi.line(Ansi.Tone.FAINT, "--trigger KIND/NAME or --rule RULE says why.");
    }
}
