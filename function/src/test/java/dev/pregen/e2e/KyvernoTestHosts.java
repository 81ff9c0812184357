package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Folders;
import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example suites, as they are and with one thing wrong, under both runners. */
class KyvernoTestHosts {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic | expected.yaml     | north            | north            | 0
            classic | expected.yaml     | north            | south            | 1
            classic | values.yaml       | north            | south            | 1
            classic | user.yaml         | release-bot      | someone          | 1
            classic | source.yaml       | internal         | public           | 1
            classic | kyverno-test.yaml | [shop/mail]      | [shop/web]       | 1
            cel     | expected.yaml     | 50               | 50               | 0
            cel     | expected.yaml     | 50               | 51               | 1
            cel     | context.yaml      | 50               | 51               | 1
            """)
    void bothRunnersGiveTheSameVerdict(
            String suite, String file, String old, String replacement, int failures, @TempDir Path folder)
            throws IOException {
        Folders.copy(Pregen.ROOT.resolve("kptfile-examples/kyverno-test").resolve(suite), folder);
        String text = Files.readString(folder.resolve(file));
        assertThat(text).contains(old);
        Files.writeString(folder.resolve(file), text.replace(old, replacement));

        Output kyverno = Shell.in(folder).run("kyverno", "test", ".", "--remove-color");
        Output pregen = Pregen.run(folder, "test", ".");

        assertThat(kyverno.out()).contains(" and " + failures + " tests failed");
        assertThat(pregen.out()).contains(" passed, " + failures + " failed");
        assertThat(pregen.exit()).isEqualTo(kyverno.exit());
    }
}
