package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every row of the table in docs/lifecycle.md: for every form of rule, with and without synchronize, in both hosts. */
@ParameterizedClass
@MethodSource("combinations")
class LifecycleTableTest {
    @Parameter(0)
    Form form;

    @Parameter(1)
    boolean synchronize;

    @Parameter(2)
    Host host;

    @Parameter(3)
    boolean converted;

    private Tenants repository;
    private RuleSpec rule;
    private String first;

    /** A converted rule must live as its original does. */
    static Stream<Arguments> combinations() {
        return Stream.of(Form.values())
                .flatMap(form -> Stream.of(true, false)
                        .flatMap(synchronize -> Stream.concat(
                                Stream.of(Host.values()).map(host -> Arguments.of(form, synchronize, host, false)),
                                form.cel()
                                        ? Stream.of()
                                        : Stream.of(Arguments.of(form, synchronize, Host.FOLDER, true)))));
    }

    @BeforeEach
    void renderOnce(@TempDir Path root) throws IOException {
        rule = RuleSpec.of(form, synchronize);
        first = form.clones() ? "s1" : "v1-small";
        repository = new Tenants(root, host, rule);
        repository.converted = converted;
        repository.render();
        assertThat(repository.state("shop", "one")).isEqualTo(first);
    }

    @AfterEach
    void renderingAgainChangesNothing() throws IOException {
        Map<String, String> before = repository.files();
        repository.renderAsHinted();
        assertThat(repository.files()).isEqualTo(before);
    }

    /** Gives the messages of the first attempt, which may have stopped. */
    private String expect(String synchronizedState, String otherwise) throws IOException {
        Pregen.Output output = repository.renderAsHinted();
        assertThat(repository.state("shop", "one")).isEqualTo(synchronize ? synchronizedState : otherwise);
        return output.err();
    }

    @Test
    void targetEdited() throws IOException {
        repository.edit("shop", "one");
        expect(first, "edited");
        repository.render(Option.REFRESH);
        assertThat(repository.state("shop", "one")).isEqualTo(first);
    }

    @Test
    void targetDeleted() throws IOException {
        Files.delete(repository.file("shop", "one"));
        Map<String, String> unrecorded = repository.files();
        expect(first, "absent");
        // So --check fails until a render has restored the file, or recorded that it is gone.
        assertThat(repository.files()).isNotEqualTo(unrecorded);
        expect(first, "absent");
        repository.namespaces.put("shop", Tenants.tenant("small") + ", changed: now");
        expect(first, first);
    }

    @Test
    void refreshRecreatesADeletedTarget() throws IOException {
        Files.delete(repository.file("shop", "one"));
        repository.render(Option.REFRESH);
        assertThat(repository.state("shop", "one")).isEqualTo(first);
    }

    @Test
    void ruleOrSourceChanged() throws IOException {
        repository.rules.set(0, rule.valued("v2"));
        repository.sources.put("one", "rotated");
        String err = expect(form.clones() ? "rotated" : "v2-small", first);
        assertThat(err.contains("edited or outdated")).isEqualTo(!synchronize);
    }

    @Test
    void aChangeToATriggerThatChangesNoObjectChangesNoFile() throws IOException {
        Map<String, String> before = repository.files();
        repository.namespaces.put("shop", Tenants.tenant("small") + ", chart: newer");
        repository.render();
        assertThat(repository.files()).isEqualTo(before);
    }

    @Test
    void triggerChanged() throws IOException {
        repository.namespaces.put("shop", Tenants.tenant("large"));
        expect(form.clones() ? first : "v1-large", first);
    }

    @Test
    void sourceDeletedAndRestored() throws IOException {
        repository.sources.remove("one");
        String err = expect(form.clones() ? "absent" : first, first);
        assertThat(err.contains("[rule-emptied]")).isEqualTo(synchronize && form.clones());
        repository.sources.put("one", "s1");
        expect(first, first);
    }

    @Test
    void triggerNoLongerMatchesAndThenLeaves() throws IOException {
        repository.namespaces.put("shop", "");
        expect("absent", first + " orphaned");
        repository.namespaces.remove("shop");
        expect("absent", "absent");
    }

