package dev.pregen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.host.process.ProcessContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MainTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int run(OutputStream out, String terminals, String... args) {
        return Main.run(
                List.of(args),
                new ProcessContext(
                        InputStream.nullInputStream(),
                        out,
                        new PrintStream(err, true, UTF_8),
                        Pregen.ROOT,
                        Map.of(),
                        terminals));
    }

    @Test
    void onATerminalItPrintsHelpInsteadOfWaiting() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(run(out, "0")).isZero();
        assertThat(out.toString(UTF_8)).startsWith("Usage: pregen");
    }

    @Test
    void aResultThatCannotBeWrittenIsOneLineAndAFailure() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                write(0);
            }
        };
        assertThat(run(closed, "", "render", "kptfile-examples/quickstart")).isEqualTo(1);
        assertThat(err.toString(UTF_8))
                .isEqualTo("error: cannot write the result, which is incomplete: Broken pipe [cannot-write]\n");
    }

    @Test
    void aBugIsOneLineWithoutItsMessageWhichCouldQuoteASecret() {
        OutputStream faulty = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                throw new IllegalStateException("hunter2");
            }
        };
        assertThat(run(faulty, "", "render", "kptfile-examples/quickstart")).isEqualTo(1);
        assertThat(err.toString(UTF_8))
                .startsWith("error: a bug in pregen: java.lang.IllegalStateException")
                .endsWith("[internal-error]\n")
                .hasLineCount(1)
                .doesNotContain("hunter2");
    }

    @Test
    void completionKnowsCommandsFlagsAndTheirValues() {
        assertThat(Pregen.run(Pregen.ROOT, "completion").out())
                .contains("complete -F", "render", "--generate-existing", "\"argocd\"");
    }

    @Test
    void theVersionIsTheBuilds() {
        assertThat(Pregen.run(Pregen.ROOT, "--version").out()).matches("pregen \\d+\\.\\d+\\.\\d+\n");
    }
}
