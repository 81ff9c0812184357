package dev.pregen.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.config.Option;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What pregen may and may not touch in and around its folder. */
class OutputFolderTest {
    private Tenants repository;
    private Path outside;

    @BeforeEach
    void create(@TempDir Path root) throws IOException {
        repository = new Tenants(
                root.resolve("repository"),
                Host.FOLDER,
                RuleSpec.of(Form.DATA, true),
                RuleSpec.of(Form.CLONE, true).named("second").giving("two"));
        outside = Files.createDirectories(root.resolve("outside"));
    }

    private List<String> writtenByNextRender() throws IOException {
        for (String file : repository.files().keySet()) {
            Files.setLastModifiedTime(repository.out.resolve(file), FileTime.fromMillis(0));
        }
        repository.render();
        return repository.files().keySet().stream()
                .filter(file -> repository.out.resolve(file).toFile().lastModified() != 0)
                .toList();
    }

    @Test
    void onlyWhatChangedIsWritten() throws IOException {
        repository.render();
        assertThat(writtenByNextRender()).isEmpty();
        repository.sources.put("two", "rotated");
        assertThat(writtenByNextRender()).containsExactly("shop/configmap_two.yaml");
        repository.sources.put("unrelated", "x");
        assertThat(writtenByNextRender()).isEmpty();
        repository.namespaces.put("fresh", Tenants.tenant("small"));
        assertThat(writtenByNextRender())
                .containsExactly("fresh/configmap_one.yaml", "fresh/configmap_two.yaml", "pregen-ledger.yaml");
    }

    @Test
    void aFailedFirstRunLeavesNoFolder() throws IOException {
        repository.sources.clear();
        assertThat(repository.tryRender().exit()).isEqualTo(1);
        assertThat(repository.out).doesNotExist();
    }

