package dev.pregen.suite;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.report.Ansi;
import dev.pregen.report.JunitReport;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whether one expectation of a suite holds.
 *
 * @param rule as the suite names it, or "" if the whole suite is meant
 * @param trigger the resource or resources that it is about, or ""
 * @param details why it failed or was skipped, or else the error that it expected and the warnings
 */
record TestResult(Status status, String rule, String trigger, List<String> details) {
    enum Status {
        PASS("passed", Ansi.Tone.GOOD),
        FAIL("failed", Ansi.Tone.BAD),
        SKIP("skipped", Ansi.Tone.FAINT);

        final String done;
        final Ansi.Tone tone;

        Status(String done, Ansi.Tone tone) {
            this.done = done;
            this.tone = tone;
        }
    }

    static TestResult of(String rule, String trigger, List<String> faults) {
        return new TestResult(faults.isEmpty() ? Status.PASS : Status.FAIL, rule, trigger, faults);
    }

    static long count(List<TestResult> results, Status status) {
        return results.stream().filter(result -> result.status() == status).count();
    }

    static List<String> lines(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .flatMap(diagnostic -> diagnostic.text().lines())
                .toList();
    }

    TestResult failing(List<String> faults) {
        return faults.isEmpty()
                ? this
                : of(
                        rule,
                        trigger,
                        Stream.concat(details.stream(), faults.stream()).toList());
    }

    JunitReport.Case junit() {
        JunitReport.Ending ending = switch (status) {
            case PASS -> JunitReport.Ending.PASSED;
            case FAIL -> JunitReport.Ending.FAILED;
            case SKIP -> JunitReport.Ending.SKIPPED;
        };
        return new JunitReport.Case((rule + " " + trigger).strip(), ending, details);
    }

    Mapping json() {
        return Mapping.of("status", status.done)
                .with("rule", rule)
                .with("trigger", trigger)
                .with("details", Sequence.ofTexts(details));
    }
}
