package dev.pregen.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplicingTest {
    private static List<String> pieces(String text, IntPredicate kept) {
        Document document = Yaml.read(new Source("in.yaml", text)).get(0);
        List<Node> items = document.root().list("items");
        return IntStream.range(0, items.size())
                .filter(kept)
                .mapToObj(i -> document.items().text(i, items.get(i), kept))
                .toList();
    }

    @Test
    void eachItemKeepsItsCommentsAndItsSpelling() {
        List<String> items = List.of(
                "- # head\n  a: 0644 # line 😀\n  # foot\n",
                "# above\n- {b: yes}\n",
                "- c: |+\n    # text\n\n",
                "-\n  -d: 'x'\n");
        assertThat(pieces("items:\n" + String.join("", items) + "kind: X\n", i -> true))
                .isEqualTo(items);
    }

    @Test
    void indentedItemsWithCrlfStayAsTheyAre() {
        assertThat(pieces("items:\r\n  - a: 1\r\n  - b: 2\r\nkind: X\r\n", i -> true))
                .containsExactly("  - a: 1\r\n", "  - b: 2\r\n");
    }

    @Test
    void aLoneCarriageReturnEndsALine() {
        assertThat(pieces("items:\r  - a: 1\r  - b: 2\n", i -> true)).containsExactly("  - a: 1\r\n", "  - b: 2\n");
    }

    @Test
    void aNewItemTakesTheColumnOfTheDashes() {
        Items items =
                Yaml.read(new Source("in.yaml", "items:\n  - a: 1\n")).get(0).items();
        assertThat(items.entry("b: |\n  c\n\n  d\n")).isEqualTo("  - b: |\n      c\n\n      d\n");
    }

    @Test
    void flowItemsAreCutAtTheirBraces() {
        assertThat(pieces("{\"items\": [ {\"a\" : [1]} ,\n {} ]}", i -> true)).containsExactly("{\"a\" : [1]}", "{}");
    }

    @Test
    void aFlowItemWithoutBracesGetsThem() {
        assertThat(pieces("items: [a: 1, b: 2]", i -> true)).containsExactly("{\"a\":1}", "{\"b\":2}");
    }

    @Test
    void anAliasSurvivesOnlyWithItsAnchor() {
        String text = "items:\n- a: &x {k: 1}\n- b: *x\n";
        assertThat(pieces(text, i -> true)).containsExactly("- a: &x {k: 1}\n", "- b: *x\n");
        assertThat(pieces(text, i -> i == 1)).containsExactly("- b:\n    k: 1\n");
        assertThat(pieces("config: &x 1\nitems:\n- b: *x\n", i -> true)).containsExactly("- b: 1\n");
    }

    @Test
    void aFinalBlockScalarGainsNoLineBreak() {
        assertThat(pieces("items:\n- a: |\n    text", i -> true)).containsExactly("- a: text\n");
        assertThat(pieces("items:\n- a: 1 # stays", i -> true)).containsExactly("- a: 1 # stays\n");
    }

    @Test
    void documentsKeepTheirOwnText() {
        String text = "# one\na: 1\n---\n---\n# two\nb: 0x1\n...\n--- {c: 1}\n---\nd: |\n  text";
        assertThat(Yaml.read(new Source("in.yaml", text)).stream()
                        .filter(document -> !document.isEmpty())
                        .map(Document::standalone))
                .containsExactly("# one\na: 1\n", "# two\nb: 0x1\n", "c: 1\n", "d: text\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: |+\n  \r\r\n", "%TAG !e! tag:example.com,2000:\n---\na: !e!x b\n"})
    void aDocumentReadsTheSameOnItsOwn(String text) {
        Document document = Yaml.read(new Source("in.yaml", text)).get(0);
        assertThat(Yaml.parse(document.standalone())).isEqualTo(document.root());
    }

    @Test
    void anEditKeepsTheCommentsAroundIt() {
        Mapping wanted = Yaml.parse("{m: {new: x, changed: 2}, other: [1]}").mapping();
        assertThat(Edit.towards("# head\nm:\n    changed: 1\n    gone: 1\nother: [1] # mine\n", wanted))
                .isEqualTo("# head\nm:\n    changed: 2\n    new: x\nother: [1] # mine\n");
    }

    @Test
    void anEditThatLinesCannotMakeIsWrittenAnew() {
        assertThat(Edit.towards("m: {a: 1}\n", Yaml.parse("m: {a: 1, b: 2}").mapping()))
                .isEqualTo("m:\n  a: 1\n  b: 2\n");
    }
}
