package dev.pregen.jmespath;

import dev.pregen.Pregen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A line of answers.txt: an expression, and what Kyverno makes of it for given.json.
 *
 * @param expected JSON, "missing" or "error"
 */
public record KyvernoAnswer(String expression, String expected) {
    public static final Path GIVEN = Pregen.ROOT.resolve("function/src/test/resources/dev/pregen/jmespath/given.json");

    public static List<KyvernoAnswer> all() throws IOException {
        return Files.readAllLines(GIVEN.resolveSibling("answers.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("  =>  ", 2))
                .map(parts -> new KyvernoAnswer(parts[0], parts[1]))
                .toList();
    }

    @Override
    public String toString() {
        return expression;
    }
}
