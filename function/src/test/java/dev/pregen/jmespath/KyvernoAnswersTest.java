package dev.pregen.jmespath;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KyvernoAnswersTest {
    @ParameterizedTest
    @MethodSource("dev.pregen.jmespath.KyvernoAnswer#all")
    void answersAsKyvernoDoes(KyvernoAnswer answer) throws IOException {
        // Go escapes the replacement character only where it stands for a broken byte.
        assertThat(evaluate(answer.expression(), Json.parse(Files.readString(KyvernoAnswer.GIVEN))))
                .isEqualTo(answer.expected().replace("\\ufffd", "\uFFFD"));
    }

    private static String evaluate(String expression, Node given) {
        try {
            return Json.marshal(JmesPath.compile(expression).evaluate(given, Optional.empty()));
        } catch (JmesPathException failure) {
            return failure.missingKey() ? "missing" : "error";
        }
    }
}
