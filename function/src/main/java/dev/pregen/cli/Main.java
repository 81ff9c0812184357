package dev.pregen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Code;
import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.HostCode;
import dev.pregen.diagnostic.OutputCode;
import dev.pregen.diagnostic.Problem;
import dev.pregen.host.argocd.ArgoCd;
import dev.pregen.host.function.KrmFunction;
import dev.pregen.host.process.IoErrors;
import dev.pregen.host.process.LogFormat;
import dev.pregen.host.process.ProcessContext;
import dev.pregen.yaml.Position;
import dev.pregen.yaml.YamlException;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The entry point. Exit codes: 0 done; 1 a failure or a difference; 2 bad usage; 3 a difference, if asked for. */
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_USAGE = 2;
    static final int DIFFERENT = 3;

    private Main() {}

    public static void main(String[] args) {
        // System.out swallows write errors, and both system streams take their encoding from the locale.
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 64 * 1024);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(
                run(List.of(args), new ProcessContext(System.in, out, err, Path.of(""), System.getenv(), terminals())));
    }

    /** Java 17 cannot tell which streams are terminals, so the launcher does. Without it, Linux can. */
    private static String terminals() {
        String known = System.getProperty("pregen.terminals");
        if (known != null) {
            return known;
        }
        StringBuilder terminals = new StringBuilder();
        for (int descriptor = 0; descriptor <= 2; descriptor++) {
            try {
                String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                        .toString();
                terminals.append(device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") ? descriptor : "");
            } catch (IOException notLinux) {
                return "";
            }
        }
        return terminals.toString();
    }

    /** Runs a command line, and turns every failure into a message and an exit code. */
    public static int run(List<String> args, ProcessContext given) {
        ProcessContext process = given.logging(LogFormat.in(args).orElse(LogFormat.TEXT));
        try {
            int code = dispatch(args, process);
            process.out().flush();
            return code;
        } catch (Problem problem) {
            process.tell(problem.diagnostics());
            return exitCodeOf(problem);
        } catch (YamlException unreadable) {
            process.tell(List.of(Diagnostic.of(unreadable)));
        } catch (IOException failure) {
            fail(
                    process,
                    OutputCode.CANNOT_WRITE,
                    "cannot write the result, which is incomplete: " + IoErrors.reason(failure));
        } catch (OutOfMemoryError full) {
            fail(
                    process,
                    HostCode.OUT_OF_MEMORY,
                    "out of memory: raise the heap with JDK_JAVA_OPTIONS=-Xmx4g, or render fewer resources at once");
        } catch (StackOverflowError deep) {
            fail(
                    process,
                    HostCode.OUT_OF_MEMORY,
                    "an input is nested too deeply: raise the stack with JDK_JAVA_OPTIONS=-Xss16m");
        } catch (RuntimeException bug) {
            // Its message could quote a Secret.
            StackTraceElement[] trace = bug.getStackTrace();
            fail(
                    process,
                    HostCode.INTERNAL_ERROR,
                    "a bug in pregen: " + bug.getClass().getName() + (trace.length > 0 ? " in " + trace[0] : "")
                            + "; PREGEN_DEBUG=1 shows more");
            if (process.environment().containsKey("PREGEN_DEBUG")) {
                bug.printStackTrace(process.err());
            }
        }
        return FAILED;
    }

    /** Some misuse shows only once the PolicySet has been read. */
    static int exitCodeOf(Problem problem) {
        return problem.first().code() == HostCode.BAD_USAGE ? BAD_USAGE : FAILED;
    }

    private static void fail(ProcessContext process, Code code, String message) {
        process.tell(List.of(Diagnostic.of(code, Position.NONE, message, "")));
    }

    /** Loading picocli takes longer than a small render, so the function, the plugin and a plain render go around it. */
    private static int dispatch(List<String> args, ProcessContext process) throws IOException {
        if ((args.isEmpty() || LogFormat.isAllOf(args)) && !process.inIsTerminal()) {
            return KrmFunction.run(process) ? DONE : FAILED;
        }
        boolean piped = args.equals(List.of("argocd", "-"));
        if (piped || args.equals(List.of("argocd"))) {
            return ArgoCd.run(process, piped) ? DONE : FAILED;
        }
        Optional<RenderCommand> plain = PlainRender.parse(args);
        if (plain.isEmpty()) {
            return Commands.run(args, process);
        }
        try {
            return plain.get().run(process);
        } catch (Problem problem) {
            throw new Problem(plain.get().inputs.explaining(problem.diagnostics(), process));
        }
    }
}
