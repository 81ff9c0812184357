package dev.pregen.rule;

import static dev.pregen.support.Policies.NAMESPACES;
import static dev.pregen.support.Policies.cel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.config.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpiringExceptionTest {
    private static Trial excepted(String policy, String until) {
        return Trial.ofPolicy(cel(NAMESPACES, ""))
                .and(
                        "{apiVersion: policies.kyverno.io/v1, kind: PolicyException, metadata: {name: e, namespace: a}, spec:"
                                + " {expiresAt: '%s', policyRefs: [{name: %s, kind: GeneratingPolicy}]}}"
                                        .formatted(until, policy));
    }

    @ParameterizedTest
    @CsvSource({"2029-12-31T22:59:59Z, EXCEPTION", "2029-12-31T23:00:00Z, EXCEPTION", "2029-12-31T23:00:01Z, generated"
    })
    void itAppliesUntilItsTime(String now, String verdict) {
        assertThat(excepted("p", "2030-01-01T00:00:00+01:00")
                        .with(Option.NOW, now)
                        .verdict())
                .startsWith(verdict);
    }

    @Test
    void itNeedsTheTimeIfItsPolicyRuns() {
        assertThat(excepted("p", "2030-01-01T00:00:00Z").findings())
                .startsWith("error")
                .contains("--now");
        assertThat(excepted("other", "2030-01-01T00:00:00Z").verdict()).isEqualTo("generated");
    }

    @Test
    void itsTimeMustBeOne() {
        assertThat(excepted("p", "soon").findings()).contains("expiresAt is not a time");
    }
}
