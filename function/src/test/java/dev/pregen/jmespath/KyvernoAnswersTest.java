package dev.pregen.jmespath;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Node;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each line of answers.txt is an expression and what Kyverno makes of it: JSON, "missing" or "error". */
class KyvernoAnswersTest {
    @TestFactory
    Stream<DynamicTest> answersAsKyvernoDoes() throws IOException {
        Node given = Json.parse(resource("given.json"));
        return resource("answers.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("  =>  ", 2))
                .map(parts -> DynamicTest.dynamicTest(
                        parts[0],
                        () -> assertThat(answer(parts[0], given)).as(parts[0]).isEqualTo(parts[1])));
    }

    private static String answer(String expression, Node given) {
        try {
            return Json.marshal(JmesPath.compile(expression).evaluate(given, Optional.empty()));
        } catch (JmesPathException failure) {
            return failure.missingKey() ? "missing" : "error";
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = KyvernoAnswersTest.class.getResourceAsStream(name)) {
            // Go escapes the replacement character only where it stands for a broken byte.
            return new String(in.readAllBytes(), UTF_8).replace("\\ufffd", "\uFFFD");
        }
    }
}
