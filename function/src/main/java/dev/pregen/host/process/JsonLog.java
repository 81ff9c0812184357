package dev.pregen.host.process;

import dev.pregen.diagnostic.Diagnostic;
import dev.pregen.diagnostic.Printable;
import dev.pregen.yaml.Json;
import dev.pregen.yaml.Mapping;
import dev.pregen.yaml.Node;

/** Messages as JSON, one object on each line. */
final class JsonLog {
    private JsonLog() {}

    static String line(Diagnostic diagnostic) {
        FileLine place = FileLine.of(diagnostic.at());
        return Printable.of(
                Json.write(diagnostic.json().with("file", place.file()).with("line", Node.of(place.line()))));
    }

    static String summary(String text) {
        return Printable.of(Json.write(Mapping.of("severity", "info").with("message", text)));
    }
}
