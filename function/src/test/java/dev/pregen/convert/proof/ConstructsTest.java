package dev.pregen.convert.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.check.Result;
import dev.pregen.convert.Conversion;
import dev.pregen.convert.Converter;
import dev.pregen.convert.KyvernoRelease;
import dev.pregen.convert.RuleConversion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each construct of constructs.txt is converted and gives what the classic rule gives, or is refused by name. */
class ConstructsTest {
    private static final String POLICY = """
            apiVersion: kyverno.io/v1
            kind: ClusterPolicy
            metadata: {name: p}
            spec:
              rules:
              - name: r
                match: {any: [{resources: {kinds: [%s]}}]}
                %s
                generate:
                  apiVersion: test.dev/v1
                  kind: Result
                  namespace: shop
                  name: '{{ request.object.metadata.name }}'
                  data: {spec: {value: %s}}
            """;

    private static String read(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(ConstructsTest.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static Stream<String> constructs() throws IOException {
        return read("constructs.txt").lines().filter(line -> !line.isBlank() && !line.startsWith("#"));
    }

    @ParameterizedTest
    @MethodSource("constructs")
    void isEqualOrRefused(String line) throws IOException {
        String[] columns = line.replace("OBJ", "request.object").split(" ;; ", -1);
        String expected = columns[0];
        String policy = POLICY.formatted(columns[1], columns.length > 3 ? columns[3] : "", columns[2]);
        List<Result> runs = List.of(Runs.of(policy, read("constructs.yaml")));
        Originals originals = new Originals(runs);
        for (KyvernoRelease release : List.of(KyvernoRelease.V1_17, KyvernoRelease.V1_19)) {
            Conversion conversion = Converter.convert(originals.documents(), originals.kinds(), release);
            boolean converts = expected.equals("ok") || expected.equals(release.toString());
            if (converts) {
                assertThat(Proof.of(conversion, originals, runs).verdicts().get(0))
                        .as(line + "\n" + conversion.files(Set.of("p/r")).get(0).text())
                        .isInstanceOf(RuleVerdict.Equal.class);
            } else {
                assertThat(conversion.rules().get(0))
                        .as(line)
                        .isInstanceOfSatisfying(RuleConversion.Refused.class, refused -> {
                            assertThat(refused.construct()).as(line).contains(expected);
                            assertThat(refused.at().known()).isTrue();
                        });
            }
        }
    }
}
