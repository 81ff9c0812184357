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

    public boolean outIsTerminal() {
        return terminals.contains("1");
    }

    public boolean errIsTerminal() {
        return terminals.contains("2");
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

    /** Tells the user on stderr. A flood is cut short, and errors come first in what is left. */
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
