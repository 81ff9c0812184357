package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WritingPropertiesTest {
    @Provide
    Arbitrary<String> awkward() {
        Arbitrary<String> word = Arbitraries.oneOf(
                Arbitraries.of(
                        "\n",
                        "\n",
                        " ",
                        "\t",
                        "\r",
                        "a",
                        "yes",
                        "null",
                        "0o7",
                        "1e3",
                        "#",
                        ": ",
                        "- ",
                        "---",
                        "<<",
                        "\"",
                        "\\",
                        "😀",
                        "\uD83D",
                        "\u0085",
                        "\u2028",
                        "\uFEFF",
                        "k".repeat(600),
                        Scalars.ARGOCD_SKIP),
                Arbitraries.chars().all().map(String::valueOf));
        return word.list().ofMaxSize(6).map(words -> String.join("", words));
    }

    @Property(seed = "1", tries = 3000)
    void anyStringSurvivesAsKeyValueAndItem(@ForAll("awkward") String text) {
        Mapping value = Mapping.empty()
                .with(text, Sequence.of(List.of(Node.of(text), Mapping.empty().with(text, text))));
        String written = Yaml.write(value);
        assertThat(Yaml.read(Source.decode("out.yaml", written.getBytes(UTF_8)))
                        .get(0)
                        .root())
                .isEqualTo(value);
        assertThat(written).doesNotContain(Scalars.ARGOCD_SKIP);
        assertThat(Json.parse(Json.write(Node.of(text)))).isEqualTo(Node.of(text));
    }

    @Property(seed = "2")
    void anyNumberSurvives(@ForAll long bits) {
        double value = Double.longBitsToDouble(bits);
        Node numbers = Sequence.of(List.of(Node.of(bits), Node.number(Double.isFinite(value) ? value : 1e21)));
        assertThat(Yaml.parse(Yaml.write(numbers))).isEqualTo(numbers);
    }
}
