package dev.pregen.host.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Severity;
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
        String terminals) {
    public boolean inIsTerminal() {
        return terminals.contains("0");
    }

    /** Whether stdout is a terminal on which the user wants colour. */
    public boolean colour() {
        return isCapableTerminal("1")
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Whether stderr is a terminal that can redraw a line. */
    public boolean errIsTerminal() {
        return isCapableTerminal("2");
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

    /** Prints diagnostics on stderr: at most 100 of each severity, and the errors last. */
    public void tell(List<Diagnostic> diagnostics) {
        int most = 100;
        for (Severity severity : Severity.values()) {
            int count = 0;
            for (Diagnostic diagnostic : diagnostics) {
                if (diagnostic.severity() == severity && ++count <= most) {
                    err.print(diagnostic + "\n");
                }
            }
            if (count > most) {
                err.print(severity.word() + ": and " + (count - most) + " more\n");
            }
        }
    }
}
