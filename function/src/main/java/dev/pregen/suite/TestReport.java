package dev.pregen.suite;

import dev.pregen.config.Options;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.ReportCode;
import dev.pregen.report.Ansi;
import dev.pregen.report.JunitReport;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of some suites. */
public final class TestReport implements Report {
    private final Map<String, List<TestResult>> bySuite = new LinkedHashMap<>();

    /** The flags override the options of a PolicySet. */
    public TestReport(List<Suite> suites, Options flags) {
        suites.forEach(suite -> bySuite.putAll(SuiteRun.of(suite, flags)));
    }

    public boolean failed() {
        return count(TestResult.Status.FAIL) > 0;
    }

    /** A warning if every result was skipped. */
    public List<Diagnostic> remarks() {
        return failed() || count(TestResult.Status.PASS) > 0
                ? List.of()
                : List.of(Diagnostic.of(
                        ReportCode.NOTHING_TESTED,
                        Position.NONE,
                        "nothing was tested: no result is for a generate rule",
                        "add such a result to a test file, or name another folder"));
    }

    private long count(TestResult.Status status) {
        return bySuite.values().stream()
                .mapToLong(results -> TestResult.count(results, status))
                .sum();
    }

    public String junit() {
        Map<String, List<JunitReport.Case>> cases = new LinkedHashMap<>();
        bySuite.forEach((suite, results) ->
                cases.put(suite, results.stream().map(TestResult::junit).toList()));
        return JunitReport.of("pregen test", cases);
    }

    @Override
    public String text(Ansi ansi) {
        StringBuilder out = new StringBuilder();
        bySuite.forEach((suite, results) -> {
            int width = results.stream()
                    .mapToInt(result -> result.rule().length())
                    .max()
                    .orElse(0);
            out.append(ansi.line(Ansi.Tone.STRONG, suite));
            for (TestResult result : results) {
                out.append("  ")
                        .append(ansi.paint(result.status().tone, result.status().name()))
                        .append(ansi.line(
                                Ansi.Tone.NORMAL,
                                ("  " + result.rule()
                                                + " "
                                                        .repeat(width
                                                                - result.rule().length()
                                                                + 2) + result.trigger())
                                        .stripTrailing()));
                result.details().forEach(detail -> out.append(ansi.line(Ansi.Tone.NORMAL, "          " + detail)));
            }
            out.append('\n');
        });
        return out
                + ansi.line(
                        Ansi.Tone.STRONG,
                        Stream.of(TestResult.Status.values())
                                .map(status -> count(status) + " " + status.done)
                                .collect(Collectors.joining(", ")));
    }

    @Override
    public Node json() {
        Mapping.Builder summary = Mapping.builder();
        for (TestResult.Status status : TestResult.Status.values()) {
            summary.put(status.done, Node.of(count(status)));
        }
        List<Node> suites = new ArrayList<>();
        bySuite.forEach((suite, results) ->
                suites.add(Mapping.of("file", suite).with("results", Sequence.of(results, TestResult::json))));
        return Mapping.of("summary", summary.build()).with("suites", Sequence.of(suites));
    }
}
