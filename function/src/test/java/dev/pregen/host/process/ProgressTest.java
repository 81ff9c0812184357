package dev.pregen.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private static String shown(String terminals, long nanosPerStep) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        AtomicLong clock = new AtomicLong();
        ProcessContext machine = new ProcessContext(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                Path.of(""),
                Map.of(),
                terminals);
        try (Progress progress = new Progress(machine, () -> clock.addAndGet(nanosPerStep))) {
            progress.step("reading");
            progress.step("reading");
        }
        return err.toString(UTF_8);
    }

    @Test
    void aLongRunOnATerminalCountsAndThenClearsItsLine() {
        assertThat(shown("2", 600_000_000)).isEqualTo("\r\u001b[Kreading: 2\r\u001b[K");
    }

    @Test
    void aShortRunOrAPipeShowsNothing() {
        assertThat(shown("2", 1000)).isEmpty();
        assertThat(shown("01", 600_000_000)).isEmpty();
    }
}
