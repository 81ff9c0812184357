package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.jmespath.KyvernoAnswer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds answers.txt to the Kyverno CLI, which must be on the PATH. No expression there uses the network. */
class KyvernoJmesPathHosts {
    @ParameterizedTest
    @MethodSource("dev.pregen.jmespath.KyvernoAnswer#all")
    void kyvernoGivesTheAnswerOnRecord(KyvernoAnswer answer) {
        Output output = Shell.in(Pregen.ROOT)
                .with("TZ", "UTC")
                .run("kyverno", "jp", "query", "-c", "-i", KyvernoAnswer.GIVEN.toString(), "--", answer.expression());
        // The CLI repeats the expression on a line before the value.
        String given = output.exit() == 0
                ? output.out().split("\n", -1)[1]
                : output.err().contains("Unknown key") ? "missing" : "error";
        assertThat(given).as("%s: %s", answer, output.err()).isEqualTo(answer.expected());
    }
}
