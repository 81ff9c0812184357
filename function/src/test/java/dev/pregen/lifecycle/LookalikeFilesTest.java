package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that looks generated is not parsed before the rules run. It may turn out to hold anything. */
class LookalikeFilesTest {
    private Tenants repository;
    private Path file;
    private Path other;
    private String generated;

    @BeforeEach
    void render(@TempDir Path root) throws IOException {
        repository = new Tenants(root, Host.FOLDER, RuleSpec.of(Form.DATA, true));
        repository.render();
        file = repository.file("shop", "one");
        other = repository.file("shop", "other");
        generated = Files.readString(file);
    }

    private void assertStops(String... messages) throws IOException {
        Map<String, String> before = repository.files();
        Pregen.Output output = repository.tryRender();
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.err()).contains(messages);
        assertThat(repository.files()).isEqualTo(before);
    }

    @Test
    void aTargetUnderTheNameOfAnotherIsFollowed() throws IOException {
        Files.move(file, other);
        assertThat(repository.render().err()).contains("0 created", "1 unchanged");
        assertThat(file).doesNotExist();
    }

    @Test
    void aHeldBackRuleFindsItsTargetUnderAnotherName() throws IOException {
        Files.move(file, other);
        repository.options.put(Option.GENERATE_EXISTING, "false");
        repository.rules.set(0, repository.rules.get(0).named("renamed"));
        assertThat(repository.render().err()).contains("0 created, 1 updated (1 only in pregen's marks), 0 deleted");
        assertThat(other).content().contains("renamed");
    }

    @Test
    void anotherObjectInTheFileOfATargetIsNotTakenForIt() throws IOException {
        Files.writeString(file, generated.replace("name: one", "name: stale"));
        repository.options.put(Option.STRICT, "false");
        assertThat(repository.render().err()).contains("1 created, 0 updated, 1 deleted");
        assertThat(file).hasContent(generated);
    }

    @Test
    void aCopyOfATargetStops() throws IOException {
        Files.copy(file, other);
        assertStops("configmap_other.yaml: the generated ConfigMap shop/one is also at generated/shop/configmap_one");
    }

    @Test
    void anotherOwnerInUnusualSpellingStopsUntilTheHintIsFollowed() throws IOException {
        String foreign = generated.replace("    pregen.dev/rule", "    \"pregen.dev/set\": other\n    pregen.dev/rule");
        Files.writeString(file, foreign);
        assertStops("holds something else", "start it with a line of ---");
        Files.writeString(file, "---\n" + foreign);
        assertStops("ConfigMap shop/one belongs to set other");
    }

    @Test
    void marksThatAreOnlyDataStopUntilTheHintIsFollowed() throws IOException {
        String own = """
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: other, namespace: shop}
                data:
                  sample: |
                    pregen.dev/rule: a/b
                """;
        Files.writeString(other, own);
        assertStops("holds something else", "start it with a line of ---");
        Files.writeString(other, "---\n" + own);
        assertThat(repository.render().err()).contains("0 deleted", "1 unchanged");
        assertThat(other).hasContent("---\n" + own);
    }

    @ParameterizedTest
    @ValueSource(strings = {"---\n", "\uFEFF---\r\n"})
    void aHandWrittenObjectAfterATargetOutlivesIt(String separator) throws IOException {
        String own = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: own, namespace: platform}\n";
        Files.writeString(file, generated + separator + own);
        repository.namespaces.put("shop", "");
        repository.renderAsHinted();
        assertThat(file).content().contains(own).doesNotContain("name: one");
    }

    @Test
    void damageStops() throws IOException {
        Files.writeString(file, generated + "more: [\n");
        assertStops("a generated file cannot be read");
    }

    @Test
    void aTargetSavedAsUtf16IsUnchanged() throws IOException {
        Files.writeString(file, generated, Charset.forName("UTF-16"));
        assertThat(repository.render().err()).contains("1 unchanged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16LE", "UTF-32BE", "X-UTF-32LE-BOM"})
    void aTargetInAnotherEncodingStopsWhereverItLies(String charset) throws IOException {
        Files.delete(file);
        Files.writeString(repository.out.resolve("moved.yaml"), "# é\n" + generated, Charset.forName(charset));
        Pregen.Output output = repository.tryRender();
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.err()).contains("moved.yaml:1: a generated file cannot be read", "UTF-");
        assertThat(file).doesNotExist();
    }
}
