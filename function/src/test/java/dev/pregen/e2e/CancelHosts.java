package dev.pregen.e2e;

import static dev.pregen.support.SampleRepository.namespace;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.support.SampleRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A render whose build has ended its work and does not exit, and what a signal or a second render does to it. */
@Timeout(600)
class CancelHosts {
    @TempDir
    Path scratch;

    private final List<ProcessHandle> started = new ArrayList<>();
    private SampleRepository repository;
    private Path temporary;
    private Shell shell;
    private Process render;
    private ProcessHandle build;

    @BeforeEach
    void aRepository() throws IOException {
        temporary = Files.createDirectory(scratch.resolve("temporary"));
        repository = SampleRepository.in(scratch.resolve("repository"))
                .write("app/ns.yaml", namespace("shop"))
                .write("app/kustomization.yaml", "resources: [ns.yaml]")
                .policySet("resources: [app]", "out: out");
        shell = Shell.in(repository.root()).with("TMPDIR", temporary);
        new SampleRepository(scratch, Map.of()).write("bin/kustomize", """
                #!/bin/sh
                cat ns.yaml
                echo $$ >%1$s/new; mv %1$s/new %1$s/pid
                until [ -e %1$s/go ]; do sleep 0.1; done
                """.formatted(scratch));
        Files.setPosixFilePermissions(scratch.resolve("bin/kustomize"), PosixFilePermissions.fromString("rwx------"));
    }

    private void startSlowRender() throws Exception {
        render = start(shell.preferring(scratch.resolve("bin")), "first");
        while (render.isAlive() && !Files.exists(scratch.resolve("pid"))) {
            Thread.sleep(50);
        }
        build = ProcessHandle.of(
                        Long.parseLong(Files.readString(scratch.resolve("pid")).strip()))
                .orElseThrow();
        started.add(build);
    }

    private Process start(Shell in, String log) throws IOException {
        Process process = in.builder("pregen", "render")
                .redirectError(scratch.resolve(log).toFile())
                .start();
        started.add(process.toHandle());
        return process;
    }

    @AfterEach
    void stop() {
        started.forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void aCancelledRunEndsItsBuildAndLeavesNothing() throws Exception {
        shell.ok("pregen", "render");
        Map<String, String> before = Folders.read(repository.root());
        startSlowRender();
        render.destroy();
        assertThat(render.waitFor()).isEqualTo(143);
        assertThat(build.isAlive()).isFalse();
        assertThat(temporary).isEmptyDirectory();
        assertThat(Folders.read(repository.root())).isEqualTo(before);
        assertThat(scratch.resolve("first")).content().doesNotContain("error", "Exception");
    }

    @Test
    void theNextRunRemovesOnlyWhatAKilledOneLeft() throws Exception {
        startSlowRender();
        Files.createDirectory(temporary.resolve("pregen-of-the-user"));
        shell.ok("pregen", "render", "--out", "-");
        assertThat(temporary.toFile().list()).hasSize(2);
        render.destroyForcibly().waitFor();
        shell.ok("pregen", "render");
        assertThat(temporary.toFile().list()).containsExactly("pregen-of-the-user");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSlowRenderDoesNotUndoALaterOne(boolean renderedBefore) throws Exception {
        if (renderedBefore) {
            shell.ok("pregen", "render");
        }
        startSlowRender();
        repository.write("app/ns.yaml", namespace("shop") + namespace("bank"));
        Process later = start(shell, "later");
        while (later.isAlive() && !Files.readString(scratch.resolve("later")).contains("[waiting]")) {
            Thread.sleep(50);
        }
        Files.createFile(scratch.resolve("go"));
        assertThat(List.of(render.waitFor(), later.waitFor())).containsOnly(0);
        assertThat(repository.pods("out/bank")).isEqualTo("4");
    }
}
