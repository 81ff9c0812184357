package dev.pregen.krm;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantityTest {
    private static Quantity of(String text) {
        return Quantity.parse(text).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "1.5Gi,1536Mi",
        "1024Mi,1Gi",
        "0.5,500m",
        "1000,1k",
        "+.1k,100",
        "-2048Ki,-2Mi",
        "0.5Ki,512",
        "0Gi,0",
        "12e2,1200",
        "1E6,1e6",
        "1E,1E",
        "1e-10,1e-9",
        "9Ei,9223372036854775807"
    })
    void writesTheCanonicalForm(String text, String canonical) {
        assertThat(of(text)).hasToString(canonical);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "*",
                "1K",
                "1 Gi",
                "1h",
                "1e",
                "1e+",
                "1.2.3",
                "--1",
                "1e999999999",
                "1e-99999999999999999999"
            })
    void refusesOtherText(String text) {
        assertThat(Quantity.parse(text)).isEmpty();
    }

    @Test
    void comparesByValue() {
        assertThat(of("1Ki"))
                .isEqualTo(of("1024.0"))
                .hasSameHashCodeAs(of("1024.0"))
                .isGreaterThan(of("1k"));
    }

    @Test
    void keepsTheNotationOfTheLeftSide() {
        assertThat(of("1Ki").add(of("1024"))).hasToString("2Ki");
        assertThat(of("1024").add(of("1Ki"))).hasToString("2048");
        assertThat(of("0").subtract(of("1Ki"))).hasToString("-1Ki");
    }
}
