package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever the head reader accepts, the parser reads the same way, or refuses. */
class HeadReaderTest {
    private static final String DOCUMENT = """
            apiVersion: rbac.authorization.k8s.io/v1
            kind: Role
            metadata:
              name: system:reader
              namespace: "123"
              labels:
                app.kubernetes.io/managed-by: pregen
              annotations:
                pregen.dev/rule: tenants/read
                pregen.dev/trigger: Namespace/123
            rules:
            - verbs: [get]
            """;

    private static final List<String> INSERTS = List.of(
            " ",
            "  ",
            "\n",
            "\r",
            "\t",
            ":",
            ": ",
            "#",
            " #",
            "\"",
            "'",
            "\\",
            "-",
            "- ",
            "---\n",
            "--- ",
            "...\n",
            "|",
            ">",
            "&a ",
            "!!str ",
            "[",
            "{",
            "? ",
            "<<: {kind: x}\n",
            "\u0085",
            "\u2028",
            "é",
            "\uFEFF",
            "no",
            "1",
            "\n  x: y");

    @Test
    void itAgreesWithTheParserAfterRandomEdits() {
        Random random = new Random(1);
        int compared = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder(DOCUMENT + "---\n" + DOCUMENT);
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextInt(4) == 0 ? "" : INSERTS.get(random.nextInt(INSERTS.size())));
            }
            compared += agrees(text.toString()) ? 1 : 0;
        }
        assertThat(compared).isGreaterThan(500);
    }

    /** Whether there was anything to compare. */
    private static boolean agrees(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int[] bounds = HeadReader.bounds(bytes);
        List<Mapping> heads = new ArrayList<>();
        for (int i = 0; bounds != null && i < bounds.length; i += 2) {
            new HeadReader().read(bytes, bounds[i], bounds[i + 1]).ifPresent(heads::add);
        }
        if (bounds == null || heads.size() * 2 < bounds.length) {
            return false;
        }
        List<Document> documents;
        try {
            documents = new TreeReader(Source.decode("file", bytes), TreeReader.Repeats.REFUSED, List.of(), List.of())
                    .read();
        } catch (YamlException refused) {
            return false;
        }
        assertThat(documents).as(text).hasSameSizeAs(heads);
        for (int i = 0; i < heads.size(); i++) {
            Mapping head = heads.get(i);
            assertThat(documents.get(i).root().mapping().without(key -> !head.has(key)))
                    .as(text)
                    .isEqualTo(head);
            assertThat(head.has("metadata"))
                    .as(text)
                    .isEqualTo(documents.get(i).root().mapping().has("metadata"));
        }
        return true;
    }
}
