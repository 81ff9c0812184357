package dev.pregen.report.audit;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Printable;
import dev.pregen.report.Ansi;
import dev.pregen.report.JunitReport;
import dev.pregen.report.Phrases;
import dev.pregen.report.Report;
import dev.pregen.report.Table;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The verdicts of all clusters, as one table with the findings below it.
 *
 * @param clusters by name, which is "" in a set without clusters
 * @param messages the warnings and errors that go with it
 */
public record Audit(Map<String, List<Verdict>> clusters, List<Diagnostic> messages) implements Report {
    /** The names of the checks that are no requirement. No requirement can have a space in its name. */
    static final String RENDER = "the render";

    static final String VALIDATE = "validate policies";

    private static final int MOST_COLUMNS = 6;
    private static final int MOST_FINDINGS = 20;
    private static final int MOST_NAMES = 12;
    private static final int LONGEST_LINE = 500;

    private record Heading(Verdict.Status status, String check, String text) {}

    public boolean failed() {
        return count(Verdict.Status.GAP) > 0 || Diagnostic.anyError(messages);
    }

    /** In how many clusters some check has a status. */
    private long count(Verdict.Status status) {
        return clusters.values().stream()
                .filter(verdicts -> verdicts.stream().anyMatch(verdict -> verdict.status() == status))
                .count();
    }

    private String summary() {
        String all = Phrases.count(clusters.size(), "cluster");
        long gaps = count(Verdict.Status.GAP);
        long open = count(Verdict.Status.NOT_JUDGED);
        if (gaps > 0) {
            return "Gaps in " + gaps + " of " + all + (open > 0 ? "; " + open + " not judged in full" : "");
        } else if (open > 0) {
            return open + " of " + all + " not judged in full; no gap in what was judged";
        }
        boolean required = clusters.values().stream()
                .flatMap(List::stream)
                .anyMatch(verdict -> verdict.status() == Verdict.Status.MET
                        && !verdict.check().equals(RENDER));
        return required
                ? "No gap in " + all
                : "Nothing is required of " + all + "; say what must hold under require in the PolicySet";
    }

    private static String title(String cluster) {
        return cluster.isEmpty() ? "cluster" : cluster;
    }

    /** A row for each check and a column for each cluster, or the other way round in a large fleet. */
    private List<List<Table.Cell>> table() {
        List<String> checks = clusters.values().stream()
                .flatMap(List::stream)
                .map(Verdict::check)
                .distinct()
                .sorted(Comparator.comparingInt(
                        check -> List.of(RENDER, VALIDATE).indexOf(check)))
                .toList();
        List<List<Table.Cell>> byCluster = new ArrayList<>();
        byCluster.add(Stream.concat(Stream.of(""), checks.stream())
                .map(Table.Cell::of)
                .toList());
        clusters.forEach((name, verdicts) -> byCluster.add(Stream.concat(
                        Stream.of(Table.Cell.of(title(name))),
                        checks.stream()
                                .map(check -> verdicts.stream()
                                        .filter(verdict -> verdict.check().equals(check))
                                        .map(verdict -> new Table.Cell(verdict.status().tone, verdict.cell()))
                                        .findFirst()
                                        .orElse(Table.Cell.of("-"))))
                .toList()));
        return clusters.size() > Math.max(MOST_COLUMNS, checks.size())
                ? byCluster
                : IntStream.rangeClosed(0, checks.size())
                        .mapToObj(i -> byCluster.stream().map(row -> row.get(i)).toList())
                        .toList();
    }

