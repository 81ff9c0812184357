package dev.pregen.host.process;

import dev.pregen.yaml.Position;

/**
 * A position in parts, for programs.
 *
 * @param line 0 where a message names only the file, such as one that a KRM host read
 */
record FileLine(String file, int line) {
    static FileLine of(Position at) {
        String file = at.source().name();
        String shown = at.toString();
        return shown.equals(file + ":" + at.line()) ? new FileLine(file, at.line()) : new FileLine(shown, 0);
    }
}
