package dev.pregen.report;

import com.google.common.xml.XmlEscapers;
import dev.pregen.diagnostic.Printable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Results as the JUnit XML that CI services read. It has no times, so the same results give the same bytes. */
public final class JunitReport {
    /** How a case ended. */
    public enum Ending {
        PASSED,
        FAILED,
        SKIPPED
    }

    /** One test case. Without a name it stands for its whole suite. */
    public record Case(String name, Ending ending, List<String> details) {}

    private JunitReport() {}

    public static String of(String title, Map<String, List<Case>> bySuite) {
        List<Case> all = bySuite.values().stream().flatMap(List::stream).toList();
        StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml.append("<testsuites name=\"%s\"%s>\n".formatted(escape(title), counts(all)));
        bySuite.forEach((suite, cases) -> {
            xml.append("  <testsuite name=\"%s\"%s>\n".formatted(escape(suite), counts(cases)));
            cases.forEach(one -> xml.append(testCase(suite, one)));
            xml.append("  </testsuite>\n");
        });
        return xml.append("</testsuites>\n").toString();
    }

    private static String counts(List<Case> cases) {
        return " tests=\"" + cases.size() + "\" failures=\"" + count(cases, Ending.FAILED)
                + "\" errors=\"0\" skipped=\"" + count(cases, Ending.SKIPPED) + "\"";
    }

    private static long count(List<Case> cases, Ending ending) {
        return cases.stream().filter(one -> one.ending() == ending).count();
    }

    private static String testCase(String suite, Case one) {
        String summary = escape(one.details().stream().findFirst().orElse(""));
        String details = one.details().stream().map(JunitReport::escape).collect(Collectors.joining("\n"));
        String outcome = switch (one.ending()) {
            case FAILED -> "<failure message=\"%s\">%s</failure>".formatted(summary, details);
            case SKIPPED -> "<skipped message=\"%s\"/>".formatted(summary);
            case PASSED -> details.isEmpty() ? "" : "<system-out>%s</system-out>".formatted(details);
        };
        return "    <testcase classname=\"%s\" name=\"%s\">%s</testcase>\n"
                .formatted(escape(suite), escape(one.name().isEmpty() ? suite : one.name()), outcome);
    }

    /** XML cannot hold most control characters, even as references, so they are spelt out first. */
    private static String escape(String text) {
        return XmlEscapers.xmlAttributeEscaper().escape(Printable.of(text));
    }
}
