package dev.pregen.suite;

import com.google.common.xml.XmlEscapers;
import dev.pregen.diagnostic.Printable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Test results as the JUnit XML that CI services read. It has no times, so the same results give the same bytes. */
final class JunitReport {
    private JunitReport() {}

    static String of(Map<String, List<TestResult>> bySuite) {
        List<TestResult> all = bySuite.values().stream().flatMap(List::stream).toList();
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<testsuites name=\"pregen test\"%s>\n".formatted(counts(all)));
        bySuite.forEach((suite, results) -> {
            xml.append("  <testsuite name=\"%s\"%s>\n".formatted(escape(suite), counts(results)));
            results.forEach(result -> xml.append(testCase(suite, result)));
            xml.append("  </testsuite>\n");
        });
        return xml.append("</testsuites>\n").toString();
    }

    private static String counts(List<TestResult> results) {
        return " tests=\"" + results.size() + "\" failures=\"" + TestResult.count(results, TestResult.Status.FAIL)
                + "\" errors=\"0\" skipped=\"" + TestResult.count(results, TestResult.Status.SKIP) + "\"";
    }

    private static String testCase(String suite, TestResult result) {
        String name = (result.rule() + " " + result.trigger()).strip();
        String summary = escape(result.details().stream().findFirst().orElse(""));
        String details = result.details().stream().map(JunitReport::escape).collect(Collectors.joining("\n"));
        String outcome = switch (result.status()) {
            case FAIL -> "<failure message=\"%s\">%s</failure>".formatted(summary, details);
            case SKIP -> "<skipped message=\"%s\"/>".formatted(summary);
            case PASS -> details.isEmpty() ? "" : "<system-out>%s</system-out>".formatted(details);
        };
        return "    <testcase classname=\"%s\" name=\"%s\">%s</testcase>\n"
                .formatted(escape(suite), escape(name.isEmpty() ? suite : name), outcome);
    }

    /** XML cannot hold most control characters, even as references, so they are spelt out first. */
    private static String escape(String text) {
        return XmlEscapers.xmlAttributeEscaper().escape(Printable.of(text));
    }
}
