package dev.pregen.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.yaml.TreeReader.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The parser is the oracle: for values, positions, errors and the text of each item. */
public class PlainReaderTest {
    private static final String LIST = """
            kind: ResourceList
            items:
            - apiVersion: v1
              metadata:
                "a b": 'c: d'
                n1: 012
                on1: NO
              empty: {}
              list:
              - a
              - []
              - k: "é"
                l:
                  - 1.5
              - |-
                one

                  two
            - data:
                file: |
                  # text
            - last: "x"
            functionConfig:
              a: b
            """;
    private static final String STREAM = """
            # first
            kind: A
            list:
            - k: 012
              l: |
                one
            ---

            # Source: b.yaml
            kind: B
            name: system:b
            metadata:
              "a b": 'c: d'

            # foot
            ---
            kind: C
            text: |-
              two
            ---
            kind: &d {other: [1]}
            same: *d
            ---
            kind: E
            """;
    private static final List<String> SLIPS = List.of(
            "",
            "",
            " ",
            "  ",
            "\n",
            "\n",
            "\n- ",
            "\n  ",
            "\n# c\n",
            " # c",
            "\t",
            "\r",
            "\"",
            "'",
            "\\",
            ":",
            ": ",
            "- ",
            "-",
            "a",
            "y",
            "&a ",
            "*a",
            "|",
            "|+",
            ">",
            "{",
            "}",
            "[",
            "]",
            ",",
            "!",
            "?",
            "---\n",
            "\n---\n",
            "\n--- ",
            "\n...\n",
            "\n...\n%YAML 1.1\n---\n",
            "\n\n",
            "\u0001",
            "\u0085",
            "\u2028",
            "\uFEFF",
            "\n  empty: 1\n",
            "items:\n",
            "~");

    @Test
    void readsPlainItemsWithoutTheParser() {
        Source source = new Source("list", LIST);
        assertThat(PlainItems.of(source)).hasSize(3);
        assertThat(Yaml.readAround(PlainItems.of(source), source)).isPresent();
        assertReadsAsTheParser(LIST);
    }

    @Test
    void givesThePlainTextOfAnItemLessSomeLines() {
        Document list = Yaml.readLeniently(new Source(
                        "list", "items:\n- a:\n    b: 1\n    c: |\n      x\n\n      y\n    d: 2\n- {e: 3}\n"))
                .get(0);
        Node first = list.root().list("items").get(0);
        assertThat(list.items().blockWithout(0, List.of(first.find("a", "b"), first.find("a", "d"))))
                .isEqualTo("a:\n  c: |\n    x\n\n    y\n");
        assertThat(list.items().blockWithout(1, List.of())).isEmpty();
    }

    @Test
    void takesNoLineOfAStringForAnItem() {
        assertReadsAsTheParser("items:\n- a: \"x\n- b: c\n- d\"\n- e: f\n");
        assertReadsAsTheParser("a: 'x\nitems:\n- b: c\nd'\n");
    }

    @Test
    void readsPlainDocumentsWithoutTheParser() {
        String plain = STREAM.replace("&d {other: [1]}", "D").replace("*d", "D");
        assertThat(new PlainDocuments(new Source("stream", plain)).all().orElseThrow())
                .hasSize(5);
        assertThat(new PlainDocuments(new Source("stream", STREAM)).gaps())
                .map(gap -> STREAM.substring(gap.start(), gap.end()).replaceAll("(?s).*?kind: (.)|.+", "$1"))
                .containsExactly("BC", "E");
        for (String text : List.of(STREAM, plain, "", "---\n", "\n---\n")) {
            assertReadsAsTheParser(text);
            assertReadsAsTheParser("---\n" + text);
            assertReadsAsTheParser(text + "---\n");
        }
    }

    @Test
    void agreesWithTheParserOnEditedLists() {
        assertEditsReadAsTheParser(LIST);
    }

    @Test
    void agreesWithTheParserOnEditedStreams() {
        assertEditsReadAsTheParser(STREAM);
        assertEditsReadAsTheParser(
                "---\n" + STREAM.replace("&d {other: [1]}", "D").replace("*d", "D"));
    }

    private static void assertEditsReadAsTheParser(String original) {
        Random random = new Random(1);
        for (int i = 0; i < 4000; i++) {
            StringBuilder text = new StringBuilder(original);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), SLIPS.get(random.nextInt(SLIPS.size())));
            }
            assertReadsAsTheParser(text.toString());
        }
    }

    public static void assertReadsAsTheParser(String text) {
        Source source = new Source("list", text);
        assertThat(described(() -> Yaml.readLeniently(source)))
                .as("%s", text)
                .isEqualTo(described(() -> new TreeReader(source, Repeats.NOTED, List.of(), List.of()).read()));
    }

    private static List<String> described(Supplier<List<Document>> reading) {
        List<String> facts = new ArrayList<>();
        try {
            for (Document document : reading.get()) {
                facts.add(document.start() + " to " + document.end() + " " + document.flow() + ": " + document.root());
                addPositions(document.root(), facts);
                List<Node> items = document.root().list("items");
                for (int i = 0; i < items.size(); i++) {
                    facts.add(document.items().text(i, items.get(i), other -> true));
                }
            }
        } catch (YamlException refused) {
            facts.add(refused.at().offset() + ": " + refused.reason());
        }
        return facts;
    }

    private static void addPositions(Node node, List<String> facts) {
        facts.add(node.at().offset() + " " + node.mapping().repeatedKey().isPresent());
        node.mapping().forEach((key, value) -> addPositions(value, facts));
        node.list().forEach(item -> addPositions(item, facts));
    }
}
