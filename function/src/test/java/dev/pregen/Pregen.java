package dev.pregen;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.cli.Main;
import dev.pregen.host.process.ProcessContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs pregen in this JVM, as a user would from a folder. */
public final class Pregen {
    /** The top of the repository. Maven runs tests in the module's folder. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    /** What a run printed, and its exit code. */
    public record Output(int exit, String out, String err) {}

    private Pregen() {}

    public static Output run(Path folder, String... args) {
        return run(folder, new byte[0], Map.of(), List.of(args));
    }

    /** The entries of option allow that a run's hints give. */
    public static List<String> allowEntries(Output output) {
        return Pattern.compile("(?:--allow|, add) '?(\\S+?)'? (?:\\(option allow\\)|to the policy's annotation)")
                .matcher(output.err() + output.out())
                .results()
                .flatMap(hint -> Stream.of(hint.group(1).split(",", -1)))
                .distinct()
                .toList();
    }

    public static Output function(Path folder, String resourceList) {
        return run(folder, resourceList.getBytes(UTF_8), Map.of(), List.of());
    }

    public static Output run(Path folder, byte[] stdin, Map<String, String> environment, List<String> args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(
                args,
                new ProcessContext(
                        new ByteArrayInputStream(stdin),
                        out,
                        new PrintStream(err, true, UTF_8),
                        folder,
                        environment,
                        ""));
        return new Output(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
