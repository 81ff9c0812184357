package dev.pregen.cli;

import picocli.CommandLine;

/** The choice of an exit code that tells a difference from a failure. */
final class ExitCodeFlag {
    @CommandLine.Option(
            names = "--detailed-exit-code",
            order = 21,
            description = "Exit 3 for a difference, so that 1 means only a failure.")
    boolean detailed;

    int of(boolean differs) {
        return !differs ? Main.DONE : detailed ? Main.DIFFERENT : Main.FAILED;
    }
}
