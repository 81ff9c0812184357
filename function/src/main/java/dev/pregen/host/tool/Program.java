package dev.pregen.host.tool;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.InputBytes;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.yaml.Position;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A program on the PATH. It is run without a shell, and never waits for a terminal. */
record Program(Path file, Map<String, String> environment) {
    /** How a program ended. One that was stopped for taking too long has no exit code. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy of the output would be large.
    record Ending(Optional<Integer> exit, byte[] out, String err) {
        boolean succeeded() {
            return exit.equals(Optional.of(0));
        }
    }

    /** A relative entry of PATH is passed over: it would run a file of the repository that is being read. */
    static Optional<Program> find(String name, ProcessContext process) {
        for (String folder : process.environment().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            Path file = Path.of(folder, name);
            if (Path.of(folder).isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file)) {
                return Optional.of(new Program(file, process.environment()));
            }
        }
        return Optional.empty();
    }

    /** This program with a variable that holds unless the user has set it. */
    Program withDefault(String variable, String value) {
        Map<String, String> all = new HashMap<>(environment);
        all.putIfAbsent(variable, value);
        return new Program(file, all);
    }

    /** Its streams are files, so that a child that it leaves behind cannot keep the run waiting. */
    Ending run(List<String> arguments, Path folder, byte[] input, int seconds, ScratchFolder scratch) {
        List<String> command = new ArrayList<>(List.of(file.toString()));
        command.addAll(arguments);
        try {
            Path streams = Files.createTempDirectory(scratch.path(), "streams");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toAbsolutePath().toFile())
                    .redirectInput(Files.write(streams.resolve("in"), input).toFile())
                    .redirectOutput(streams.resolve("out").toFile())
                    .redirectError(streams.resolve("err").toFile());
            builder.environment().clear();
            builder.environment().putAll(environment);
            builder.environment().putAll(Map.of("GIT_TERMINAL_PROMPT", "0", "HELM_NO_PLUGINS", "1"));
            // What kustomize clones, and Helm unpacks, then goes with the scratch folder even if they are killed.
            builder.environment().put("TMPDIR", streams.toString());
            Optional<Integer> exit = await(builder.start(), seconds);
            return new Ending(
                    exit,
                    InputBytes.file(streams.resolve("out"), "the output of " + file.getFileName()),
                    new String(InputBytes.file(streams.resolve("err"), "the log of " + file.getFileName()), UTF_8));
        } catch (IOException failure) {
            throw new Problem(
                    InputCode.PROGRAM_MISSING,
                    Position.NONE,
                    "cannot run " + file + ": " + IoErrors.reason(failure),
                    "install it again");
        }
    }

    private static Optional<Integer> await(Process child, int seconds) {
        try {
            if (child.waitFor(seconds, TimeUnit.SECONDS)) {
                return Optional.of(child.exitValue());
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
        List<ProcessHandle> descendants = child.descendants().toList();
        child.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        child.onExit().join();
        return Optional.empty();
    }
}
