package dev.pregen.host.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Severity;
import dev.pregen.tree.UserPath;
import dev.pregen.yaml.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a run may use of its process.
 *
 * @param err takes everything that is not the result
 * @param terminals the streams that are terminals, as the digits of their descriptors
 */
public record ProcessContext(
        InputStream in,
        OutputStream out,
        PrintStream err,
        Path folder,
        Map<String, String> environment,
        String terminals,
        LogFormat logFormat) {
    public ProcessContext(
            InputStream in,
            OutputStream out,
            PrintStream err,
            Path folder,
            Map<String, String> environment,
            String terminals) {
        this(in, out, err, folder, environment, terminals, LogFormat.TEXT);
    }

    public ProcessContext logging(LogFormat format) {
        return new ProcessContext(in, out, err, folder, environment, terminals, format);
    }

    /** A path from the command line, which may be anywhere. */
    public UserPath path(String given) {
        return DiskTree.given(folder, given);
    }

    public boolean inIsTerminal() {
        return terminals.contains("0");
    }

    /** Whether stdout is a terminal on which the user wants colour. */
    public boolean colour() {
        return hasColour("1");
    }

    /** The same for stderr. */
    boolean errColour() {
        return hasColour("2");
    }

    private boolean hasColour(String descriptor) {
        return isCapableTerminal(descriptor)
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Whether stderr is a terminal that can redraw a line, and takes text for people. */
    public boolean errIsTerminal() {
        return logFormat == LogFormat.TEXT && isCapableTerminal("2");
    }

    private boolean isCapableTerminal(String descriptor) {
        return terminals.contains(descriptor) && !"dumb".equals(environment.get("TERM"));
    }

    public Source readInput() {
        try {
            return Source.decode("stdin", InputBytes.limited("stdin", in));
        } catch (IOException failure) {
            throw IoErrors.reading("stdin", failure);
        }
    }

    public void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    /** Prints diagnostics on stderr, the errors last. People get at most 100 of each severity. */
    public void tell(List<Diagnostic> diagnostics) {
        int most = logFormat == LogFormat.JSON ? Integer.MAX_VALUE : 100;
        for (Severity severity : Severity.values()) {
            int count = 0;
            for (Diagnostic diagnostic : diagnostics) {
                if (diagnostic.severity() == severity && ++count <= most) {
                    err.print(logFormat.line(diagnostic, this) + "\n");
                }
            }
            if (count > most) {
                summarize(severity.word() + ": and " + (count - most) + " more");
            }
        }
    }

    /** Prints a line that is no diagnostic on stderr, such as the counts of a run. */
    public void summarize(String line) {
        err.print(logFormat.summary(line) + "\n");
    }
}
