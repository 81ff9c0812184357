package dev.pregen.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatedKeysTest {
    private static Mapping read(String text) {
        return Yaml.readLeniently(new Source("in.yaml", text)).get(0).root().mapping();
    }

    @Test
    void theLastValueWinsAndTheErrorIsKept() {
        String text = "spec:\n  list:\n  - a: 1\n    a: 2\n";
        assertThat(read(text)).hasToString("{\"spec\":{\"list\":[{\"a\":2}]}}");
        YamlException kept = read(text).repeatedKey().orElseThrow();
        assertThat(kept.at()).hasToString("in.yaml:4");
        assertThatThrownBy(() -> Yaml.read(new Source("in.yaml", text))).hasMessage(kept.reason());
    }

    @Test
    void onlyTheItemsThatHoldARepeatHaveOne() {
        List<Node> items = read("items:\n- a: &x {b: 1, b: 2}\n- a: {b: 1}\n- a: *x\n- a: {<<: *x}\n")
                .list("items");
        assertThat(items.stream().map(item -> item.mapping().repeatedKey().isPresent()))
                .containsExactly(true, false, true, true);
    }

    @Test
    void theErrorSurvivesEdits() {
        Mapping edited =
                read("a: {b: 1, b: 2}\nc: 3").with("c", "4").with("d", "5").without("c");
        assertThat(Mapping.builder().putAll(edited).build().repeatedKey()).isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kind: A\nkind: B",
                "items:\n- kind: A\n  kind: B",
                "- kind: A\n  kind: B",
                "items: [{items: [{kind: A, kind: B}]}]"
            })
    void aRepeatThatMayHideAResourceIsRefused(String text) {
        assertThatThrownBy(() -> read(text)).hasMessage("duplicate key \"kind\"");
    }
}