    /** The worst come first, and what clusters share is said once. */
    private List<Table.Cell> findings() {
        Map<Heading, Map<List<String>, List<String>>> all = new LinkedHashMap<>();
        clusters.forEach((name, verdicts) -> verdicts.forEach(verdict -> verdict.findings()
                .forEach(finding -> all.computeIfAbsent(
                                new Heading(finding.status(), verdict.check(), finding.text()),
                                key -> new LinkedHashMap<>())
                        .computeIfAbsent(finding.subjects(), key -> new ArrayList<>())
                        .add(name))));
        List<Table.Cell> lines = new ArrayList<>();
        all.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().status()))
                .limit(MOST_FINDINGS)
                .forEach(entry -> {
                    Heading heading = entry.getKey();
                    lines.add(new Table.Cell(
                            heading.status().tone,
                            heading.status().word + ": " + heading.check() + ": " + heading.text()));
                    entry.getValue().forEach((subjects, names) -> {
                        String where = clusters.size() == 1
                                ? ""
                                : "in " + Phrases.some(names, MOST_NAMES - 2) + (subjects.isEmpty() ? "" : ": ");
                        if (!where.isEmpty() || !subjects.isEmpty()) {
                            lines.add(Table.Cell.of("    " + where + Phrases.some(subjects, MOST_NAMES - 2)));
                        }
                    });
                });
        if (all.size() > MOST_FINDINGS) {
            lines.add(Table.Cell.of("and " + (all.size() - MOST_FINDINGS) + " more; --format json lists all"));
        }
        return lines;
    }

    @Override
    public String text(Ansi ink) {
        List<List<Table.Cell>> rows = table();
        Table table = new Table();
        table.head(rows.get(0).stream().map(Table.Cell::text).toList());
        rows.stream().skip(1).forEach(table::add);
        String findings = findings().stream()
                .map(line -> ink.line(line.tone(), line.text()))
                .collect(Collectors.joining());
        return table.text(ink) + "\n" + (findings.isEmpty() ? "" : findings + "\n")
                + ink.line(Ansi.Tone.STRONG, summary());
    }

    /** All that a user wrote is code. Each line of the block starts with a word or four spaces, so none is a fence. */
    public String markdown() {
        StringBuilder out = new StringBuilder("**pregen audit: " + summary() + "**\n\n");
        List<List<Table.Cell>> rows = table();
        for (int i = 0; i < rows.size(); i++) {
            for (int j = 0; j < rows.get(i).size(); j++) {
                String text = rows.get(i).get(j).text();
                out.append("| ")
                        .append(i == 0 || j == 0 ? code(text) : text.replace("GAP", "**GAP**"))
                        .append(' ');
            }
            out.append("|\n").append(i == 0 ? "|---".repeat(rows.get(0).size()) + "|\n" : "");
        }
        String findings = findings().stream()
                .map(line -> Printable.of(line.text()))
                .map(line -> (line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line) + "\n")
                .collect(Collectors.joining());
        return out + (findings.isEmpty() ? "" : "\n```text\n" + findings + "```\n");
    }

    /** A backtick would end the span, and a bar the cell, so they are spelt out as invisible characters are. */
    private static String code(String text) {
        return text.isEmpty()
                ? ""
                : "`" + Printable.of(text).replace("`", "\\u0060").replace("|", "\\u007c") + "`";
    }

    /** What is not judged is a failure, or is skipped once that is allowed. */
    public String junit() {
        Map<String, List<JunitReport.Case>> suites = new LinkedHashMap<>();
        clusters.forEach((name, verdicts) ->
                suites.put(title(name), verdicts.stream().map(this::junit).toList()));
        return JunitReport.of("pregen audit", suites);
    }

    private JunitReport.Case junit(Verdict verdict) {
        JunitReport.Ending ending = switch (verdict.status()) {
            case MET -> JunitReport.Ending.PASSED;
            case GAP -> JunitReport.Ending.FAILED;
            case NOT_JUDGED -> Diagnostic.anyError(messages) ? JunitReport.Ending.FAILED : JunitReport.Ending.SKIPPED;
            case NOTE -> JunitReport.Ending.SKIPPED;
        };
        List<String> details =
                verdict.findings().stream().map(Verdict.Finding::line).toList();
        return new JunitReport.Case(
                verdict.check(),
                ending,
                !details.isEmpty()
                        ? details
                        : List.of(
                                verdict.status() == Verdict.Status.NOT_JUDGED
                                        ? "not judged; see " + RENDER
                                        : verdict.cell()));
    }

    @Override
    public Node json() {
        return Mapping.of("failed", Node.of(failed()))
                .with(
                        "clusters",
                        Sequence.of(
                                clusters.entrySet(),
                                cluster -> Mapping.of("name", cluster.getKey())
                                        .with("checks", Sequence.of(cluster.getValue(), Verdict::json))))
                .with(
                        "errors",
                        Sequence.of(
                                messages.stream().filter(Diagnostic::isError).toList(), Diagnostic::json));
    }
}
