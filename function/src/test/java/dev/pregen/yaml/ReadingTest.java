package dev.pregen.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private static Node read(String text) {
        return Yaml.read(new Source("in.yaml", text)).get(0).root();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            yes | true
            Y | true
            on | true
            OFF | false
            n | false
            yEs | "yEs"
            ~ | null
            0755 | 493
            0o755 | 493
            0O755 | 493
            089 | 89
            0x1F | 31
            -0X1f | -31
            0b101 | 5
            1_000 | 1000
            +1 | 1
            1e3 | 1000
            1.0 | 1
            1. | 1
            .5 | 0.5
            1.10 | 1.1
            1e-7 | 1e-7
            1e21 | 1e+21
            1e400 | "1e400"
            12e03456 | "12e03456"
            12:30 | "12:30"
            = | "="
            0x | "0x"
            1.2.3 | "1.2.3"
            1d | "1d"
            -_ | "-_"
            2024-01-02 | "2024-01-02"
            9007199254740993 | 9007199254740993
            12345678901234567890 | 12345678901234567000
            'yes' | "yes"
            !!str 1 | "1"
            !!int "3" | 3
            !!binary aGk= | "hi"
            "a\\/b" | "a/b"
            {n: 1, 010: 2} | {"false":1,"8":2}
            """)
    void scalarsAreTypedAsKubectlTypesThem(String written, String json) {
        assertThat(Json.write(read("key: " + written).find("key"))).isEqualTo(json);
    }

    @Test
    void aScalarRemembersItsSpelling() {
        assertThat(read("[yes, 0123, 1.10, &a 0x1]").list())
                .map(Scalars::spelling)
                .containsExactly("yes", "0123", "1.10", "0x1");
    }

    @Test
    void ownKeysBeatMergedOnesAndEarlierMapsBeatLaterOnes() {
        Node root = read("a: &a {x: 1, p: 1}\nb: &b {p: 2, z: 2}\nc: {x: 0, <<: [*a, *b]}\nd: {'<<': *a}");
        assertThat(root.find("c")).hasToString("{\"x\":0,\"p\":1,\"z\":2}");
        assertThat(root.find("d", "<<")).isEqualTo(root.find("a"));
    }

    @Test
    void aTabAfterAKeyIsASpaceAndOneInAValueStays() {
        assertThat(read("a:\tb\tc\t# d\ne: |\n  f\tg\n  \th\n"))
                .hasToString("{\"a\":\"b\\tc\",\"e\":\"f\\tg\\n\\th\\n\"}");
        assertThat(read("{\n\t\"a\": [\n\t\t1\n\t]\n}")).hasToString("{\"a\":[1]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(String charset) {
        assertThat(Source.decode("in.yaml", "\uFEFFa: é😀".getBytes(Charset.forName(charset)))
                        .text())
                .isEqualTo("a: é😀");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a: 1\\nb: {{ x }} | 2 | needs quotes
            a: 1\\nb: {{ x }}-y | 2 | needs quotes
            a:\\n\\tb: 1 | 2 | a tab
            a: 1\\na: 2 | 2 | duplicate key "a"
            a: *b | 1 | no anchor
            a: .inf | 1 | has no .inf
            a: 1\\nb: "c\\nd: 1 | 2 | end of stream
            a: 1\\n<<<<<<< HEAD\\nb: 1 | 2 | merge-conflict
            a: {<<: 1} | 1 | takes a map
            a: "\\q" | 1 | a bad escape
            a: "\\UFFFFFFFF" | 1 | a bad escape
            """)
    void aMistakeIsNamedWithItsLine(String text, int line, String reason) {
        assertThatThrownBy(() -> read(text.replace("\\n", "\n").replace("\\t", "\t")))
                .isInstanceOfSatisfying(YamlException.class, failure -> {
                    assertThat(failure.reason()).contains(reason);
                    assertThat(failure.at().line()).isEqualTo(line);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void joinedFilesMayEachHaveAByteOrderMark(String charset) {
        assertThat(Source.decode("in.yaml", "\uFEFF\uFEFFa: 1\n---\n\uFEFFb: 2".getBytes(Charset.forName(charset)))
                        .text())
                .isEqualTo("a: 1\n---\nb: 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: !zzz!x y", "a: |zzz", "a: \"\\z\"", "a: \"\\uzzzz\"", "a: !%zz y"})
    void aMessageQuotesNoValue(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(YamlException.class).hasMessageNotContaining("z");
    }

    @ParameterizedTest
    @CsvSource({"0, ''", "1, ''", "1, more", "1638, more", "1639, ''", "5000, more"})
    void latin1IsRefusedWithItsLine(int linesBefore, String after) {
        byte[] bytes = ("a: 1\n".repeat(linesBefore) + "é" + after).getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Source.decode("in.yaml", bytes))
                .isInstanceOfSatisfying(YamlException.class, failure -> {
                    assertThat(failure.reason()).isEqualTo("this is not UTF-8 text");
                    assertThat(failure.at()).hasToString("in.yaml:" + (linesBefore + 1));
                });
    }

    @Test
    void utf16ThatIsCutShortIsRefused() {
        byte[] whole = "\uFEFFa: 1\nb: 2".getBytes(StandardCharsets.UTF_16LE);
        assertThatThrownBy(() -> Source.decode("in.yaml", Arrays.copyOf(whole, whole.length - 1)))
                .hasMessage("this is not UTF-16LE text");
    }

    @Test
    void nestingIsLimitedAlsoThroughAliases() {
        assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("nested more than");
        String deep = "[".repeat(150) + "%s" + "]".repeat(150);
        assertThatThrownBy(() -> read("a: &a " + deep.formatted("1") + "\nb: " + deep.formatted("*a")))
                .hasMessageContaining("nested more than");
    }

    @Test
    void aliasExpansionIsLimited() {
        String bomb = "a0: &a0 x\n"
                + IntStream.range(1, 40)
                        .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
                        .collect(Collectors.joining());
        assertThatThrownBy(() -> read(bomb)).hasMessageContaining("aliases expand");
    }
}
