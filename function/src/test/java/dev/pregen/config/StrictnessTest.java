package dev.pregen.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.PolicyCode;
import dev.pregen.diagnostic.ResourceRef;
import dev.pregen.diagnostic.RunLog;
import dev.pregen.diagnostic.Sensitive;
import dev.pregen.diagnostic.Severity;
import dev.pregen.diagnostic.TargetCode;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrictnessTest {
    private static Strictness allowing(String entries) {
        return Options.NONE.with(Option.ALLOW, entries, Position.NONE).strictness();
    }

    /** One warning of the rule p/r, for each of these Namespaces. */
    private static List<Diagnostic> skipped(String... namespaces) {
        RunLog log = new RunLog();
        for (String name : namespaces) {
            log.add(Diagnostic.of(
                            PolicyCode.TRIGGER_SKIPPED,
                            new Source("../policies/p.yaml", "a").at(0),
                            "no " + Sensitive.mark(name),
                            "")
                    .about("p/r")
                    .forTrigger(new ResourceRef("v1", "Namespace", "", name, "", Position.NONE)));
        }
        return log.list();
    }

    @ParameterizedTest
    @CsvSource({
        "trigger-skipped, NOTICE",
        "trigger-skipped:Namespace/infra, NOTICE",
        "trigger-skipped:Namespace/in*, NOTICE",
        "trigger-skipped:p/r, NOTICE",
        "trigger-skipped:./policies/p.yaml, NOTICE",
        "trigger-skipped:Namespace/infr, ERROR",
        "trigger-skipped:p, ERROR",
        "rule-emptied:Namespace/infra, ERROR"
    })
    void anEntryNamesATriggerARuleOrAPath(String entry, Severity severity) {
        assertThat(allowing(entry).judge(skipped("infra")))
                .extracting(Diagnostic::severity)
                .containsExactly(severity);
    }

    @Test
    void acceptingOneTriggerLeavesTheMessageOfTheNext() {
        List<Diagnostic> judged = allowing("trigger-skipped:Namespace/a").judge(skipped("a", "b", "c"));

        assertThat(judged).extracting(Diagnostic::severity).containsExactly(Severity.NOTICE, Severity.ERROR);
        assertThat(judged.get(1).text())
                .contains(
                        "no b",
                        "for Namespace b and 1 more",
                        "--allow trigger-skipped:Namespace/b,trigger-skipped:Namespace/c (");
    }

    @Test
    void theHintForManyTriggersNamesTheRule() {
        assertThat(allowing("").judge(skipped("a", "b", "c", "d")).get(0).hint())
                .contains("--allow trigger-skipped:p/r (");
    }

    @Test
    void aHintKeepsAnOddNameOneEntryAndOneWord() {
        List<Diagnostic> warning =
                List.of(Diagnostic.of(InputCode.UNKNOWN_SCOPE, new Source("it's a,$(b).yaml", "a").at(0), "odd", ""));

        assertThat(allowing("").judge(warning).get(0).hint())
                .contains("--allow 'unknown-scope:it'\\''s a?$(b).yaml' (");
        assertThat(allowing("unknown-scope:it's a?$(b).yaml").judge(warning)).noneMatch(Diagnostic::isError);
    }

    @Test
    void anEntryThatFitsNothingIsANoticeEvenIfItsCodeIsUnknown() {
        assertThat(allowing("trigger-skipped:Namespace/b,trigger-skipped:Namespace/z,trigger-skiped,gone")
                        .unused(skipped("a", "b")))
                .allMatch(notice -> notice.severity() == Severity.NOTICE)
                .extracting(Diagnostic::text)
                .satisfiesExactly(
                        text -> assertThat(text).contains("Namespace/z"),
                        text -> assertThat(text).contains("did you mean trigger-skipped?"),
                        text -> assertThat(text).contains("has gone,"));
    }

    @ParameterizedTest
    @CsvSource({
        "VALIDATE, UNKNOWN_TARGET_FIELD, PLAINTEXT_SECRET",
        "PLAINTEXT_SECRETS, PLAINTEXT_SECRET, UNKNOWN_TARGET_FIELD"
    })
    void anExplicitWarnPassesOnlyItsOwnWarnings(Option option, TargetCode own, TargetCode other) {
        List<Diagnostic> warnings =
                List.of(Diagnostic.of(own, Position.NONE, "a", ""), Diagnostic.of(other, Position.NONE, "b", ""));

        assertThat(Options.NONE.strictness().judge(warnings)).allMatch(Diagnostic::isError);
        assertThat(Options.NONE.with(option, "warn", Position.NONE).strictness().judge(warnings))
                .extracting(Diagnostic::severity)
                .containsExactly(Severity.WARNING, Severity.ERROR);
    }
}
