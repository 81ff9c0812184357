package dev.pregen.cel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.rule.Outcome;
import dev.pregen.rule.Target;
import dev.pregen.yaml.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FunctionsTest {
    @ParameterizedTest
    @MethodSource("dev.pregen.cel.Probe#all")
    void givesTheValueOnRecord(Probe probe) {
        Outcome outcome = new Run(probe.policy("probe-result"), Probe.TRIGGER).outcome();
        String value = outcome instanceof Outcome.Generated generated
                ? Json.marshal(
                        ((Target.Data) generated.targets().get(0)).object().get("value"))
                : Probe.ERROR;
        assertThat(value).as("%s gave %s", probe, Run.summary(outcome)).isEqualTo(probe.expected());
    }
}
