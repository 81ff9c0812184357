package dev.pregen.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.cli.Main;
import dev.pregen.host.process.ProcessContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an approved transcript cannot hold: terminals, sizes, and what must never be in one. */
class ReportsTest {
    private static final Path QUICKSTART = Pregen.ROOT.resolve("kptfile-examples/quickstart");

    @ParameterizedTest
    @CsvSource({"1, '', true", "1, 1, false", "2, '', false"})
    void coloursOnlyATerminalThatWantsIt(String terminals, String noColor, boolean coloured) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Main.run(
                List.of("explain", "."),
                new ProcessContext(
                        InputStream.nullInputStream(),
                        out,
                        new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
                        QUICKSTART,
                        Map.of("NO_COLOR", noColor),
                        terminals));

        assertThat(out.toString(UTF_8).contains("\u001b[32mgenerated")).isEqualTo(coloured);
        assertThat(out.toString(UTF_8).replaceAll("\u001b\\[\\d+m", ""))
                .isEqualTo(Pregen.run(QUICKSTART, "explain", ".").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "markdown"})
    void noFormatShowsASecretValue(String format, @TempDir Path folder) throws IOException {
        Folders.copy(Pregen.ROOT.resolve("testdata/diff/secrets"), folder);
        String inputs =
                " resources.yaml --policy policy.yaml --context source.yaml --out out --plaintext-secrets allow --allow not-compared";
        assertThat(Pregen.run(folder, ("render" + inputs).split(" ", -1)).exit())
                .isZero();
        Path source = folder.resolve("source.yaml");
        Files.writeString(source, Files.readString(source).replace("swordfish", "marlinspike"));

        for (String other : List.of("", " --against live.yaml", " --against out")) {
            Pregen.Output diff = Pregen.run(folder, ("diff --format " + format + inputs + other).split(" ", -1));
            assertThat(diff.out()).contains("hidden");
            assertThat(diff.out() + diff.err())
                    .doesNotContain(
                            "swordfish", "c3dvcmRmaXNo", "marlinspike", "bWFybGluc3Bpa2U", "pin-one", "cGluLW9uZ");
        }
    }

    @Test
    void aLongCommentIsCutAndItsBlockClosed(@TempDir Path folder) throws IOException {
        Folders.write(
                folder.resolve("namespaces.yaml"),
                IntStream.range(0, 500)
                        .mapToObj(i -> "- {apiVersion: v1, kind: Namespace, metadata: {name: n" + i
                                + ", labels: {team: t" + i + "}}}\n")
                        .collect(Collectors.joining()));

        String comment = Pregen.run(
                        folder,
                        "diff",
                        "namespaces.yaml",
                        "--policy",
                        QUICKSTART.resolve("policy.yaml").toString(),
                        "--context",
                        QUICKSTART.resolve("pull-secret.yaml").toString(),
                        "--out",
                        "out",
                        "--format",
                        "markdown")
                .out();

        assertThat(comment)
                .hasSizeLessThan(65_536)
                .contains("2500 to create", "+ create 500 x NetworkPolicy")
                .containsPattern("\n```\n\n\\d+ more lines would not fit");
    }

    @Test
    void theExampleSuitesPass() {
        assertThat(Pregen.run(Pregen.ROOT, "test", "kptfile-examples/kyverno-test")
                        .out())
                .endsWith("4 passed, 0 failed, 1 skipped\n");
    }
}
