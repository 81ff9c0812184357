package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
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

/** An input that is damaged must not pass for one that was deleted, which would prune its targets. */
class LostInputTest {
    private static final String TEAM =
            "apiVersion: v1\nkind: Namespace\nmetadata: {name: team, labels: {" + Tenants.tenant("small") + "}}\n";

    private Tenants repository;
    private Path team;
    private Map<String, String> rendered;

    @BeforeEach
    void render(@TempDir Path root) throws IOException {
        repository = new Tenants(root, Host.FOLDER, RuleSpec.of(Form.DATA, true));
        team = Files.writeString(root.resolve("team.yaml"), TEAM);
        repository.render();
        rendered = repository.files();
        assertThat(rendered).containsKey("team/configmap_one.yaml");
    }

    private void assertRefused(Pregen.Output output, String reason) throws IOException {
        assertThat(output.exit()).as(output.err()).isEqualTo(1);
        assertThat(output.err()).contains(reason);
        assertThat(repository.files()).isEqualTo(rendered);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "apiVersion: v1\nitems:\n- {apiVersion: v1, kind: Namespace, metadata: {name: team}}\n",
                "apiVersion: v1\nitems:\n",
                "items:\n- {apiVersion: v1, kind: Namespace, metadata: {name: team}}\n",
                "{apiVersion: v1, kind: Namespace, metadata: {name: team, name: team}}",
                "{kind: Namespace, metadata: {name: team",
                "'apiVersion': v1\n'kind': Namespace\n metadata: [",
                "Kind: Namespace\nMetadata: ["
            })
    void aDamagedManifest(String text) throws IOException {
        Files.writeString(team, text);
        assertRefused(repository.cli(), "error: team.yaml:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "X-UTF-32LE-BOM"})
    void anEncodingThatKubectlCannotRead(String encoding) throws IOException {
        Files.writeString(team, TEAM, Charset.forName(encoding));
        assertRefused(repository.cli(), "save the file as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"issuer: {kind: Issuer}", "issuer:\n  kind: Issuer", "# apiVersion: v1"})
    void aTemplatedValuesFileIsStillPassedOver(String line) throws IOException {
        Files.writeString(repository.root.resolve("values.yaml"), "{{- if .Values.a }}\n" + line + "\n{{- end }}\n");
        assertThat(repository.render().err()).doesNotContain("values.yaml");
    }

    @Test
    void aLinkToAFolderThatHasMoved() throws IOException {
        Files.delete(team);
        Files.createSymbolicLink(repository.root.resolve("teams"), Path.of("moved"));
        assertRefused(repository.cli(), "it is a link that leads nowhere");
    }

    @Test
    void anEmptyPipeWithAName() throws IOException, InterruptedException {
        Files.delete(team);
        String pipe = repository.root.resolve("pipe").toString();
        assertThat(new ProcessBuilder("mkfifo", pipe).start().waitFor()).isZero();
        Process writer = new ProcessBuilder("sh", "-c", ": >\"$0\"", pipe).start();
        try {
            assertRefused(repository.cli("pipe"), "pipe has no resource");
        } finally {
            writer.destroy();
        }
    }

    @Test
    void theNullDeviceIsEmptyOnPurpose() {
        assertThat(repository.cli("/dev/null").exit()).isZero();
    }
}
