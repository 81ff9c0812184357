package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A writer copies the top-level values that it wrote lately, and must give the bytes that a new one would. */
class BlockWriterTest {
    private final BlockWriter writer = new BlockWriter(200, 10);

    private String write(Node document, PlainForms forms) {
        return new String(writer.write(document, forms).orElseThrow(), UTF_8);
    }

    @Test
    void valuesThatRecurUnderAnyKeyAreWrittenAsAfresh() {
        List<Node> values = IntStream.range(0, 40)
                .mapToObj(i -> Yaml.parse(List.of("{a: {b: %d}}", "[%d, {c: \"d\\ne\"}]", "%d", "{}")
                        .get(i % 4)
                        .formatted(i)))
                .toList();
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            Mapping document = Mapping.empty();
            for (int i = 0; i < 3; i++) {
                document = document.with("k".repeat(1 + random.nextInt(4)), values.get(random.nextInt(values.size())));
            }
            assertThat(write(document, PlainForms.NONE)).isEqualTo(Yaml.write(document));
        }
    }

    @Test
    void aValueKeepsItsSpellingOnlyInAClone() {
        Node source = Yaml.parse("data: {a: NO}");
        assertThat(write(source, PlainForms.NONE)).isEqualTo("data:\n  a: false\n");
        assertThat(write(source, PlainForms.of(source))).isEqualTo("data:\n  a: NO\n");
        assertThat(write(source, PlainForms.NONE)).isEqualTo("data:\n  a: false\n");
    }

    @Test
    void aCopiedValueCountsTowardsTheLimit() {
        Mapping document = Yaml.parse("a: [" + "x".repeat(150) + "]").mapping();
        assertThat(writer.write(document, PlainForms.NONE)).isPresent();
        assertThat(writer.write(document.with("b", document.find("a")), PlainForms.NONE))
                .isEmpty();
    }
}
