package dev.pregen.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainFormsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "NO",
                "on",
                "y",
                "012345",
                "089",
                "0o17",
                "0b11",
                "1_000",
                "1e3",
                "12345678901234567891",
                "2024-01-31",
                "2024-01-31T10:00:00Z"
            })
    void aCopyThatLosesADisputedSpellingDiffers(String form) {
        for (String text : new String[] {"a: %s\n", "a:\n- %s\n"}) {
            Node original = Yaml.parse(text.formatted(form));
            assertThat(Yaml.writeAsSpelt(original)).isEqualTo(text.formatted(form));
            assertThat(PlainForms.agree(original, Yaml.parse(Yaml.writeAsSpelt(original))))
                    .isTrue();
            assertThat(PlainForms.agree(original, Yaml.parse(Yaml.write(original))))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"True", "1.0", "1.10", "+1", ".5", "0x1F", "12:30"})
    void otherSpellingsAreKeptButMakeNoDifference(String form) {
        Node original = Yaml.parse("a: " + form);
        assertThat(Yaml.writeAsSpelt(original)).isEqualTo("a: " + form + "\n");
        assertThat(PlainForms.agree(original, Yaml.parse(Yaml.write(original)))).isTrue();
    }

    @Test
    void aKeyKeepsASpellingThatReadersChangeAndOtherwiseIsQuoted() {
        Node original = Yaml.parse("{y: 1, 012: 2, 80: 3}");
        assertThat(Yaml.writeAsSpelt(original)).isEqualTo("y: 1\n012: 2\n\"80\": 3\n");
        assertThat(PlainForms.agree(original, Yaml.parse(Yaml.write(original)))).isFalse();
    }

    @Test
    void followsAnchorsAndMergesAndLeavesStringsQuoted() {
        Node original =
                Yaml.parse("{a: &x NO, b: *x, c: &m {on: 012}, d: {<<: *m}, e: 'NO', f: !!str 012, g: '2024-01-31'}");
        assertThat(Yaml.writeAsSpelt(original))
                .isEqualTo("a: NO\nb: NO\nc:\n  on: 012\nd:\n  on: 012\ne: \"NO\"\nf: \"012\"\ng: \"2024-01-31\"\n");
    }

    @Test
    void aValueFromElsewhereIsWrittenSoThatAllReadersAgree() {
        Mapping original = Yaml.parse("a: yes").mapping();
        byte[] written = new BlockWriter(100, 10)
                .write(original.with("b", Yaml.parse("yes")), PlainForms.of(original))
                .orElseThrow();
        assertThat(new String(written, UTF_8)).isEqualTo("a: yes\nb: true\n");
    }
}
