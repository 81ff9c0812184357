package dev.pregen.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pregen.Pregen;
import dev.pregen.Pregen.Output;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Runs real programs from a folder. The word {@code pregen} finds this checkout's launcher, for the hosts too. A
 * program that is missing fails the test.
 *
 * @param prefix the words before every command
 */
public record Shell(Path folder, Map<String, String> environment, List<String> prefix) {
    /** It builds pregen on first use, and again only after a change. */
    public static final Path PREGEN = Pregen.ROOT.resolve("pregen");

    /** Long enough for a build on a busy machine: it is there to end a hang. */
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    public static Shell in(Path folder) {
        String path = PREGEN.getParent() + File.pathSeparator + System.getenv("PATH");
        return new Shell(folder, Map.of("PATH", path), List.of());
    }

    public Shell at(Path other) {
        return new Shell(other, environment, prefix);
    }

    public Shell with(String variable, Object value) {
        Map<String, String> all = new HashMap<>(environment);
        all.put(variable, value.toString());
        return new Shell(folder, all, prefix);
    }

    /** This shell, looking for programs in a folder first. */
    public Shell preferring(Path programs) {
        return with("PATH", programs + File.pathSeparator + environment.get("PATH"));
    }

    public Output run(String... command) {
        return pipe("", command);
    }

    /** The stdout of a command that must succeed. */
    public String ok(String... command) {
        return succeeded(run(command));
    }

    public static String succeeded(Output output) {
        assertThat(output.exit())
                .as("exit code, after:%n%s%s", output.out(), output.err())
                .isZero();
        return output.out();
    }

    public Output pipe(String stdin, String... command) {
        try {
            Path in = Files.writeString(Files.createTempFile("pregen", ".in"), stdin);
            Path out = Files.createTempFile("pregen", ".out");
            Path err = Files.createTempFile("pregen", ".err");
            try {
                Process process = builder(command)
                        .redirectInput(in.toFile())
                        .redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start();
                if (!process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
                    stop(process);
                    throw new AssertionError(String.join(" ", command) + " did not end:\n" + Files.readString(err));
                }
                Output output = new Output(process.exitValue(), Files.readString(out), Files.readString(err));
                assertThat(output.exit())
                        .as("a program is missing; see .ci/tools: %s", output.err())
                        .isNotEqualTo(127);
                return output;
            } finally {
                Files.delete(in);
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new AssertionError(interrupted);
        }
    }

    /** {@code env} looks for the program on the new PATH, which Java does not. */
    ProcessBuilder builder(String... command) {
        List<String> words = new ArrayList<>(prefix);
        words.add("env");
        words.addAll(List.of(command));
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.environment().putAll(environment);
        return builder;
    }

    /** Kills, because argocd-cmp-server outlives SIGTERM. */
    static void stop(Process process) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
