package dev.pregen.host.process;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.report.Ansi;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The form of the messages on stderr. */
public enum LogFormat {
    TEXT,
    GITHUB,
    JSON;

    public static final String FLAG = "--log-format";

    /**
     * The format that a command line asks for. It is read before the command line is parsed, so that mistakes in the
     * rest have that format too. A mistake in this flag is left for the parser to report.
     */
    public static Optional<LogFormat> in(List<String> args) {
        for (int i = 0; i < args.size() && !args.get(i).equals("--"); i++) {
            if (args.get(i).equals(FLAG) && i + 1 < args.size()) {
                return named(args.get(i + 1));
            }
            if (args.get(i).startsWith(FLAG + "=")) {
                return named(args.get(i).substring(FLAG.length() + 1));
            }
        }
        return Optional.empty();
    }

    private static Optional<LogFormat> named(String word) {
        return Stream.of(values())
                .filter(format -> format.name().equalsIgnoreCase(word))
                .findFirst();
    }

    /** Whether a command line gives a format and nothing else. */
    public static boolean isAllOf(List<String> args) {
        return !args.isEmpty() && args.size() == (args.get(0).equals(FLAG) ? 2 : 1) && in(args).isPresent();
    }

    String line(Diagnostic diagnostic, ProcessContext process) {
        return switch (this) {
            case TEXT -> process.errColour() ? coloured(diagnostic) : diagnostic.toString();
            case GITHUB -> GithubLog.line(diagnostic, process);
            case JSON -> JsonLog.line(diagnostic);
        };
    }

    private static String coloured(Diagnostic diagnostic) {
        Ansi.Tone tone = switch (diagnostic.severity()) {
            case ERROR -> Ansi.Tone.BAD;
            case WARNING -> Ansi.Tone.NOTABLE;
            case NOTICE -> Ansi.Tone.FAINT;
        };
        return Ansi.COLOUR.paint(tone, diagnostic.severity().word() + ":") + " " + diagnostic.text();
    }

    String summary(String text) {
        return switch (this) {
            case TEXT -> text;
            case GITHUB -> GithubLog.summary(text);
            case JSON -> JsonLog.summary(text);
        };
    }
}
