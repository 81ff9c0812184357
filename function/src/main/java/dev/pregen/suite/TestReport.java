package dev.pregen.suite;

import dev.pregen.config.Options;
import dev.pregen.report.Ansi;
import dev.pregen.report.Report;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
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

    public TestReport(List<Suite> suites, Options options) {
        suites.forEach(suite -> bySuite.put(suite.name(), SuiteRun.of(suite, options)));
    }

    public boolean failed() {
        return count(TestResult.Status.FAIL) > 0;
    }

    private long count(TestResult.Status status) {
        return bySuite.values().stream()
                .flatMap(List::stream)
                .filter(result -> result.status() == status)
                .count();
    }

    @Override
    public String text(Ansi ink) {
        StringBuilder out = new StringBuilder();
        bySuite.forEach((suite, results) -> {
            int width = results.stream()
                    .mapToInt(result -> result.rule().length())
                    .max()
                    .orElse(0);
            out.append(ink.line(Ansi.Tone.STRONG, suite));
            for (TestResult result : results) {
                out.append("  ")
                        .append(ink.paint(result.status().tone, result.status().name()))
                        .append(ink.line(
                                Ansi.Tone.NORMAL,
                                ("  " + result.rule()
                                                + " "
                                                        .repeat(width
                                                                - result.rule().length()
                                                                + 2) + result.trigger())
                                        .stripTrailing()));
                result.details().forEach(detail -> out.append(ink.line(Ansi.Tone.NORMAL, "          " + detail)));
            }
            out.append('\n');
        });
        return out
                + ink.line(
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
        bySuite.forEach((suite, results) -> suites.add(Mapping.builder()
                .put("file", suite)
                .put(
                        "results",
                        Sequence.of(results.stream().map(TestResult::json).toList()))
                .build()));
        return Mapping.builder()
                .put("summary", summary.build())
                .put("suites", Sequence.of(suites))
                .build();
    }
}
