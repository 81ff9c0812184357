package dev.pregen.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.yaml.TreeReader.Repeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The parser is the oracle: for values, positions, errors and the text of each item. */
public class PlainItemReaderTest {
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
            "\u0085",
            "\u2028",
            "\uFEFF",
            "\n  empty: 1\n",
            "items:\n",
            "~");

    @Test
    void readsPlainItemsWithoutTheParser() {
        Source source = new Source("list", LIST);
        assertThat(PlainItemReader.read(source)).hasSize(3);
        assertThat(Yaml.readAround(PlainItemReader.read(source), source)).isPresent();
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
    void agreesWithTheParserOnEditedLists() {
        Random random = new Random(1);
        for (int i = 0; i < 4000; i++) {
            StringBuilder text = new StringBuilder(LIST);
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
                .isEqualTo(described(() -> Yaml.read(source, Repeats.NOTED)));
    }

    private static List<String> described(Supplier<List<Document>> reading) {
        List<String> facts = new ArrayList<>();
        try {
            for (Document document : reading.get()) {
                facts.add(document.start() + " to " + document.end() + ": " + document.root());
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
