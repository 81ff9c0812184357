package dev.pregen.host.tool;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.InputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.tree.ManifestReader;
import dev.pregen.tree.Manifests;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What builds with kustomize and with Helm have in common.
 *
 * @param place where the programs run. The shim of a version manager looks for its pin from there upwards
 */
record BuildRunner(ProcessContext process, ScratchFolder scratch, int seconds, Path place) {
    Optional<Program> find(String program) {
        return Program.find(program, process);
    }

    static Problem missing(String program, String what, Position at) {
        return new Problem(
                InputCode.PROGRAM_MISSING,
                at,
                "cannot build " + what + ": " + program + " is not on the PATH",
                "install " + program + ", or add its folder to PATH");
    }

    /**
     * Runs a program until it ends. Throws a {@link Problem} if that takes too long.
     *
     * @param title what messages call the build
     */
    Program.Ending run(Program program, List<String> arguments, String title, Position at) {
        Program.Ending ending = program.run(arguments, place, new byte[0], seconds, scratch);
        if (ending.exit().isEmpty()) {
            throw new Problem(
                    InputCode.BUILD_TIMED_OUT,
                    at,
                    title + " was stopped after " + seconds + " s",
                    "see whether it waits for the network; if it is just slow, raise --build-timeout (option buildTimeout)");
        }
        return ending;
    }

    /**
     * @param causes what {@link BuildErrors} took from the program's messages
     * @param command the same build, with paths as the user gives them, if there is one
     * @param advice what to do about a likely cause, or ""
     */
    static Diagnostic failed(
            String title,
            Position at,
            Program.Ending ending,
            List<String> causes,
            List<String> command,
            String advice) {
        return Diagnostic.of(
                        InputCode.BUILD_FAILED,
                        at,
                        title + " failed with exit code " + ending.exit().orElseThrow() + (causes.isEmpty() ? "" : ":"),
                        command.isEmpty()
                                ? advice
                                : (advice.isEmpty() ? "" : advice + "; ")
                                        + "its whole message may quote a Secret, so to see it, run: "
                                        + command.stream()
                                                .map(BuildRunner::shellWord)
                                                .collect(Collectors.joining(" ")))
                .withDetails(causes);
    }

    private static String shellWord(String word) {
        return word.matches("[\\w./=:,@+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** The manifests that a program printed. Throws a {@link Problem} if it printed anything else. */
    static List<Manifests.Entry> manifests(Source printed) {
        List<Diagnostic> problems = new ArrayList<>();
        List<Manifests.Entry> entries = ManifestReader.read(printed, false, problems::add);
        if (!problems.isEmpty()) {
            throw new Problem(problems);
        }
        return entries;
    }
}
