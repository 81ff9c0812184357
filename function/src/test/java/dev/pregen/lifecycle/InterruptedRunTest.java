package dev.pregen.lifecycle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.config.Option;
import dev.pregen.config.Options;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.folder.Disk;
import dev.pregen.host.folder.FileRender;
import dev.pregen.host.load.OutputFolders;
import dev.pregen.host.load.Request;
import dev.pregen.host.load.Unit;
import dev.pregen.host.process.DiskTree;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.lifecycle.RuleSpec.Form;
import dev.pregen.lifecycle.Tenants.Host;
import dev.pregen.pipeline.Pipeline;
import dev.pregen.yaml.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stops a render at each of its steps on the disk, by a write error and by a kill. */
class InterruptedRunTest {
    @TempDir
    Path root;

    /** What the disk throws once the process is taken to be dead, so that no clean-up works either. */
    private static final class Killed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class FailingDisk implements Disk {
        private final boolean kill;
        private int stepsLeft;

        FailingDisk(int steps, boolean kill) {
            this.stepsLeft = steps;
            this.kill = kill;
        }

        private void step() throws IOException {
            stepsLeft--;
            if (kill && stepsLeft < 0) {
                throw new Killed();
            }
            if (stepsLeft == -1) {
                throw new IOException("No space left on device");
            }
        }

        @Override
        public void createFolder(Path folder) throws IOException {
            step();
            REAL.createFolder(folder);
        }

        @Override
        public void create(Path file, byte[] bytes) throws IOException {
            REAL.create(file, stepsLeft == 0 ? Arrays.copyOf(bytes, bytes.length / 2) : bytes);
            step();
        }

        @Override
        public void rename(Path from, Path to) throws IOException {
            step();
            REAL.rename(from, to);
        }

        @Override
        public void delete(Path path) throws IOException {
            step();
            REAL.delete(path);
        }
    }

    @ParameterizedTest
    @CsvSource({"1,true", "2,false", "3,true", "4,false", "5,true", "6,false", "7,true", "8,false"})
    void theNextRunEndsAsAnUndisturbedOneWould(int seed, boolean kill) throws IOException {
        Tenants repository = new Tenants(
                root.resolve("undisturbed"),
                Host.FOLDER,
                RuleSpec.of(Form.DATA, true),
                RuleSpec.of(Form.CLONE, false).named("second").giving("two"));
        RandomEdits edits = new RandomEdits(seed, repository, false);
        int interruptions = 0;
        for (int round = 0; round < 8; round++) {
            edits.apply();
            repository.save(repository.documents());
            Path before = root.resolve("before" + round);
            Folders.copy(repository.root, before);
            if (repository.cli("--kustomization", "--no-strict").exit() == 0) {
                for (int steps = 0; interrupts(before, steps, kill, repository); steps++) {
                    interruptions++;
                }
            }
        }
        assertThat(interruptions).isGreaterThan(20);
    }

    private boolean interrupts(Path before, int steps, boolean kill, Tenants undisturbed) throws IOException {
        Tenants copy = new Tenants(root.resolve(before.getFileName() + "-" + steps), Host.FOLDER);
        Folders.copy(before, copy.root);
        Map<String, String> old = copy.files();
        try {
            write(copy.root, new FailingDisk(steps, kill));
            return false;
        } catch (Problem failure) {
            assertThat(failure.first().message()).contains("cannot write generated/", "No space left on device");
            assertThat(copy.files()).doesNotContainKey(".pregen.tmp");
        } catch (Killed expected) {
            Folders.write(copy.out.resolve(".pregen.lock"), "");
        }
        Map<String, String> wanted = undisturbed.files();
        copy.files()
                .forEach((path, text) -> assertThat(
                                path.startsWith(".") || text.equals(old.get(path)) || text.equals(wanted.get(path)))
                        .as(path + " is whole")
                        .isTrue());
        assertThat(copy.cli("--kustomization", "--no-strict").exit()).isZero();
        assertThat(copy.files()).isEqualTo(wanted);
        assertThat(copy.out.toFile().list())
                .containsExactlyInAnyOrder(undisturbed.out.toFile().list());
        return true;
    }

    private static void write(Path folder, Disk disk) {
        Request request = Request.empty()
                .add(Unit.Role.RESOURCES, DiskTree.given(folder, "inputs.yaml"))
                .options(
                        Options.NONE
                                .with(Option.KUSTOMIZATION, "true", Position.NONE)
                                .with(Option.STRICT, "false", Position.NONE),
                        path -> DiskTree.given(folder, path))
                .output(Optional.of(DiskTree.given(folder, "generated")), OutputFolders.NONE)
                .build();
        PrintStream err = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
        new FileRender(
                        Pipeline.plain(),
                        List.of(),
                        new ProcessContext(InputStream.nullInputStream(), err, err, folder, Map.of(), ""))
                .write(List.of(request), disk);
    }
}