    @Test
    void triggerMatchesAgain() throws IOException {
        repository.edit("shop", "one");
        repository.namespaces.put("shop", "");
        expect("absent", "edited orphaned");
        repository.namespaces.put("shop", Tenants.tenant("small"));
        expect(first, "edited");
    }

    @Test
    void triggerDeleted() throws IOException {
        repository.namespaces.remove("shop");
        assertThat(expect("absent", "absent")).doesNotContain("error");
    }

    @Test
    void ruleGivesAnotherName() throws IOException {
        repository.rules.set(0, rule.giving("two"));
        expect("absent", first + " orphaned");
        assertThat(repository.state("shop", "two")).isEqualTo(form.clones() ? "s2" : first);
    }

    @Test
    void ruleDeleted() throws IOException {
        repository.rules.clear();
        assertThat(expect(form.clones() ? first + " orphaned" : "absent", first + " orphaned"))
                .contains(synchronize && !form.clones() ? "[rule-emptied]" : "[orphaned]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ruleWithTheOrphanFlagDeleted(boolean orphan) throws IOException {
        repository.rules.set(0, rule.with("orphanDownstreamOnPolicyDelete", orphan));
        repository.render();
        repository.rules.clear();
        expect(orphan ? first + " orphaned" : "absent", first + " orphaned");
    }

    @Test
    void renamedRuleAdopts() throws IOException {
        repository.edit("shop", "one");
        repository.rules.set(0, rule.named("second"));
        assertThat(expect(first, "edited")).contains("0 deleted").doesNotContain("warning");
        assertThat(Files.readString(repository.file("shop", "one"))).contains("pregen.dev/rule: second");
    }

    @Test
    void renamedRuleDoesNotRecreateWhatWasDeletedByHand() throws IOException {
        Files.delete(repository.file("shop", "one"));
        repository.render();
        repository.rules.set(0, rule.named("second"));
        expect(first, "absent");
    }

    @Test
    void newRuleWaitsForItsTriggerToChange() throws IOException {
        repository.rules.add(rule.named("second").giving("two").with("generateExisting", false));
        repository.namespaces.put("fresh", Tenants.tenant("small"));
        assertThat(repository.render().err()).contains("1 trigger that is older than the rule", "--generate-existing");
        repository.render();
        assertThat(repository.state("shop", "two")).isEqualTo("absent");
        assertThat(repository.state("fresh", "two")).isNotEqualTo("absent");
        repository.namespaces.put("shop", Tenants.tenant("large"));
        assertThat(repository.render().err()).doesNotContain("older than the rule");
        assertThat(repository.state("shop", "two")).isEqualTo(form.clones() ? "s2" : "v1-large");
    }

    @Test
    void aNewRuleReachesExistingTriggers() throws IOException {
        repository.rules.add(rule.named("second").giving("two"));
        repository.render();
        assertThat(repository.state("shop", "two")).isEqualTo(form.clones() ? "s2" : first);
    }

    @Test
    void generateExistingInTheRule() throws IOException {
        repository.options.put(Option.GENERATE_EXISTING, "false");
        repository.rules.add(rule.named("second").giving("two").with("generateExisting", true));
        repository.render();
        assertThat(repository.state("shop", "two")).isEqualTo(form.clones() ? "s2" : first);
    }

    @Test
    void generateExistingAsAnOption() throws IOException {
        repository.rules.add(rule.named("second").giving("two").with("generateExisting", false));
        repository.render();
        assertThat(repository.state("shop", "two")).isEqualTo("absent");
        repository.render(Option.GENERATE_EXISTING);
        assertThat(repository.state("shop", "two")).isEqualTo(form.clones() ? "s2" : first);
    }

    @Test
    void lostLedgerLosesNoTarget() throws IOException {
        Files.delete(repository.out.resolve("pregen-ledger.yaml"));
        repository.rules.set(0, rule.named("second").giving("two"));
        assertThat(expect(first + " orphaned", first + " orphaned")).contains("[orphaned]");
    }
}
