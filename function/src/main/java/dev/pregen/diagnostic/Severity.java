package dev.pregen.diagnostic;

import java.util.Locale;

/** How much a message matters. Only an error stops a run. */
public enum Severity {
    /** Nothing is wrong with the output. */
    NOTICE,
    /** The output may be missing something, or be wrong. */
    WARNING,
    ERROR;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
