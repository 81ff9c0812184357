package dev.pregen.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.formats.x509.GoAddresses;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    @ParameterizedTest
    @CsvSource({
        "0,0s",
        "+90m,1h30m0s",
        "-1.5s,-1.5s",
        ".5ms,500µs",
        "1.µs,1µs",
        "999ns,999ns",
        "1h1h,2h0m0s",
        "61s,1m1s",
        "-9223372036854775808ns,-2562047h47m16.854775808s"
    })
    void readsAndWritesDurations(String text, String canonical) {
        assertThat(GoDuration.format(GoDuration.parse(text).orElseThrow())).isEqualTo(canonical);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-",
                "5",
                "00",
                "s",
                ".s",
                "1d",
                "1h 1m",
                "1h-1m",
                "1.2.3s",
                "9223372036854775808ns",
                "2562048h"
            })
    void refusesOtherDurations(String text) {
        assertThat(GoDuration.parse(text)).isEqualTo(OptionalLong.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "0,0",
        "999999,999999",
        "1000000,1e+06",
        "-1234567.5,-1.2345675e+06",
        "0.0001,0.0001",
        "0.00001,1e-05",
        "1e100,1e+100"
    })
    void printsFloats(double value, String text) {
        assertThat(GoFloat.format(value)).isEqualTo(text);
    }

    @Test
    void ordersVersions() {
        List<Semver> ascending = Stream.of(
                        "1.9.0-2", "1.9.0-11", "1.9.0-a", "1.9.0-a.1", "1.9.0-b-c", "1.9.0+z", "1.10.0")
                .map(text -> Semver.parse(text).orElseThrow())
                .toList();
        for (int i = 1; i < ascending.size(); i++) {
            assertThat(ascending.get(i - 1)).isLessThan(ascending.get(i));
            assertThat(ascending.get(i)).isGreaterThan(ascending.get(i - 1));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "v1.2.3",
                "1.2",
                "1.2.3.4",
                "01.2.3",
                "1.2.3-",
                "1.2.3-01",
                "1.2.3+",
                "1.2.3-a_b",
                "99999999999999999999.0.0"
            })
    void refusesOtherVersions(String text) {
        assertThat(Semver.parse(text)).isEmpty();
    }

    @Test
    void splitsImageNamesAsWritten() {
        String digest = "sha256:" + "0f".repeat(32);
        assertThat(ImageReference.parse("team/app")).contains(new ImageReference("", "team/app", "", ""));
        assertThat(ImageReference.parse("localhost:5000")).contains(new ImageReference("", "localhost", "5000", ""));
        assertThat(ImageReference.parse("example.com:5000/a/b:v1@" + digest))
                .contains(new ImageReference("example.com:5000", "a/b", "v1", digest));
        assertThat(ImageReference.parse("example.com/")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "00000000000000000000000000000000,::",
        "00000000000000000000000000000001,::1",
        "20010db8000000000000000000000000,2001:db8::",
        "20010db8000000010001000100010001,2001:db8:0:1:1:1:1:1",
        "20010db8000000000001000000000001,2001:db8::1:0:0:1",
        "00000000000000000000ffffc0000201,192.0.2.1"
    })
    void writesAddresses(String hex, String text) {
        assertThat(GoAddresses.ip(HexFormat.of().parseHex(hex))).isEqualTo(text);
    }

    @Test
    void carriesAnyBytesThroughAString() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            byte[] bytes = new byte[random.nextInt(12)];
            random.nextBytes(bytes);
            assertThat(RawText.bytes(RawText.of(bytes))).isEqualTo(bytes);
        }
    }
}
