package dev.pregen.report;

import dev.pregen.yaml.Node;

/** What a command has to say, for people and for scripts. */
public interface Report {
    String text(Ansi ink);

    Node json();
}
