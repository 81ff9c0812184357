package dev.pregen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.e2e.Shell;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive that mvn package made, run as a process. */
class DistributionIT {
    private static final String THREADS = "-Djava.util.concurrent.ForkJoinPool.common.parallelism=";
    private static final String QUICKSTART =
            Pregen.ROOT.resolve("kptfile-examples/quickstart").toString();

    @TempDir
    Path folder;

    private Shell shell;
    private String expected;

    @BeforeEach
    void unpack() throws IOException {
        String name = Pregen.run(folder, "--version").out().strip().replace(' ', '-');
        Path home = Files.createDirectories(folder.resolve("home"));
        Path links = Files.createDirectories(folder.resolve("links"));
        Files.createSymbolicLink(links.resolve("pregen"), Path.of("../home", name, "bin/pregen"));
        shell = Shell.in(folder).preferring(links).with("PREGEN_CACHE", "off");
        shell.at(home)
                .ok(
                        "tar",
                        "xzf",
                        Pregen.ROOT
                                .resolve("function/target/" + name + ".tar.gz")
                                .toString());
        expected = Pregen.run(folder, "render", QUICKSTART).out();
    }

    private void assertRendersCleanly(Shell from) {
        assertThat(from.run("pregen", "render", QUICKSTART))
                .isEqualTo(new Pregen.Output(0, expected, "10 generated\n"));
    }

    @Test
    void theNumberOfThreadsChangesNoByte() throws IOException {
        Path namespaces = folder.resolve("namespaces.yaml");
        Files.writeString(namespaces, tenants(0, 600));
        String policy = Pregen.ROOT.resolve("bench/data.yaml").toString();
        shell.ok("pregen", "render", "namespaces.yaml", "--policy", policy, "--out", "out");
        Files.writeString(namespaces, tenants(300, 900));
        String[] diff = {"pregen", "diff", "--format=json", "namespaces.yaml", "--policy", policy, "--out", "out"};
        Pregen.Output alone = shell.with("PREGEN_JAVA_OPTS", THREADS + 0).run(diff);
        assertThat(alone.out()).contains("team-299", "team-899").doesNotContain("team-300");
        assertThat(shell.with("PREGEN_JAVA_OPTS", THREADS + 8).run(diff)).isEqualTo(alone);
    }

    private static String tenants(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> "--- {apiVersion: v1, kind: Namespace, metadata: {name: team-" + i
                        + ", labels: {team: a, tier: gold}}}\n")
                .collect(Collectors.joining());
    }

    @Test
    void theClassCacheIsUsedAndABrokenOneIsHarmless() throws IOException {
        Path cache = folder.resolve("my cache");
        Shell cached = shell.with("PREGEN_CACHE", cache).with("PREGEN_WAIT_FOR_CACHE", 1);
        assertRendersCleanly(cached);
        cached.with("PREGEN_JAVA_OPTS", "-Xlog:class+load:file=loaded.log").ok("pregen", "render", QUICKSTART);
        assertThat(Files.readString(folder.resolve("loaded.log")))
                .contains("dev.pregen.render.Renderer source: shared objects file");

        Path archive;
        try (Stream<Path> files = Files.list(cache)) {
            archive = files.filter(file -> file.toString().endsWith(".cache"))
                    .findFirst()
                    .orElseThrow();
        }
        assertThat(archive.toFile().setWritable(true)).isTrue();
        try (RandomAccessFile file = new RandomAccessFile(archive.toFile(), "rw")) {
            file.setLength(file.length() / 2);
        }
        assertRendersCleanly(cached);
        Files.writeString(archive, "stale");
        assertRendersCleanly(cached);
        Files.delete(archive);
        assertRendersCleanly(cached);
    }

    @Test
    void aPathWithASpaceWorks() throws IOException {
        Path moved = Files.move(folder.resolve("home"), folder.resolve("with space"));
        assertRendersCleanly(
                shell.preferring(moved.toFile().listFiles()[0].toPath().resolve("bin"))
                        .with("PREGEN_CACHE", folder.resolve("cache"))
                        .with("PREGEN_WAIT_FOR_CACHE", 1));
    }

    @Test
    void aCacheThatCannotBeWrittenIsHarmless() throws IOException {
        assertRendersCleanly(shell.with(
                "PREGEN_CACHE", Files.createFile(folder.resolve("file")).resolve("cache")));
    }

    @Test
    void noLocaleChangesTheResult() {
        // The shell makes the file, because this JVM's own locale may not be able to name it.
        shell.ok(
                "sh",
                "-c",
                "mkdir in && cp \"$0\"/*.yaml in && mv in/policy.yaml \"in/$(printf 'r\\303\\250gles').yaml\"",
                QUICKSTART);
        Shell turkish = shell.with("LC_ALL", "C")
                .with("PREGEN_JAVA_OPTS", "-Duser.language=tr -Duser.country=TR -Duser.timezone=Asia/Tokyo");
        assertThat(turkish.ok("pregen", "render", "in")).isEqualTo(expected);
    }

    private void writeNamespaces(int count) throws IOException {
        Files.writeString(
                folder.resolve("many.yaml"),
                IntStream.range(0, count)
                        .mapToObj(i -> "---\n{apiVersion: v1, kind: Namespace, metadata: {name: n" + i
                                + ", labels: {team: a}}}\n")
                        .collect(Collectors.joining()));
    }

    @Test
    void runningOutOfMemoryIsOneLineAndNoOutput() throws IOException {
        writeNamespaces(30_000);
        Pregen.Output output =
                shell.with("PREGEN_JAVA_OPTS", "-Xmx16m").run("pregen", "render", QUICKSTART, "many.yaml");
        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.out()).isEmpty();
        assertThat(output.err())
                .startsWith("error: out of memory")
                .endsWith("[out-of-memory]\n")
                .hasLineCount(1);
    }

    @Test
    void aClosedPipeIsOneLineAndAFailure() throws IOException {
        writeNamespaces(2000);
        Pregen.Output output =
                shell.run("sh", "-c", "{ pregen render \"$0\" many.yaml; echo \"exit $?\" >&2; } | true", QUICKSTART);
        assertThat(output.err())
                .isEqualTo("error: cannot write the result, which is incomplete: Broken pipe [cannot-write]\nexit 1\n");
    }

    @Test
    void aRunWaitsForAnotherOnTheSameFolder() throws Exception {
        Path out = Files.createDirectories(folder.resolve("out"));
        Path err = folder.resolve("err.txt");
        CompletableFuture<String> second;
        try (FileChannel first =
                FileChannel.open(out.resolve(".pregen.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            first.lock();
            second = CompletableFuture.supplyAsync(
                    () -> shell.ok("sh", "-c", "pregen render \"$0\" --out out 2>err.txt", QUICKSTART));
            while (!second.isDone()
                    && !(Files.exists(err) && Files.readString(err).contains("waiting"))) {
                Thread.sleep(50);
            }
            assertThat(err).content().contains("waiting for another run on out [waiting]");
            assertThat(out.toFile().list()).containsExactly(".pregen.lock");
            Files.delete(out.resolve(".pregen.lock"));
        }
        assertThat(second.get()).isEmpty();
        assertThat(Folders.read(out)).hasSize(11).doesNotContainKey(".pregen.lock");
    }
}
