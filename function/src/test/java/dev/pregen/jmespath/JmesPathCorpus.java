package dev.pregen.jmespath;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Checks every case in a folder of JMESPath compliance files. The folder is no part of the repository, so the name of
 * this class keeps it out of an ordinary build: {@code mvn -pl function test -Dtest=JmesPathCorpus -Djmespath.corpus=DIR}.
 */
class JmesPathCorpus {
    private static final String DIFFERENCES = "kyverno-differences.json";

    private record Question(Node given, String expression) {}

    private record Case(String file, Question question, Mapping answer) {}

    @TestFactory
    Stream<DynamicTest> everyCaseGivesKyvernosAnswer() throws IOException {
        String property = System.getProperty("jmespath.corpus", "");
        assertThat(property).as("the system property jmespath.corpus").isNotBlank();
        List<Case> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(property))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".json"))
                    .sorted()
                    .toList()) {
                cases.addAll(read(file));
            }
        }
        assertThat(cases).as("the cases in " + property).isNotEmpty();
        Map<Question, Mapping> overrides = new HashMap<>();
        cases.stream()
                .filter(each -> each.file().equals(DIFFERENCES))
                .forEach(each -> overrides.put(each.question(), each.answer()));
        return cases.stream()
                .map(each -> DynamicTest.dynamicTest(
                        each.file() + ": " + each.question().expression(),
                        () -> check(each.question(), overrides.getOrDefault(each.question(), each.answer()))));
    }

    private static List<Case> read(Path file) throws IOException {
        List<Case> cases = new ArrayList<>();
        for (Node group : Json.parse(Files.readString(file)).list()) {
            for (Node each : group.list("cases")) {
                cases.add(new Case(
                        file.getFileName().toString(),
                        new Question(group.find("given"), each.text("expression")),
                        each.mapping()));
            }
        }
        return cases;
    }

    private static void check(Question question, Mapping answer) {
        Node result;
        try {
            result = JmesPath.compile(question.expression()).evaluate(question.given(), Optional.empty());
        } catch (JmesPathException failure) {
            assertThat(answer.has("error"))
                    .as("%s fails: %s", question.expression(), failure.reason())
                    .isTrue();
            assertThat(failure.missingKey())
                    .as("%s misses a key", question.expression())
                    .isEqualTo(answer.text("error").equals("not-found"));
            return;
        }
        assertThat(result).as(question.expression()).isEqualTo(answer.get("result"));
    }
}
