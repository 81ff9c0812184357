package dev.pregen.host.process;

import dev.pregen.diagnostic.Diagnostic;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Messages as workflow commands, which GitHub shows as annotations. Each is one line, and the runner reads one command
 * from a line at most, so no text in a message can become a command of its own.
 */
final class GithubLog {
    private GithubLog() {}

    static String line(Diagnostic diagnostic, ProcessContext process) {
        StringBuilder line = new StringBuilder("::" + diagnostic.severity().word() + " ");
        if (diagnostic.at().known()) {
            FileLine place = FileLine.of(diagnostic.at());
            Optional<Path> file = inWorkspace(place.file(), process);
            if (file.isPresent()) {
                line.append("file=").append(property(file.get().toString())).append(',');
                if (place.line() > 0) {
                    line.append("line=").append(place.line()).append(',');
                    line.append(
                            diagnostic.showsColumn() ? "col=" + diagnostic.at().column() + "," : "");
                }
            }
        }
        // The job's log shows only the data, so that keeps the position too.
        return line + "title=" + property("pregen " + diagnostic.code().id()) + "::" + data(diagnostic.text());
    }

    /** A summary is not worth an annotation, unless the runner could find a command in it. */
    static String summary(String text) {
        return text.contains("::") || text.contains("##[") ? "::notice::" + data(text) : text;
    }

    /** GitHub wants a path from the top of the repository. Stdin and the output of a build have none. */
    private static Optional<Path> inWorkspace(String name, ProcessContext process) {
        try {
            Path file = DiskTree.DISK.real(process.folder().resolve(name));
            Path workspace = DiskTree.DISK.real(
                    process.folder().resolve(process.environment().getOrDefault("GITHUB_WORKSPACE", ".")));
            return Files.isRegularFile(file) && file.startsWith(workspace)
                    ? Optional.of(workspace.relativize(file))
                    : Optional.empty();
        } catch (InvalidPathException noFile) {
            return Optional.empty();
        }
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
