package dev.pregen.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExclusionsTest {
    @ParameterizedTest
    @CsvSource({
        "**/skaffold.yaml, skaffold.yaml, true",
        "**/skaffold.yaml, a/b/skaffold.yaml, true",
        "**/skaffold.yaml, a/my-skaffold.yaml, false",
        "*.json, a.json, true",
        "*.json, a/b.json, false",
        "./apps/old/, apps/old/ns.yaml, true",
        "apps/old, apps/older/ns.yaml, false",
        "apps/**/test?.yaml, apps/a/b/test1.yaml, true",
        "../shared/x.yaml, ../shared/x.yaml, true"
    })
    void aPatternIsAPathFromThePolicySet(String pattern, String path, boolean covered) {
        assertThat(new Exclusions(List.of(pattern)).covers(path)).isEqualTo(covered);
    }
}
