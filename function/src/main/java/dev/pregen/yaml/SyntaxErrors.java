package dev.pregen.yaml;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Turns a parser's complaint into the cause that a person would name. */
final class SyntaxErrors {
    private SyntaxErrors() {}

    static YamlException explain(Source source, MarkedYAMLException failure) {
        String problem = String.valueOf(failure.getProblem());
        Mark opened = failure.getContextMark();
        boolean unclosed = problem.contains("end of stream")
                || problem.contains("<stream end>")
                || problem.contains("document separator")
                || problem.contains("could not find expected");
        Mark mark = unclosed && opened != null ? opened : failure.getProblemMark();
        // These go on to quote the text, which may be part of a secret.
        problem = problem.replaceFirst(
                        "(?s)^(found unknown escape character|expected escape sequence).*", "a bad escape sequence")
                .replaceFirst("(?s)^found character .*", "a value that starts with this character needs quotes")
                .replaceFirst("(?s)(undefined tag handle|duplicate tag handle|Global tag is not allowed).*", "$1")
                .replaceFirst("(?s),? (but )?(found|got) .{0,4}\\(\\d+\\).*", "");
        return explain(
                source.at(Math.min(mark.getIndex(), source.text().length())),
                failure.getContext() == null ? problem : failure.getContext() + ", " + problem);
    }

    static YamlException explain(Position at, String problem) {
        Source source = at.source();
        String text = source.text();
        if (text.startsWith("<<<<<<< ") || text.contains("\n<<<<<<< ")) {
            return new YamlException(
                    source.at(text.startsWith("<<<<<<< ") ? 0 : text.indexOf("\n<<<<<<< ") + 1),
                    "the file holds merge-conflict markers",
                    "finish the merge");
        }
        String line = text.substring(source.lineStart(at.offset()), source.nextLine(at.offset()));
        if (line.startsWith("```")) {
            return new YamlException(at, "this line is a Markdown fence", "remove it, and the one at the end");
        }
        // The parser takes such a key for text, and fails only on the next line.
        int lineBefore = source.lineStart(Math.max(source.lineStart(at.offset()) - 1, 0));
        int noBreak = text.indexOf(":\u00A0", lineBefore);
        if (noBreak >= 0 && noBreak < source.nextLine(at.offset())) {
            return new YamlException(source.at(noBreak), "a no-break space follows a key", "type a plain space there");
        }
        if (line.matches("(?s) *\t.*")) {
            return new YamlException(at, "a tab is used for indentation", "YAML is indented with spaces only");
        }
        if (line.matches("(?s)([^\"']*[:\\-\\[,]\\s+)?\\s*\\{\\{.*")) {
            return new YamlException(
                    at,
                    "a value that starts with {{ needs quotes",
                    "write it as \"{{ ... }}\"; if this is a Helm template, render the chart first");
        }
        return new YamlException(
                at,
                "broken YAML at column " + at.column() + ": " + problem,
                "check the indentation, quotes and brackets here");
    }
}
