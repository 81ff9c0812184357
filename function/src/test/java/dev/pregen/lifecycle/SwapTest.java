package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Sequence;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A converted policy takes the place of its original in a folder that has a history. */
class SwapTest {
    private static final String LEDGER = "pregen-ledger.yaml";

    static Stream<Arguments> rules() {
        return Stream.of(Form.values())
                .filter(form -> !form.cel())
                .flatMap(form -> Stream.of(Arguments.of(form, true), Arguments.of(form, false)));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void onlyTheNamesOfTheRulesChange(Form form, boolean synchronize, @TempDir Path root) throws IOException {
        RuleSpec rule = RuleSpec.of(form, synchronize);
        Tenants repository = new Tenants(root, Host.FOLDER, rule);
        repository.render();
        // The second rule is held back for shop. One target is edited by hand, and one is deleted.
        repository.rules.add(rule.named("second").giving("two").with("generateExisting", false));
        repository.namespaces.put("fresh", Tenants.tenant("small"));
        repository.render();
        repository.edit("shop", "one");
        Files.delete(repository.file("fresh", "one"));
        repository.render();
        Map<String, String> expected = repository.files();
        assertThat(expected.get("shop/configmap_one.yaml")).contains("pregen.dev/rule: first/give");
        expected.replaceAll((file, text) -> text.replace("/give", ""));

        repository.converted = true;
        assertThat(repository.render().err()).contains("0 created", "0 deleted").doesNotContain("warning");
        Map<String, String> swapped = repository.files();
        // The ledger also remembers the old names, as it does for any rule that goes.
        Mapping ledger = Yaml.parse(swapped.get(LEDGER)).mapping();
        for (String field : List.of("rules", "skipped")) {
            List<Node> current = ledger.list(field).stream()
                    .filter(entry -> !entry.text("rule").endsWith("/give"))
                    .toList();
            ledger = ledger.with(field, Sequence.of(current));
        }
        assertThat(ledger).isEqualTo(Yaml.parse(expected.get(LEDGER)));
        repository.render();
        assertThat(repository.files()).isEqualTo(swapped);
        swapped.remove(LEDGER);
        expected.remove(LEDGER);
        assertThat(swapped).isEqualTo(expected);
    }
}
