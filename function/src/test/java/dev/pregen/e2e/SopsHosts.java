package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import dev.pregen.yaml.Node;
import dev.pregen.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SopsHosts {
    private static final String CLONE = "cluster/generated/shop/secret_registry.yaml";
    private static final String VALUES_ONLY = "encrypted_regex: '^(data|stringData)$'";

    @TempDir
    Path folder;

    private Shell shell;

    /** The Flux example, which denies plain text, with a Secret in place of its ExternalSecret. */
    private Output renderEncrypted(String settings) throws IOException {
        shell = Shell.in(Examples.copyInputs("flux", folder)).with("SOPS_AGE_KEY_FILE", folder.resolve("key.txt"));
        shell.ok("age-keygen", "-o", "key.txt");
        String recipient = shell.ok("age-keygen", "-y", "key.txt").strip();
        Folders.write(folder.resolve(".sops.yaml"), "creation_rules: [{age: " + recipient + ", " + settings + "}]");
        Folders.write(folder.resolve("cluster/pull-secret.yaml"), """
                apiVersion: v1
                kind: Secret
                metadata:
                  name: registry
                  namespace: platform
                  labels: {app.kubernetes.io/instance: platform}
                stringData:
                  user: robot
                  # SOPS encrypts this comment too.
                  token: open-sesame
                data:
                  extra: YQ==
                """);
        shell.ok("sops", "encrypt", "--in-place", "cluster/pull-secret.yaml");
        return render();
    }

    private Output render() {
        return Pregen.run(folder, "render");
    }

    private void assertDecrypts(String... flags) throws IOException {
        assertThat(Files.readString(folder.resolve(CLONE))).doesNotContain("sesame");
        Node clone = Yaml.parse(shell.ok(Stream.of(List.of("sops", "decrypt"), List.of(flags), List.of(CLONE))
                .flatMap(List::stream)
                .toArray(String[]::new)));
        assertThat(clone.text("metadata", "namespace")).isEqualTo("shop");
        assertThat(clone.text("stringData", "token")).isEqualTo("open-sesame");
    }

    @Test
    void aCloneDecryptsAndFollowsItsSource() throws IOException {
        assertThat(renderEncrypted(VALUES_ONLY + ", mac_only_encrypted: true").err())
                .doesNotContain("--ignore-mac");
        assertDecrypts();
        shell.ok("sops", "set", "cluster/pull-secret.yaml", "[\"stringData\"][\"user\"]", "\"rotated\"");
        assertThat(render().err()).contains("1 updated");
        assertThat(shell.ok("sops", "decrypt", CLONE)).contains("user: rotated");
    }

    @Test
    void aCloneWrittenByAnInPlaceHostDecrypts() throws IOException {
        renderEncrypted(VALUES_ONLY + ", mac_only_encrypted: true");
        Files.copy(folder.resolve("policies/baseline.yaml"), folder.resolve("cluster/policy.yaml"));
        Examples.replace(
                folder.resolve("cluster/policy.yaml"),
                "\nmetadata:\n",
                "\nmetadata:\n  annotations: {config.kubernetes.io/local-config: 'true'}\n");
        shell.ok("rm", "-r", "cluster/generated");
        shell.ok("kustomize", "fn", "run", "cluster", "--enable-exec", "--exec-path", Shell.PREGEN.toString());
        assertDecrypts();
    }

    @Test
    void aMacOverTheMetadataGetsANotice() throws IOException {
        assertThat(renderEncrypted(VALUES_ONLY).err()).contains("needs --ignore-mac");
        assertThat(shell.run("sops", "decrypt", CLONE).err()).contains("MAC mismatch");
        assertDecrypts("--ignore-mac");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            unencrypted_suffix: _plain               | SOPS has encrypted this resource's kind, name or namespace
            `encrypted_regex: 'Data$|^labels$'`      | could not be decrypted: it changes metadata.labels
            `encrypted_regex: 'Data$|^annotations$'` | could not be decrypted: it changes metadata.annotations
            `encrypted_regex: 'Data$|^namespace$'`   | encrypt only the values
            """)
    void refusesACloneThatWouldNotDecrypt(String settings, String message) throws IOException {
        Output output = renderEncrypted(settings);
        assertThat(output.err()).contains(message);
        assertThat(output.exit()).isOne();
        assertThat(folder.resolve(CLONE)).doesNotExist();
    }

    private Output renderGenerated(String generator, String file, String text) throws IOException {
        renderEncrypted(VALUES_ONLY);
        shell.ok("rm", "-r", "cluster/generated");
        Folders.write(folder.resolve("source/" + file), text);
        String recipient = shell.ok("age-keygen", "-y", "key.txt").strip();
        shell.ok("rm", ".sops.yaml");
        shell.ok("sops", "encrypt", "--age", recipient, "--in-place", "source/" + file);
        Folders.write(
                folder.resolve("source/kustomization.yaml"),
                "secretGenerator: [{name: registry, namespace: platform, options: {disableNameSuffixHash: true}, "
                        + generator + ": [" + file + "]}]");
        Folders.write(folder.resolve("cluster/pull-secret.yaml"), shell.ok("kustomize", "build", "source"));
        return render();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            token.json | {"token": "open-sesame"}
            token.yaml | token: open-sesame
            token.env  | token=open-sesame
            token.bin  | open-sesame
            """)
    void theFileOfASecretGeneratorDecryptsFromAClone(String file, String text) throws IOException {
        Shell.succeeded(renderGenerated("files", file, text));
        String encoded = Yaml.parse(Files.readString(folder.resolve(CLONE))).text("data", file);
        Files.write(folder.resolve(file), Base64.getMimeDecoder().decode(encoded));
        assertThat(shell.ok("sops", "decrypt", file)).contains("open-sesame");
    }

    @Test
    void refusesTheEnvFileOfASecretGenerator() throws IOException {
        assertThat(renderGenerated("envs", "token.env", "token=open-sesame\n").err())
                .contains("nothing would decrypt");
        assertThat(folder.resolve(CLONE)).doesNotExist();
    }

    @Test
    void refusesWhatFluxBuildPrints() throws IOException {
        renderEncrypted(VALUES_ONLY);
        Folders.write(
                folder.resolve("built.yaml"),
                shell.ok(
                        "flux",
                        "build",
                        "kustomization",
                        "tenants",
                        "--dry-run",
                        "--path",
                        "cluster",
                        "--kustomization-file",
                        "flux-kustomization.yaml"));
        assertThat(Pregen.run(folder, "render", "built.yaml", "--policy", "policies")
                        .err())
                .contains("the mask that flux build prints");
    }
}
