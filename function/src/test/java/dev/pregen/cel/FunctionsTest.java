package dev.pregen.cel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Trial;
import dev.pregen.yaml.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FunctionsTest {
    @ParameterizedTest
    @MethodSource("dev.pregen.cel.Probe#all")
    void givesTheValueOnRecord(Probe probe) {
        Trial trial = Trial.of(probe.policy("probe-result"), Probe.TRIGGER);
        if (probe.error().isPresent()) {
            assertThat(trial.summary())
                    .startsWith("error: ")
                    .contains(probe.error().get());
        } else {
            assertThat(Json.marshal(trial.object().find("value"))).isEqualTo(probe.expected());
        }
    }
}
