package dev.pregen.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Programs that run in the background until a test ends, each with a log. */
final class Servers implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Map<Path, Process> byLog = new LinkedHashMap<>();
    private final Thread onExit = new Thread(this::stop);

    Servers() {
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** The command's words are separated by white space. Its log is NAME.log in the shell's folder. */
    Process start(Shell shell, String name, String command) throws IOException {
        Path log = shell.folder().resolve(name + ".log");
        Process process = shell.builder(command.strip().split("\\s+"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        byLog.put(log, process);
        return process;
    }

    /** Polls until the condition holds. Fails with the end of every log if a server ends, or it takes too long. */
    void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline || !byLog.values().stream().allMatch(Process::isAlive)) {
                throw new AssertionError("gave up waiting until " + what + logs());
            }
            LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
        }
    }

    private String logs() {
        StringBuilder text = new StringBuilder();
        byLog.forEach((log, process) -> {
            String all = read(log);
            text.append("\n== " + log.getFileName() + (process.isAlive() ? "\n" : " (ended)\n"))
                    .append(all.substring(Math.max(0, all.length() - 2000)));
        });
        return text.toString();
    }

    static String read(Path log) {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void stop() {
        byLog.values().forEach(Shell::stop);
    }

    @Override
    public void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }
}
