package dev.pregen.report.audit;

import dev.pregen.report.Ansi;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Sequence;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an audit says of one check in one cluster.
 *
 * @param cell its few words in the table
 * @param met the Namespaces that meet a requirement, or that a rule reaches
 */
public record Verdict(String check, Status status, String cell, List<String> met, List<Finding> findings) {
    /** Only the first counts as met. */
    public enum Status {
        MET("met", Ansi.Tone.GOOD),
        GAP("gap", Ansi.Tone.BAD),
        NOT_JUDGED("not judged", Ansi.Tone.NOTABLE),
        /** It asks for nothing here: a requirement that selects no Namespace, or the reach of a rule. */
        NOTE("note", Ansi.Tone.NORMAL);

        final String word;
        final Ansi.Tone tone;

        Status(String word, Ansi.Tone tone) {
            this.word = word;
            this.tone = tone;
        }
    }

    /** One thing to say, and the Namespaces or objects that it is about. */
    public record Finding(Status status, String text, List<String> subjects) {
        String line() {
            return text + (subjects.isEmpty() ? "" : ": " + String.join(", ", subjects));
        }
    }

    /** The worst of its findings decides, and is named after the count. */
    static Verdict of(String check, String count, List<String> met, List<Finding> findings) {
        Status worst = Stream.of(Status.GAP, Status.NOT_JUDGED)
                .filter(status -> findings.stream().anyMatch(finding -> finding.status() == status))
                .findFirst()
                .orElse(Status.MET);
        String word = worst == Status.GAP ? "GAP" : worst == Status.NOT_JUDGED ? "?" : "ok";
        return new Verdict(check, worst, (count + " " + word).strip(), met, findings);
    }

    Mapping json() {
        return Mapping.of("name", check)
                .with("status", status.word)
                .with("met", Sequence.ofTexts(met))
                .with(
                        "findings",
                        Sequence.of(
                                findings,
                                finding -> Mapping.of("status", finding.status().word)
                                        .with("message", finding.text())
                                        .with("subjects", Sequence.ofTexts(finding.subjects()))));
    }
}