    @Test
    void aLinkedFolderIsNotWrittenThrough() throws IOException {
        Files.createSymbolicLink(Files.createDirectories(repository.out).resolve("shop"), outside);
        assertThat(repository.tryRender().err()).contains("generated/shop is in the way");
        assertThat(outside).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"shop/configmap_one.yaml", "pregen-ledger.yaml", ".pregen.lock"})
    void aLinkedFileIsNotWrittenThrough(String path) throws IOException {
        Files.createDirectories(repository.out.resolve("shop"));
        Files.createSymbolicLink(repository.out.resolve(path), outside.resolve("victim"));
        assertThat(repository.tryRender().exit()).isEqualTo(1);
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void aLinkedDraftIsReplaced() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectories(repository.out).resolve(".pregen.tmp"), outside.resolve("victim"));
        repository.render();
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void nothingIsDeletedThroughALink() throws IOException {
        repository.render();
        Files.move(repository.out.resolve("shop"), outside.resolve("shop"));
        Files.createSymbolicLink(repository.out.resolve("shop"), outside.resolve("shop"));
        repository.namespaces.remove("shop");
        repository.render();
        assertThat(Folders.read(outside)).hasSize(2);
    }

    @Test
    void anUpdateKeepsTheFilesPermissions() throws IOException {
        repository.render();
        Files.setPosixFilePermissions(repository.file("shop", "two"), PosixFilePermissions.fromString("rw-------"));
        repository.sources.put("two", "rotated");
        repository.render();
        assertThat(Files.getPosixFilePermissions(repository.file("shop", "two")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aMovedFileIsFollowed() throws IOException {
        repository.render();
        Files.move(repository.file("shop", "two"), repository.out.resolve("moved.yml"));
        repository.sources.put("two", "rotated");
        assertThat(writtenByNextRender()).containsExactly("moved.yml");
    }

    @Test
    void anOutputFolderBelowIsNotTakenOver() throws IOException {
        repository.save(repository.documents());
        assertThat(Pregen.run(repository.root, "render", "inputs.yaml", "--out", "generated/prod")
                        .exit())
                .isZero();
        Map<String, String> before = repository.files();
        repository.namespaces.remove("shop");
        assertThat(repository.tryRender().err()).contains("marks generated/prod/ as an output folder of the same set");
        assertThat(repository.files()).isEqualTo(before);
    }

    @Test
    void anUnreadableKustomizationIsRewrittenOnlyIfItIsOurs() throws IOException {
        repository.render(Option.KUSTOMIZATION);
        Path file = repository.out.resolve("kustomization.yaml");
        String ours = Files.readString(file);
        Files.writeString(file, ours + "<<<<<<< HEAD\n- a.yaml\n=======\n");
        repository.render();
        assertThat(file).hasContent(ours);

        String theirs = "patches:\n- target:\n    labelSelector: pregen.dev/synchronize=false\n   kind: Secret\n";
        Files.writeString(file, theirs);
        repository.render();
        assertThat(file).hasContent(theirs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"OBJECT", "[OBJECT]", "{apiVersion: v1, kind: List, items: [OBJECT]}"})
    void aHandWrittenObjectIsSeenInAnyWrapping(String wrapping) throws IOException {
        String object = "{apiVersion: v1, kind: ConfigMap, metadata: {name: one, namespace: shop}}";
        Folders.write(repository.out.resolve("mine.yaml"), wrapping.replace("OBJECT", object));
        assertThat(repository.tryRender().err()).contains("error:", "written by hand", "generated/mine.yaml");
    }

    @Test
    void aCheckoutWithCrlfIsUpToDate() throws IOException {
        repository.render(Option.KUSTOMIZATION);
        for (Map.Entry<String, String> file : repository.files().entrySet()) {
            Files.writeString(
                    repository.out.resolve(file.getKey()), file.getValue().replace("\n", "\r\n"));
        }
        assertThat(repository.cli("--check").exit()).isZero();
    }

    @Test
    void aLedgerCutAnywhereIsRefused() throws IOException {
        repository.render();
        Path ledger = repository.out.resolve("pregen-ledger.yaml");
        String whole = Files.readString(ledger).strip();
        for (int length = 0; length < whole.length(); length++) {
            Files.writeString(ledger, whole.substring(0, length));
            Pregen.Output output = repository.cli();
            assertThat(output.exit()).as("cut at " + length).isEqualTo(1);
            assertThat(output.err()).contains("the ledger is damaged", "restore it from version control");
        }
    }

    @Test
    void largeClonesShareTheirTextAndStayWhole() throws IOException {
        Tenants large = new Tenants(repository.root.resolve("large"), Host.FOLDER, RuleSpec.of(Form.CLONE, true));
        String value = "x".repeat(40_000);
        large.sources.put("one", value);
        List<String> names = List.of("a", "aa", "shop", "shop-2");
        names.forEach(name -> large.namespaces.put(name, Tenants.tenant("small")));
        large.render();
        large.edit("aa", "one");
        assertThat(large.render().err()).contains("1 updated", "3 unchanged");
        for (String name : names) {
            assertThat(large.state(name, "one")).isEqualTo(value);
            assertThat(large.file(name, "one"))
                    .content()
                    .contains("namespace: " + name + "\n", "Namespace/" + name + "\n");
        }
    }

    @Test
    void damageBelowTheMetadataStopsADeletion() throws IOException {
        repository.render();
        Path file = repository.file("shop", "one");
        Files.writeString(file, Files.readString(file) + "apiVersion: v1\nkind: Secret\n");
        repository.namespaces.remove("shop");
        assertThat(repository.tryRender().err()).contains("duplicate key", "[damaged-file]");
        assertThat(file).exists();
    }

    @Test
    void aFolderOfManyNamespacesIsReadWhole() throws IOException {
        IntStream.range(0, 600).forEach(i -> repository.namespaces.put("team-" + i, Tenants.tenant("small")));
        repository.render();
        assertThat(repository.cli("--check").err()).contains("1202 unchanged");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeAmongTheInputsIsRefusedAndNotRead() throws Exception {
        repository.render();
        assertThat(new ProcessBuilder(
                                "mkfifo", repository.root.resolve("pipe.yaml").toString())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(repository.cli().err()).contains("pipe.yaml is a pipe");
    }
}
